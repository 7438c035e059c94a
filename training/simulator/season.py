"""The state of every patch on every date: its green cover, colour and ground."""

from dataclasses import dataclass, fields

import numpy as np
from numpy.random import Generator
from scipy.special import expit

from .furnish import CROPS
from .land import Cover, Part, Patch
from .noise import log_uniform
from .style import Style

# Days of green-up and of ripening: winter cereals, rape, spring cereals, maize, beet, vegetables.
_CALENDARS = np.array(
    [(75, 185), (85, 195), (60, 180), (130, 205), (170, 275), (160, 300), (155, 240), (190, 260)]
)
_BARE = np.array([0.05, 0, 0, 0.1, 0.85, 0, 0, 0])


@dataclass
class State:
    """Arrays of patches by dates. The first eight are amounts of the renderer's materials."""

    leaf: np.ndarray
    vigour: np.ndarray
    yellow: np.ndarray
    straw: np.ndarray
    soil: np.ndarray
    red: np.ndarray
    grey: np.ndarray
    water: np.ndarray
    patchy: np.ndarray
    streaky: np.ndarray
    tramlines: np.ndarray
    rough: np.ndarray
    height: np.ndarray

    def table(self) -> np.ndarray:
        """Return all of it as patches by dates by properties."""
        return np.stack([getattr(self, f.name) for f in fields(self)], -1).astype(np.float32)


def states(rng: Generator, style: Style, patches: list[Patch], days: np.ndarray) -> np.ndarray:
    return _Season(rng, style, patches, days).table()


