"""Writing a GIF a frame at a time. Pillow's own `save` would keep every frame in memory."""

from collections.abc import Iterable, Sequence
from typing import BinaryIO, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

Pixels: TypeAlias = NDArray[np.uint32]  # rows of 0xffRRGGBB

_EXACT = 32  # the commonest colours, which are the paper, the ink and the methods' hues
_CLEAR = 127  # the transparent entry, after all the colours; a small palette makes a small file
_RGB = 0xFFFFFF
_KEEP = 1  # the disposal that leaves a frame in place under the next


def _channels(colours: Pixels) -> NDArray[np.uint8]:
    return np.stack([colours >> 16, colours >> 8, colours], axis=-1).astype(np.uint8)


class _Palette:
    """One for the whole animation. Pillow's own look-up is coarse, and would tint the paper."""

    def __init__(self, samples: Sequence[Pixels]) -> None:
        colours, counts = np.unique(np.concatenate(samples), return_counts=True)
        seen = _channels(colours)
        widest = Image.Quantize.MAXCOVERAGE  # keeps the hues of thin arrows and small text
        spread = Image.fromarray(seen[None]).quantize(_CLEAR - _EXACT, widest).getpalette() or []
        self.colours = np.vstack([seen[np.argsort(-counts)[:_EXACT]], np.reshape(spread, (-1, 3))])
        self._entries = np.full(_RGB + 1, _CLEAR, np.uint8)

    def entries(self, pixels: Pixels) -> NDArray[np.uint8]:
        pixels = np.asarray(pixels & _RGB)
        new = np.unique(pixels[self._entries[pixels] == _CLEAR])
        distances = (self.colours**2).sum(axis=1) - 2 * _channels(new).astype(int) @ self.colours.T
        self._entries[new] = distances.argmin(axis=1)
        return self._entries[pixels]


def write_gif(
    file: BinaryIO, samples: Sequence[Pixels], frames: Iterable[tuple[Pixels, int]]
) -> None:
    """`samples` set the size and the colours. Each frame comes with its milliseconds."""
    palette = _Palette(samples)
    screen = Image.new("P", samples[0].shape[::-1])
    screen.putpalette(palette.colours.astype(np.uint8).tobytes().ljust(3 * (_CLEAR + 1), b"\0"))
    file.writelines(GifImagePlugin.getheader(screen, info={"loop": 0})[0])
    before = np.zeros_like(samples[0])
    for pixels, milliseconds in frames:
        changed = pixels != before
        entries = np.full(pixels.shape, _CLEAR, np.uint8)
        entries[changed] = palette.entries(pixels[changed])
        box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
        patch = Image.fromarray(entries).crop(box)
        timing = {"duration": milliseconds, "transparency": _CLEAR, "disposal": _KEEP}
        file.writelines(GifImagePlugin.getdata(patch, box[:2], **timing))
        before = pixels
    file.write(b";")
