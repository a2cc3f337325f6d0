"""Which variables a formula has, and in what order."""

from lark import Token

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.text import tr
from descentlab.engine.formula.tokens import span_of

_MOST = 2


def variables_of(listed: list[Token], used: list[Token], text: str) -> tuple[str, ...]:
    """`listed` are those of the heading. In F(x) = x1 + x2, x stands for both."""
    vectors = {token[0] for token in used if token[1:] and token not in listed} - set(used)
    first_typed: dict[str, Token] = {}
    for token in [*(each for each in listed if each not in vectors), *used]:
        if listed and token not in listed and not (token[0] in vectors and token[0] in listed):
            message = tr("{name} is not listed in the heading. Add it there.", name=token.value)
            raise FormulaError(message, *span_of(token))
        for other in first_typed.values():
            _refuse_mixture(token, other, text)
        first_typed.setdefault(token.value, token)
    names = list(first_typed)
    if len(names) > _MOST:
        message = tr(
            "A function can have two variables, and this has {names}. "
            "Give each constant as a number, or as k.",
            names=", ".join(names),
        )
        raise FormulaError(message, *span_of(first_typed[names[_MOST]]))
    if "f" in names:
        message = tr("f is the function's own name. Use another letter for this variable.")
        raise FormulaError(message, *span_of(first_typed["f"]))
    letters = [token[0] for token in listed]
    if not listed or set(names) == {"x", "y"}:
        letters = ["x", *sorted(name[0] for name in names)]
    return tuple(sorted(names, key=lambda name: (letters.index(name[0]), int(name[1:] or 0))))


def _refuse_mixture(token: Token, other: Token, text: str) -> None:
    """x2 + x and x2 + y2 are powers that lost their ^. A and a may be two things."""
    typed, other_typed = (text[slice(*span_of(each))] for each in (token, other))
    indexed = bool(token[1:]), bool(other[1:])
    if token[0] == other[0]:
        both_cases = typed != other_typed and typed.lower() == other_typed.lower()
        mixed = indexed[0] != indexed[1] or (both_cases and token[0] not in "xyw")
    else:
        mixed = {token[0], other[0]} == {"x", "y"} and any(indexed)
    if mixed:
        message = tr(
            "{name} cannot be mixed with {other}. Use names such as x and y, or x1 and x2, "
            "and ^ for a power.",
            name=typed,
            other=other_typed,
        )
        raise FormulaError(message, *span_of(token))
