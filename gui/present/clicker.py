"""Going through a lesson with two keys."""

from descentlab.engine.core.scene import MAX_STEPS
from descentlab.gui.lessons.document import Document


class Clicker:
    def __init__(self, document: Document) -> None:
        self._document = document

    def forward(self) -> None:
        """Play to the next stop, or jump there if already on the way; then the next scene."""
        player = self._document.workspace.session.player
        if player.loading or player.goal < player.end:
            ahead = (stop.step for stop in self._document.stops() if stop.step > player.goal)
            if player.playing:
                player.seek(min(ahead, default=MAX_STEPS) if player.until is None else player.until)
            else:
                player.start(min(ahead, default=MAX_STEPS))
        else:
            self._turn(1, 0)

    def backward(self) -> None:
        player = self._document.workspace.session.player
        if player.goal:
            step = player.goal if player.loading else min(player.goal, player.end)
            player.seek(max((s.step for s in self._document.stops() if s.step < step), default=0))
        else:
            self._turn(-1, MAX_STEPS)

    def _turn(self, by: int, step: int) -> None:
        document = self._document
        entry = document.current or document.last_shown
        # After a detour to another tab or example, the lesson goes on from where it was left.
        place = document.entries.index(entry) + by if entry in document.entries else 0
        if 0 <= place < len(document.entries):
            document.go_to(document.entries[place], step)
