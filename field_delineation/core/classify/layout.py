"""What a model takes: which layers on which dates, as one row of numbers per pixel."""

from dataclasses import dataclass
from datetime import date

import numpy as np

from ..bands import INDEX_BANDS, RADAR, REFLECTANCE, layer_order
from ..errors import InputError
from ..stack.file import Stack
from ..text import tr

# Both describe the atmosphere more than the ground.
_COARSE_BANDS = ("B01", "B09")


@dataclass(frozen=True)
class Block:
    """Layers that share their dates. In a row, the layers of one date lie together."""

    days: tuple[date, ...]
    layers: tuple[str, ...]
    physical: bool = True

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.days), len(self.layers)

    @property
    def size(self) -> int:
        return len(self.days) * len(self.layers)


@dataclass(frozen=True)
class Layout:
    optical: Block
    radar: Block | None = None

    @property
    def blocks(self) -> list[Block]:
        return [self.optical, self.radar] if self.radar else [self.optical]

    @property
    def size(self) -> int:
        return sum(block.size for block in self.blocks)

    def split(self, rows: np.ndarray) -> list[np.ndarray]:
        """Return each block as pixels by dates by layers."""
        parts = np.split(rows, [self.optical.size], axis=1)
        return [
            part.reshape(len(rows), *b.shape) for part, b in zip(parts, self.blocks, strict=False)
        ]


def layout_of(stack: Stack) -> Layout:
    """Take the bands if the stack has red and near infrared, and else whatever it has."""
    if not stack.days:
        raise InputError(
            tr("{0} has no dates. Make it a stack with Build Temporal Stack.").format(
                stack.raster.name
            )
        )
    names = {band.layer for band in stack.bands}
    optical, radar = names - {*RADAR, *_COARSE_BANDS}, names & {*RADAR}
    if set(INDEX_BANDS["NDVI"]) <= optical:
        optical &= {*REFLECTANCE}
    blocks = [_block(stack, layers) for layers in (optical, radar) if layers]
    if not blocks:
        raise InputError(tr("{0} has no bands that show crops.").format(stack.raster.name))
    return Layout(blocks[0], blocks[1] if len(blocks) > 1 else None)


def _block(stack: Stack, layers: set[str]) -> Block:
    bands = [band for band in stack.bands if band.layer in layers]
    days = sorted({band.day for band in bands if band.day})
    return Block(
        tuple(days), tuple(sorted(layers, key=layer_order)), all(b.physical for b in bands)
    )
