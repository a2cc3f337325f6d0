"""The classes in a column of labels."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Indices
from descentlab.engine.data.cells import folded, is_missing, listed, shown, to_number
from descentlab.engine.data.table import Cells

MAX_CLASSES = 1_000
_BLOCK = 20_000
_POSITIVE = (1.0, "true", "yes", "y", "positive", "pos", "+")


@dataclass(frozen=True, eq=False)
class Classes:
    names: list[str]  # as first written, in the order of the file
    keys: list[str | float]
    codes: Indices  # for each row a position in `names`, or -1 where the label is missing

    def find(self, name: str) -> int:
        for key in (_key(name, to_number(name.strip(), mark)) for mark in ".,"):
            if key in self.keys:
                return self.keys.index(key)
        raise InputError(
            tr(
                'No row has the label "{name}". Choose from: {names}.',
                name=shown(name),
                names=listed(self.names),
            )
        )

    def by_preference(self) -> list[int]:
        """The likeliest positive class first, then the others in the order of the file."""
        return sorted(range(len(self.keys)), key=lambda code: self.keys[code] not in _POSITIVE)


def _key(text: str, value: float) -> str | float:
    return "".join(folded(text).split()) if math.isnan(value) else value


@lru_cache(maxsize=2)  # the preview, and then the run, ask for the same column several times
def find_classes(cells: Cells, limit: int = MAX_CLASSES) -> Classes | None:
    """None if there are more than `limit` classes."""
    names: list[str] = []
    code_of_key: dict[str | float, int] = {}
    code_of_text: dict[str, int] = {}
    codes = np.empty(len(cells.values), dtype=np.intp)
    for start in range(0, len(codes), _BLOCK):
        texts = cells.text(start, start + _BLOCK)
        for row, text in enumerate(texts, start):
            if text in code_of_text:
                continue
            if _is_unlabelled(text, cells):
                code_of_text[text] = -1
                continue
            key = _key(text, float(cells.values[row]))
            if key not in code_of_key:
                if len(names) == limit:
                    return None
                code_of_key[key] = len(names)
                names.append(text)
            code_of_text[text] = code_of_key[key]
        codes[start : start + _BLOCK] = [code_of_text[text] for text in texts]
    return Classes(names, list(code_of_key), codes)


def _is_unlabelled(text: str, cells: Cells) -> bool:
    # Among words, "none" and the "-" of +/- are classes.
    return is_missing(text) and (cells.numeric or text.casefold() not in ("none", "-"))
