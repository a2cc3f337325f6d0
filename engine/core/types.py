"""Names for the shapes that values take throughout the engine."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

# One number, or an array with a number for each run of a batch. Rules cannot tell which.
Batch: TypeAlias = Any

# Called with the share done, from 0 to 1. It may raise CancelledError.
Progress: TypeAlias = Callable[[float], None]


def unwatched(share: float) -> None:
    """The progress callback of work that nobody watches."""
