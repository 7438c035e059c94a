"""Divides the land into blocks, and the blocks into fields, woods and villages."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from .furnish import Furnisher
from .land import Cover, Land
from .noise import fractal, log_uniform, pick
from .style import Style

# In the order of `Style.dividers`, after "nothing": cover, and range of widths in metres.
_DIVIDERS = [
    (Cover.VERGE, 1.5, 7),
    (Cover.WATER, 1.2, 4.5),
    (Cover.BROADLEAF, 3, 16),
    (Cover.TRACK, 2.5, 6),
]


@dataclass(frozen=True)
class _Plot:
    region: np.ndarray
    angle: float
    field_ha: float
    elongation: float
    crop: int


def lay_out(rng: Generator, style: Style, pixels: int) -> Land:
    land = Land(pixels, style.pixel_m)
    if style.warp_m:
        land.warp(rng, style.warp_m)
    _Surveyor(rng, style, land).divide_all()
    return land


class _Surveyor:
    def __init__(self, rng: Generator, style: Style, land: Land) -> None:
        self.rng, self.style, self.land = rng, style, land
        self.furnish = Furnisher(rng, style, land)
        self.block_ha = min(style.field_ha * log_uniform(rng, 3, 10) + 6, 110)
        self.hills = fractal(rng, land.size, 1500 / land.cell_m, 3.5).ravel()

    def divide_all(self) -> None:
        style, angle = self.style, self.rng.uniform(0, np.pi)
        region = np.arange(self.land.size**2, dtype=np.int32)
        if style.pivots:
            region = self.furnish.pivots(region, angle)
        self._blocks(_Plot(region, angle, style.field_ha, 1.0, 0))

    def _blocks(self, plot: _Plot) -> None:
        rng, style = self.rng, self.style
        if not len(plot.region):
            return
        if self.land.hectares(plot.region) > self.block_ha * rng.lognormal(0, 0.4):
            for side in self._cut(plot, between_blocks=True):
                turn = rng.normal(0, 2 * style.crookedness + 0.03)
                self._blocks(replace(side, angle=side.angle + turn))
            return
        plot = _Plot(
            plot.region,
            plot.angle + np.pi / 2 * (rng.random() < 0.35),
            style.field_ha * rng.lognormal(0, style.size_spread * 0.7),
            style.elongation * rng.lognormal(0, 0.3),
            self.furnish.new_crop(),
        )
        if self._other_use(plot, 0.9 if style.pivots and style.dryness > 0.6 else style.wild, 0.7):
            return
        if style.terraces:
            self._terraces(plot)
        else:
            self._fields(plot)

    def _other_use(self, plot: _Plot, wild: float, weight: float) -> bool:
        """Perhaps give a plot over to something other than farming."""
        style, furnish = self.style, self.furnish
        shares = np.array(
            [style.woods * weight, style.villages * weight, style.water * weight, wild]
        )
        if self.rng.random() >= shares.sum():
            return False
        uses = (furnish.wood, furnish.village, furnish.lake, furnish.wilderness)
        uses[pick(self.rng, shares)](plot.region, plot.angle)
        return True

    def _fields(self, plot: _Plot) -> None:
        rng, style = self.rng, self.style
        if not len(plot.region):
            return
        hectares = self.land.hectares(plot.region)
        if hectares > 1.45 * plot.field_ha * rng.lognormal(0, style.size_spread * 0.7):
            for side in self._cut(plot, between_blocks=False):
                repeats = rng.random() < style.same_crop**0.5
                self._fields(side if repeats else replace(side, crop=self.furnish.new_crop()))
        elif not self._other_use(plot, style.wild * 0.1, 0.3):
            region = plot.region
            if hectares > 0.8 and rng.random() < style.farmsteads + 0.12:
                region = self._without_corner(plot)
            if style.dead_ends and len(region) and hectares > 2 and rng.random() < style.dead_ends:
                region = self._without_dead_end(region, plot.angle)
            self.furnish.field(region, plot.angle, plot.crop)

    def _without_corner(self, plot: _Plot) -> np.ndarray:
        """Take a farmstead, copse or small field out of a field's side."""
        rng, region = self.rng, plot.region
        along, across = self.land.axes(region, plot.angle + rng.normal(0, self.style.crookedness))
        anchor = (along * rng.normal() + across * rng.normal()).argmax()
        reach = min(np.sqrt(self.land.hectares(region)) * 100, 260) * rng.uniform(0.2, 0.6, 2)
        corner = (abs(along - along[anchor]) < reach[0]) & (abs(across - across[anchor]) < reach[1])
        if rng.random() < self.style.farmsteads / (self.style.farmsteads + 0.12):
            self.furnish.farmstead(region[corner], plot.angle)
        elif rng.random() < 0.35:
            self.furnish.wood(region[corner], plot.angle)
        else:
            self.furnish.field(region[corner], plot.angle, self.furnish.new_crop())
        return region[~corner]

    def _without_dead_end(self, region: np.ndarray, angle: float) -> np.ndarray:
        along, across = self.land.axes(region, angle + self.rng.integers(4) * np.pi / 2)
        reached = along < along.min() + np.ptp(along) * self.rng.uniform(0.25, 0.8)
        middle = across.min() + np.ptp(across) * self.rng.uniform(0.25, 0.75)
        distance = np.where(reached, np.abs(across - middle), np.inf)
        return region[distance >= self._divider(region, distance) / 2]

    def _terraces(self, plot: _Plot) -> None:
        height = self.hills[plot.region]
        slope = np.abs(np.diff(self.hills[: self.land.size])).mean() * 1.6 / self.land.cell_m
        level, within = np.divmod(height / (slope * self.rng.uniform(25, 70)), 1)
        riser = within < self.rng.uniform(0.05, 0.2)
        self.furnish.line(plot.region[riser], Cover.VERGE)
        for step in np.unique(level):
            region = plot.region[(level == step) & ~riser]
            self._fields(replace(plot, region=region, elongation=1, crop=self.furnish.new_crop()))

    def _cut(self, plot: _Plot, between_blocks: bool) -> list[_Plot]:
        rng, style, land, region = self.rng, self.style, self.land, plot.region
        slant = style.crookedness * (3 if rng.random() < 0.08 else 0.6) / plot.elongation
        along, across = land.axes(region, plot.angle + rng.normal(0, slant))
        if np.ptp(along) * rng.lognormal(0, 0.25) > np.ptp(across) * plot.elongation:
            along, across = across, along
        offset = across - (across.min() + np.ptp(across) * np.float32(rng.uniform(0.27, 0.73)))
        if rng.random() < style.waviness * (1.5 if between_blocks else 0.5):
            offset = offset + self._bend(along, region)
        distance = np.abs(offset)
        width = self._road(region, offset) if between_blocks else self._divider(region, distance)
        land.edge_m[region] = np.minimum(land.edge_m[region], distance - width / 2)
        sides = (offset >= width / 2, offset < -width / 2)
        return [replace(plot, region=region[side]) for side in sides]

    def _bend(self, along: np.ndarray, region: np.ndarray) -> np.ndarray:
        rng, length = self.rng, float(np.ptp(along)) + 1
        along = along - along.min()
        shape = rng.random()
        if shape < 0.35:
            return np.abs(along - length * rng.uniform(0.2, 0.8)) * rng.normal(0, 0.18)
        if shape < 0.5:
            return (along > length * rng.uniform(0.2, 0.8)) * np.float32(rng.normal(0, 18))
        wave = np.sin(along * (rng.uniform(2, 9) / length) + rng.uniform(0, 7))
        meander = np.sin(along / rng.uniform(15, 50)) * rng.uniform(0, 9) * (rng.random() < 0.4)
        return wave * length * rng.uniform(0.01, 0.06) + meander

    def _divider(self, region: np.ndarray, distance: np.ndarray) -> float:
        kind = pick(self.rng, self.style.dividers)
        if kind == 0:
            return 0.0
        cover, narrowest, widest = _DIVIDERS[kind - 1]
        width = log_uniform(self.rng, narrowest, widest)
        banks = self.rng.uniform(0, 3.5) if cover in (Cover.WATER, Cover.TRACK) else 0
        self.furnish.line(region[distance <= (width + banks) / 2], Cover.VERGE)
        self.furnish.line(region[distance <= width / 2], cover)
        return width + banks

    def _road(self, region: np.ndarray, offset: np.ndarray) -> float:
        """Draw a road, track or stream with its verges, and return the whole width."""
        rng, distance = self.rng, np.abs(offset)
        if rng.random() < 0.25:
            return self._divider(region, distance)
        cover = (Cover.PAVING, Cover.TRACK, Cover.WATER)[pick(rng, np.array([4, 4, 2]))]
        core = log_uniform(rng, 3, 8) * (3.5 if rng.random() < 0.07 else 1)
        width = core + log_uniform(rng, 2, 14)
        self.furnish.line(region[distance <= width / 2], Cover.VERGE)
        self.furnish.line(region[distance <= core / 2], cover)
        if rng.random() < 0.15 + self.style.dividers[3] / self.style.dividers.sum():
            beside = offset if rng.random() < 0.5 else distance
            self.furnish.line(
                region[(beside > core / 4) & (distance <= width / 2)], Cover.BROADLEAF
            )
        return width
