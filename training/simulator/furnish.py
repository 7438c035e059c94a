"""Fills a region of land with a field, wood, village or water, and what lies inside those."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from .land import Cover, Land, Part, Patch
from .noise import fractal, log_uniform, pick
from .style import Style

CROPS = 8
GRASS, ORCHARD = CROPS, CROPS + 1
_SMALLEST_FIELD_HA, _LARGE_FIELD_HA = 0.06, 8


class Furnisher:
    def __init__(self, rng: Generator, style: Style, land: Land) -> None:
        self.rng, self.style, self.land = rng, style, land
        self.crowns = fractal(rng, land.size, 30 / land.cell_m, 2.5).ravel()
        self.blobs = fractal(rng, land.size, 250 / land.cell_m, 2.2).ravel()
        arable = rng.dirichlet(np.full(CROPS, style.crop_evenness)) * (1 - style.grass)
        self.crop_weights = np.append(arable, [style.grass, style.orchards])
        self.parcels = self.latest = 0
        town = [Cover.ROOF] * 10 + [Cover.PAVING] * 4 + [Cover.VERGE] * 4 + [Cover.BROADLEAF] * 3
        self.town = np.array([land.add(Patch(cover)) for cover in town])

    def new_crop(self) -> int:
        return pick(self.rng, self.crop_weights)

    def line(self, region: np.ndarray, cover: Cover) -> None:
        if cover == Cover.BROADLEAF:
            region = region[self.crowns[region] > self.rng.uniform(-2.5, 0.3)]
        self.land.paint(region, Patch(cover))

    def field(
        self, region: np.ndarray, angle: float, crop: int, centre: tuple[float, float] | None = None
    ) -> None:
        rng, land = self.rng, self.land
        hectares = land.hectares(region)
        if hectares < _SMALLEST_FIELD_HA:
            return self.line(region, Cover.VERGE)
        along, across = land.axes(region, angle)
        if np.ptp(across) > np.ptp(along) * 1.2:
            angle, along, across = angle + np.pi / 2, across, along
        self.parcels += 1
        cover = {GRASS: Cover.GRASS, ORCHARD: Cover.ORCHARD}.get(crop, Cover.CROP)
        patch = Patch(cover, self.parcels, crop, angle, centre=centre)
        if self.latest and land.patches[self.latest].crop == crop and rng.random() < 0.2:
            patch = replace(patch, part=Part.TWIN, parent=self.latest)
        self.latest = whole = land.paint(region, patch)
        if cover == Cover.GRASS and hectares > 1.5 and rng.random() < 0.12:
            paddock = ((across - across.min()) // rng.uniform(20, 60)).astype(int)
            for number in range(1, min(paddock.max() + 1, 8)):
                land.paint_part(region[paddock == number], whole, Part.PADDOCK)
        if cover == Cover.GRASS and rng.random() < 0.3 * self.style.rough_grazing:
            bushes = region[self.crowns[region] + 0.5 * self.blobs[region] > rng.uniform(1.9, 3)]
            land.paint(bushes, Patch(Cover.BROADLEAF, self.parcels))
        if hectares > 1.2:
            self._old_lines(region, whole, hectares)
        if cover == Cover.CROP and hectares > 3 and rng.random() < 0.25:
            edge = across.min() + np.ptp(across) * rng.uniform(0.1, 0.9)
            land.paint_part(region[across > edge], whole, Part.VARIETY)
        if cover == Cover.CROP and hectares > _LARGE_FIELD_HA:
            for _ in range(rng.poisson((hectares - _LARGE_FIELD_HA) * self.style.sown_apart)):
                way = (along if rng.random() < 0.3 else across) * rng.choice([-1, 1])
                edge = way.min() + np.ptp(way) * rng.uniform(0.4, 0.9)
                land.paint_part(region[way > edge], whole, Part.TWIN)
        if hectares > 1.5 and rng.random() < (0.75 if cover == Cover.CROP else 0.15):
            self._headland(region, whole, along, hectares)
        for _ in range(rng.poisson(0.3 if cover == Cover.GRASS else 0.22) if hectares > 0.7 else 0):
            way = along if rng.random() < 0.25 else across
            start, end = way.min() + np.ptp(way) * np.sort(rng.uniform(-0.5, 1.5, 2))
            land.paint_part(region[(way > start) & (way < end)], whole, Part.WORKED_LATER)
        if rng.random() < 0.2 * self.style.patchiness:
            ground = self.blobs[region] * rng.choice([-1, 1])
            failed = ground > ground.mean() + ground.std() * rng.uniform(0.9, 2.4)
            land.paint_part(region[failed], whole, Part.FAILED)
        for _ in range(rng.poisson(min(0.04 * hectares, 1))):
            self._obstacle(region, along, across)

    def _headland(self, region: np.ndarray, whole: int, along: np.ndarray, hectares: float) -> None:
        """Draw where machines turn: worked the other way, often with a track of its own."""
        rng, land = self.rng, self.land
        edge_m, width = land.edge_m[region], rng.uniform(8, min(14 + 3 * hectares, 40))
        ends = np.abs(along - along.mean()) > (0.33 * np.ptp(along) if rng.random() < 0.65 else 0)
        if rng.random() < 0.3:
            ends &= along > along.mean()
        land.paint_part(region[ends & (edge_m < width)], whole, Part.HEADLAND, np.pi / 2)
        if rng.random() < 0.6:
            track = np.abs(edge_m - width * rng.choice([0.5, 1])) < rng.uniform(1, 3)
            land.paint_part(region[ends & track], whole, Part.WHEELINGS)

    def _old_lines(self, region: np.ndarray, whole: int, hectares: float) -> None:
        """Draw the faint traces of drains, pipes and boundaries that were ploughed out."""
        rng, land = self.rng, self.land
        for _ in range(rng.poisson(min(0.15 + 0.04 * hectares, 1.2))):
            turn = rng.choice([0, 0, np.pi / 2, rng.uniform(0, np.pi)])
            _, across = land.axes(region, land.patches[whole].angle + turn)
            line = np.abs(across - rng.choice(across)) < rng.uniform(1, 4)
            land.paint_part(region[line], whole, Part.VARIETY)

    def _obstacle(self, region: np.ndarray, along: np.ndarray, across: np.ndarray) -> None:
        """Put a tree, pylon or pond in a field. The smallest stay part of the parcel."""
        rng, land = self.rng, self.land
        at, radius = rng.integers(len(region)), log_uniform(rng, 3, 24)
        distance = np.hypot(along - along[at], across - across[at])
        inside = region[distance < radius * (1 + 0.2 * self.crowns[region])]
        cover = (Cover.BROADLEAF, Cover.VERGE, Cover.WATER)[pick(rng, np.array([3, 2, 1]))]
        land.paint(inside, Patch(cover, self.parcels if radius < 10 else 0))

    def pivots(self, region: np.ndarray, angle: float) -> np.ndarray:
        """Lay out irrigation circles, and return the land between them."""
        rng, land = self.rng, self.land
        pitch = rng.uniform(300, 850)
        along, across = land.axes(region, angle)
        column, u = np.divmod(along + rng.uniform(0, pitch), pitch)
        row, v = np.divmod(across + rng.uniform(0, pitch), pitch)
        u, v = u - pitch / 2, v - pitch / 2
        radius, square = np.hypot(u, v), row * 1000 + column
        free = np.ones(len(region), bool)
        for number in np.unique(square):
            inside = (square == number) & (radius < pitch * min(rng.uniform(0.36, 0.6), 0.497))
            if rng.random() < 0.2 or not inside.any():
                continue
            free &= ~inside
            circle, hub = region[inside], region[inside][radius[inside].argmin()]
            bearing = (np.arctan2(v[inside], u[inside]) / (2 * np.pi) + rng.random()) % 1
            sector = (bearing * rng.choice([1, 1, 1, 2, 4])).astype(int)
            for part in np.unique(sector):
                centre = float(land.x[hub]), float(land.y[hub])
                self.field(circle[sector == part], angle, int(rng.integers(CROPS + 1)), centre)
        return region[free]

    def wood(self, region: np.ndarray, angle: float) -> None:
        rng, land = self.rng, self.land
        conifers = rng.choice([0, 0.3, 0.9])
        covers = [Cover.CONIFER if rng.random() < conifers else Cover.BROADLEAF for _ in range(7)]
        stands = np.array([land.add(Patch(cover)) for cover in [*covers, Cover.WILD]])
        if rng.random() < 0.5:
            self._chequer(region, angle, rng.uniform(60, 220), stands, None, wobble=12)
        else:
            land.patch[region] = stands[(self.blobs[region] * 1.2 % 7).astype(int)]
        if rng.random() < 0.4:
            along, across = land.axes(region, angle)
            rides = (along % rng.uniform(120, 400) < 5) | (across % rng.uniform(120, 400) < 5)
            self.line(region[rides], Cover.VERGE)

    def village(self, region: np.ndarray, angle: float) -> None:
        rng = self.rng
        industrial = rng.random() < 0.15
        weights = np.ones(len(self.town))
        weights[14:] *= log_uniform(rng, 0.3, 2) if industrial else log_uniform(rng, 1, 6)
        plot_m = rng.uniform(25, 70) if industrial else rng.uniform(8, 17)
        self._chequer(region, angle, plot_m, self.town, weights / weights.sum())
        along, across = self.land.axes(region, angle)
        street = (along % rng.uniform(80, 200) < 6) | (across % rng.uniform(55, 110) < 6)
        self.land.patch[region[street]] = self.town[10]

    def farmstead(self, region: np.ndarray, angle: float) -> None:
        weights = np.ones(len(self.town))
        weights[14:] *= log_uniform(self.rng, 1, 5)
        self._chequer(region, angle, self.rng.uniform(10, 26), self.town, weights / weights.sum())

    def lake(self, region: np.ndarray, angle: float) -> None:
        self.wilderness(region, angle)
        shore = self.land.edge_m[region] + 18 * self.blobs[region] > self.rng.uniform(-20, 35)
        self.land.paint(region[shore], Patch(Cover.WATER))

    def wilderness(self, region: np.ndarray, angle: float) -> None:
        self.land.paint(region, Patch(Cover.WILD, angle=angle))
        self.land.paint(region[self.blobs[region] > self.rng.normal(0.5)], Patch(Cover.WILD))
        bushes = self.crowns[region] + 0.6 * self.blobs[region] > self.rng.uniform(
            0, 1.5 + self.style.dryness
        )
        self.land.paint(region[bushes], Patch(Cover.BROADLEAF))

    def _chequer(
        self,
        region: np.ndarray,
        angle: float,
        side_m: float,
        patches: np.ndarray,
        shares: np.ndarray | None,
        wobble: float = 0,
    ) -> None:
        along, across = self.land.axes(region, angle)
        bend = wobble * self.blobs[region]
        column = ((along + bend) // (side_m * self.rng.uniform(1, 1.6))).astype(int)
        row = ((across - bend) // side_m).astype(int)
        self.land.patch[region] = self.rng.choice(patches, (47, 47), p=shares)[
            row % 47, column % 47
        ]
