"""Round numbers: 1, 2 or 5 times a power of ten."""

import math

TINY = 1e-200  # an axis for values below this would underflow


def _round_numbers_near(value: float) -> list[float]:
    decade = 10.0 ** math.floor(math.log10(value))
    return [multiple * decade for multiple in (0.5, 1, 2, 5, 10, 20)]


def round_at_least(value: float) -> float:
    return min(number for number in _round_numbers_near(value) if number >= value)


def round_at_most(value: float) -> float:
    return max(number for number in _round_numbers_near(value) if number <= value)


def multiples_within(low: float, high: float, spacing: float) -> list[float]:
    counts = range(math.ceil(low / spacing), math.floor(high / spacing) + 1)
    return [count * spacing for count in counts]


def span_of(low: float, high: float) -> float:
    """How long an axis for these values is, even if they are too close to be told apart."""
    size = max(abs(low), abs(high))
    if size < TINY:
        return 1.0
    return high - low if high - low > 1e-9 * size else size


def round_range(low: float, high: float) -> tuple[float, float]:
    """Round ends that hold `low` and `high` with a little room, and seldom change as those do."""
    span = span_of(low, high)
    unit, room = round_at_least(span / 12), 0.02 * span
    return math.floor((low - room) / unit) * unit, math.ceil((high + room) / unit) * unit
