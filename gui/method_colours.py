"""A rule keeps its colour in every scene."""

from functools import lru_cache

from descentlab.engine.core.scene import Scene
from descentlab.engine.core.settings import tag_of
from descentlab.gui.theme import Theme

# The rules of one family can meet in a scene, so they differ. The learners avoid the classes' hues.
_HUES = {
    "momentum": "blue",
    "gd": "orange",
    "heavy-ball": "ink",
    "nesterov": "purple",
    "adagrad": "green",
    "rmsprop": "sky",
    "adam": "red",
    "lms": "blue",
    "perceptron": "purple",
    "nlms": "green",
    "sign-sign": "red",
    "rls": "ink",
}
_SPARE = ("purple", "green", "ink", "red", "blue", "yellow", "orange", "sky")


def method_colour(theme: Theme, scene: Scene, index: int) -> str:
    return str(getattr(theme, _hues(tuple(map(tag_of, scene.method)))[index]))


@lru_cache(maxsize=64)
def _hues(rules: tuple[str, ...]) -> list[str]:
    """A second method with the same rule gets a hue that no rule in the scene has."""
    own = [None if rule in rules[:place] else _HUES.get(rule) for place, rule in enumerate(rules)]
    spare = (hue for hue in _SPARE if hue not in own)
    return [hue or next(spare) for hue in own]
