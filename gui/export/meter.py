"""The progress of work that has several parts."""

from descentlab.engine.core.types import Progress


class Meter:
    def __init__(self, progress: Progress) -> None:
        self._progress, self._share = progress, 0.0

    def reach(self, share: float) -> None:
        self._share = max(self._share, share)
        self._progress(self._share)

    def part(self, first: float, last: float) -> Progress:
        return lambda share: self.reach(first + share * (last - first))

    def hold(self, share: float = 0) -> None:
        """The progress callback of a detour: it adds nothing, but is a chance to cancel."""
        self.reach(0)