class _Season:
    def __init__(self, rng: Generator, style: Style, patches: list[Patch], days: np.ndarray):
        self.rng, self.style, self.patches, self.days = rng, style, patches, days
        self.shape = (len(patches), len(days))
        self.state = State(*np.zeros((len(fields(State)), *self.shape)))
        self.cover = np.array([patch.cover for patch in patches])
        self.summer = expit((days - rng.normal(115, 8)) / 8) * expit(
            (rng.normal(300, 10) - days) / 12
        )
        drought = expit((days - rng.normal(150, 25)) / 15) * expit(
            (rng.normal(300, 25) - days) / 20
        )
        self.moisture = 1 - style.dryness * (0.35 + 0.6 * drought)
        self.individuality = log_uniform(rng, 0.45, 1.5) * style.mottling**0.3

    def table(self) -> np.ndarray:
        self._ground()
        self._crops()
        self._grass()
        self._trees()
        self._unplanted()
        state = self.state
        farmed = np.isin(self.cover, [Cover.CROP, Cover.GRASS])
        for amount in (state.patchy, state.streaky, state.rough):
            amount[farmed] *= self.style.mottling
        state.tramlines[farmed | (self.cover == Cover.ORCHARD)] *= self.style.mottling**0.6
        state.leaf = state.leaf.clip(0, 0.995)
        bare = (1 - state.leaf) * ~np.isin(self.cover, [Cover.WATER, Cover.PAVING, Cover.ROOF])[
            :, None
        ]
        state.soil *= bare * (1 - state.straw)
        state.red *= np.where(self.cover[:, None] == Cover.ROOF, 1, bare)
        state.straw *= bare
        state.vigour *= state.leaf
        state.yellow *= state.leaf
        return self._with_parts(state.table())

    def _each(self, low: float, high: float) -> np.ndarray:
        return self.rng.uniform(low, high, (self.shape[0], 1))

    def _spread(self, lasting: float, passing: float = 0) -> np.ndarray:
        """Return a deviation of each patch that lasts the season, plus one for each date."""
        rng = self.rng
        return rng.normal(0, lasting, (self.shape[0], 1)) + rng.normal(0, passing, self.shape)

    def _set(self, covers: list[Cover], **values: np.ndarray | float) -> None:
        rows = np.isin(self.cover, covers)
        for name, value in values.items():
            getattr(self.state, name)[rows] = np.broadcast_to(value, self.shape)[rows]

    def _ground(self) -> None:
        state, rng, own = self.state, self.rng, self.individuality
        wetness = rng.uniform(0.65, 1.2, len(self.days))
        state.soil[:] = wetness * np.exp(self._spread(0.07, 0.1) * own)
        state.red[:] = self._spread(0.12, 0.06)
        state.patchy[:] = self.style.patchiness * np.exp(self._spread(0.45, 0.35)) * 0.33
        state.rough[:] = 0.012

    def _crops(self) -> None:
        rng, days, own = self.rng, self.days, self.individuality
        crop = np.array([patch.crop for patch in self.patches]).clip(0, CROPS - 1)
        calendar = _CALENDARS + rng.normal(0, 12, _CALENDARS.shape) - 45 * self.style.dryness

        def by_crop(low: float, high: float) -> np.ndarray:
            return rng.uniform(low, high, CROPS)[crop, None]

        up = calendar[crop, :1] + self._spread(7 * own)
        down = calendar[crop, 1:] + self._spread(5 * own)
        harvest = down + by_crop(5, 30) + self._spread(8)
        peak = (by_crop(0.86, 1.02) + self._spread(0.035 * own)) * (1 - 0.3 * self.style.dryness)
        winter = (crop[:, None] < 3) * (by_crop(0.15, 0.55) + self._spread(0.1 * own)).clip(0)
        growth = expit((days - up) / by_crop(6, 14))
        ripe = expit((days - down) / by_crop(4, 11))
        standing, ploughed = days < harvest, days > harvest + self._each(3, 70)
        leaf = (winter + (peak - winter) * growth) * (1 - 0.93 * ripe) * standing
        catch_crop = (self._each(0, 1) < rng.uniform(0.1, 0.8)) * self._each(0.2, 0.95)
        leaf += catch_crop * expit((days - harvest - self._each(25, 80)) / 10) * ~standing
        left_over = (crop[:, None] >= 3) * (self._each(0, 1) < 0.4) * self._each(0.05, 0.7)
        leaf += left_over * (days < up - self._each(25, 60))
        leaf += np.abs(self._spread(0.02, 0.015))
        flowering = (crop[:, None] == 2) * np.exp(-(((days - up - 60) / 13) ** 2)) * 2.2
        self._set(
            [Cover.CROP],
            leaf=leaf,
            straw=ripe * ~ploughed * (by_crop(0.5, 1) + self._spread(0.08, 0.06)).clip(0, 1.15),
            vigour=by_crop(-0.8, 0.9) + self._spread(0.25, 0.17) * own - ripe + growth - 0.8,
            yellow=by_crop(-0.2, 0.5) + self._spread(0.12, 0.07) * own + ripe * 0.6 + flowering,
            streaky=self._spread(0.12, 0.17) * self.style.patchiness,
            tramlines=(self._each(0, 1) < 0.55) * self._each(0, 0.7) * np.exp(self._spread(0, 0.4)),
        )

    def _grass(self) -> None:
        rng, days, own = self.rng, self.days, self.individuality
        # Neighbours often cut in the same fine week, which is what makes grass hard.
        first = rng.normal(132, 8) + self._spread(log_uniform(rng, 2, 18))
        since = (days - first) % (rng.uniform(30, 55) + self._spread(log_uniform(rng, 1, 8))).clip(
            18
        )
        cut = (
            np.exp(-since / rng.uniform(6, 15)) * (days > first) * (days < 300) * self._each(0.1, 1)
        )
        lush = rng.uniform(0.68, 0.9) + 0.09 * self.summer + self._spread(0.045, 0.025) * own
        grazed = (self._each(0, 1) < self.style.rough_grazing) * self._each(0.3, 1)
        cut, lush = cut * (1 - grazed), lush - grazed * (0.22 - 0.15 * self.summer)
        reseeded = (self._each(0, 1) < 0.1) * (np.abs(days - self._each(80, 280)) < 22)
        self._set(
            [Cover.GRASS],
            leaf=lush * (1 - 0.55 * cut) * (1 - 0.8 * reseeded) * self.moisture**0.7,
            straw=0.7 * (1 - reseeded),
            vigour=self.summer * 0.7
            - 0.3
            - 1.1 * cut
            - 0.6 * grazed
            + self._spread(0.25, 0.28) * own,
            yellow=0.3 + 0.4 * cut + self._spread(0.1, 0.07) * own,
            streaky=self._spread(0.1, 0.16) * self.style.patchiness,
            patchy=self.state.patchy * (1 + 1.2 * grazed),
            rough=0.012 + grazed * self._each(0, 0.035),
            tramlines=(self._each(0, 1) < 0.15) * self._each(0, 0.6) * np.exp(self._spread(0, 0.4)),
        )
        self._set(
            [Cover.VERGE, Cover.WILD],
            leaf=(self._each(0.35, 0.72) + 0.22 * self.summer + self._spread(0, 0.04))
            * self.moisture,
            straw=self._each(0.2, 0.8) * (1 - 0.6 * self.style.dryness),
            vigour=self._spread(0.35, 0.15) - 0.7,
            yellow=0.25 + self._spread(0.15),
        )
        self._set([Cover.WILD], patchy=self._each(0.4, 1.1), rough=self._each(0.04, 0.1))
        self._set([Cover.TRACK], leaf=self._each(0, 0.4) * self.moisture, soil=self._each(0.9, 1.7))

    def _trees(self) -> None:
        rng, days = self.rng, self.days
        in_leaf = expit((days - 118 - self._spread(7)) / 7) * expit(
            (303 + self._spread(9) - days) / 10
        )
        leafless = self._each(0.25, 0.7)
        wooded: dict[str, np.ndarray | float] = {
            "straw": 0.3,
            "soil": 0.45,
            "rough": self._each(0.6, 1.4) * rng.uniform(0.045, 0.14),
            "height": self._each(0.4, 1.2),
            "yellow": self._spread(0.08, 0.04) + rng.uniform(-0.4, 0),
            "patchy": self._each(0.1, 0.5),
        }
        broadleaf = leafless + (0.97 - 0.25 * self.style.dryness - leafless) * in_leaf
        self._set(
            [Cover.BROADLEAF],
            leaf=broadleaf,
            vigour=self._spread(0.35, 0.1) - rng.uniform(0.3, 1.4),
            **wooded,
        )
        conifer = self._each(0.8, 0.95) + 0.04 * self.summer
        self._set([Cover.CONIFER], leaf=conifer, vigour=self._spread(0.2, 0.06) - 1.8, **wooded)
        self._set(
            [Cover.ORCHARD],
            leaf=(self._each(0.15, 0.55) + self._each(0.1, 0.4) * in_leaf) * self.moisture**0.5,
            straw=self._each(0, 0.6),
            vigour=self._spread(0.3, 0.1) - 0.8,
            tramlines=self._each(0.1, 0.9),
            streaky=self._spread(0.2, 0.08),
            rough=self._each(0.01, 0.04),
        )

    def _unplanted(self) -> None:
        passing = np.exp(self._spread(0, 0.1))
        self._set(
            [Cover.WATER],
            water=self._each(0.5, 1.8) * passing,
            leaf=self._each(0, 1) ** 4 * 0.3 * self.summer,
            grey=self._each(0, 0.1),
        )
        self._set([Cover.PAVING], grey=self._each(0.35, 1.2) * passing, leaf=0.05)
        tiled = self._each(0, 1) < 0.4
        brightness = np.exp(self._spread(0.65)) * 0.65 * passing
        self._set([Cover.ROOF], grey=brightness, red=tiled * self._each(0.8, 2.2), height=0.3)

    def _with_parts(self, table: np.ndarray) -> np.ndarray:
        """Make each part of a field a variation on the field."""
        rng, count = self.rng, len(self.days)
        for row, patch in enumerate(self.patches):
            if patch.part == Part.WHOLE:
                continue
            own, whole = table[row, :, :8].copy(), table[patch.parent]
            other = np.roll(whole[:, :8], rng.choice([-1, 1]), 0)
            if patch.part == Part.HEADLAND:
                share = rng.uniform(0, 1, count) * rng.random()
                other = own if rng.random() < 0.6 else whole[:, :8] + (other - whole[:, :8]) * 0.35
            elif patch.part == Part.VARIETY:
                share, other = rng.uniform(0, 1, count) * rng.uniform(0.05, 0.45), own
            elif patch.part == Part.WHEELINGS:
                share, other = rng.uniform(0.3, 1, count) * rng.uniform(0.03, 0.35), _BARE
            elif patch.part == Part.TWIN:
                share, other = rng.uniform(0.1, 1, count) * rng.uniform(0.25, 1), own
            elif patch.part == Part.PADDOCK:
                share, other = (rng.random(count) < 0.25) * rng.uniform(0, 0.6, count), own
            elif patch.part == Part.WORKED_LATER:
                # With few dates a strong step would be a field boundary to any eye.
                share = (np.arange(count) == rng.integers(count)) * rng.uniform(0.2, 1)
                share = share * min(1, (count + 0.5) / 7) + rng.uniform(0, 0.05)
            else:
                share = rng.uniform(0, 0.7, count) * rng.uniform(0.2, 1)
                other = np.array([0.1, 0, 0, 0.1, rng.uniform(0.4, 1.2), 0, 0, 0])
            table[row] = whole
            table[row, :, :8] += share[:, None] * (other - whole[:, :8])
        return table
