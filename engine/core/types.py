"""Names for the shapes that values take throughout the engine."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

# One number, or an array of them: one for each variable, or for each run of a batch.
Values: TypeAlias = float | Array
# The named parts of one update, such as "gradient" and "move".
Terms: TypeAlias = dict[str, Array]
# The same names for several updates, a row for each.
Columns: TypeAlias = dict[str, Array]

# Called with the share done, from 0 to 1. It may raise CancelledError.
Progress: TypeAlias = Callable[[float], None]


def unwatched(share: float) -> None:
    """The progress callback of work that nobody watches."""
