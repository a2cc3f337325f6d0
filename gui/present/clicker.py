"""Going through a lesson with two keys."""

from descentlab.engine.core.scene import MAX_STEPS
from descentlab.gui.workspace import Workspace


class Clicker:
    """Forward and back through stops and scenes."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def forward(self) -> None:
        """Play to the next stop, or jump there if already on the way; then the next scene."""
        player = self._workspace.session.player
        if player.loading or player.goal < player.end:
            ahead = (stop.step for stop in self._workspace.stops() if stop.step > player.goal)
            if player.playing:
                player.seek(min(ahead, default=MAX_STEPS) if player.until is None else player.until)
            else:
                player.start(min(ahead, default=MAX_STEPS))
        else:
            self._turn(1, 0)

    def backward(self) -> None:
        player = self._workspace.session.player
        if player.goal:
            step = player.goal if player.loading else min(player.goal, player.end)
            player.seek(max((s.step for s in self._workspace.stops() if s.step < step), default=0))
        else:
            self._turn(-1, MAX_STEPS)

    def _turn(self, by: int, step: int) -> None:
        workspace, scenes = self._workspace, self._workspace.document.scenes
        # After a detour to another tab or example, the lesson goes on from where it was left.
        scene = workspace.current or workspace.last_listed
        place = scenes.index(scene) + by if scene in scenes else 0
        if 0 <= place < len(scenes):
            workspace.show(scenes[place], step)
