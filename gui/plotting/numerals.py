"""Numbers as plots print them: with few figures, and with powers of ten in place of 1e−5."""

import math

from descentlab.engine.core.numbers import short, superscript


def power_of_ten(exponent: int) -> str:
    if exponent in (0, 1):
        return str(10**exponent)
    return f"10{'⁻' * (exponent < 0)}{superscript(abs(exponent))}"


def numeral(value: float, digits: int = 3) -> str:
    mantissa, _, exponent = short(value, digits).partition("e")
    if not exponent:
        return mantissa
    power = power_of_ten(int(exponent.replace("−", "-")))
    return mantissa[:-1] + power if mantissa in ("1", "−1") else f"{mantissa}×{power}"


def numeral_on_axis(value: float, span: float) -> str:
    """Three figures, or as many as it takes to find the place on an axis that is `span` long."""
    value = round(value, 4 - math.ceil(math.log10(span)))
    return numeral(value, 3 + math.floor(math.log10(max(3 * abs(value) / span, 1))))
