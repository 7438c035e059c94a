"""Build Temporal Stack, from a catalogue."""

from collections.abc import Collection, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import compress
from pathlib import Path

from ..bands import INDEX_BANDS, SCL
from ..errors import InputError
from ..grid import Grid
from ..imagery.items import Item, one_of_each
from ..imagery.remote import Library, answers, open_scene
from ..imagery.search import search, signer_for
from ..imagery.units import given_units
from ..net.connection import Connection
from ..net.files import UnreadableError
from ..net.messages import ServiceError
from ..progress import LOGGED, Progress
from ..settings import Catalogue, Provider, StackSettings
from ..text import tr
from ..work import Work
from .area import Extent, choose_grid
from .finish import BuiltStack, finish, source_grids
from .layers import choose_layers, sensors
from .mosaic import by_day
from .screen import screen

LONGEST_SEASON_DAYS = 1100
# More than this share of scenes failing is the service's fault, and would leave a thin stack.
_MOST_UNREADABLE = 0.25


def fetch_stack(
    extent: Extent | None,
    output: str | Path,
    settings: StackSettings,
    catalogue: Catalogue = Catalogue(),
    connection: Connection = Connection(),
    *,
    executor: Executor | None = None,
    progress: Progress = LOGGED,
) -> BuiltStack:
    """Write a stack of an area, from `settings.start` to `settings.end`."""
    if not (extent and settings.start and settings.end):
        raise InputError(
            tr("Give images or a folder, or else an area, a first day and a last day to search.")
        )
    if (settings.end - settings.start).days > LONGEST_SEASON_DAYS:
        raise InputError(
            tr("The limit of a season is {0} days. Bring the first and last day closer.").format(
                LONGEST_SEASON_DAYS
            )
        )
    extent.refuse_if_too_large(settings.resolution or 10)
    season, bbox = (settings.start, settings.end), extent.in_degrees()
    with ExitStack() as resources:
        work = Work.on(executor, progress, catalogue.connections)
        library = Library(connection.cache, given_units(settings))
        for source in _catalogues(catalogue, settings):
            client = resources.enter_context(
                connection.client(signer_for(source, connection.login))
            )
            (found,) = work.part(0, 0.02).map(partial(search, source, bbox, season), [client])
            library.add(found, client)
        job = _Job(library, extent, output, settings, catalogue.max_cloud, work.part(0.02, 1))
        # What was fetched before a scene failed is in the cache, so starting over costs little.
        while True:
            try:
                return job.attempt()
            except UnreadableError as error:
                job.give_up_on([error])


def _catalogues(catalogue: Catalogue, settings: StackSettings) -> list[Catalogue]:
    provider = catalogue.provider if catalogue.url else Provider.PLANETARY_COMPUTER
    radar = replace(catalogue, provider=provider, collection="sentinel-1-rtc")
    return list(compress([catalogue, radar], sensors(settings.layers)))


@dataclass
class _Job:
    library: Library
    extent: Extent
    output: str | Path
    settings: StackSettings
    max_cloud: float
    work: Work
    unreadable: dict[str, str] = field(default_factory=dict)
    needed: Sequence[Item] = ()

    def attempt(self) -> BuiltStack:
        settings, progress = self.settings, self.work.progress
        items, dropped = self._candidates()
        stored = {layer for item in items for layer in item.links} - {SCL}
        computable = {name for name, bands in INDEX_BANDS.items() if set(bands) <= stored}
        layers = choose_layers(settings.layers or "fields", stored | computable)
        files = {
            name
            for layer in layers
            for name in ([layer] if layer in stored else INDEX_BANDS[layer])
        }
        self.needed = items = [item for item in items if files & item.links.keys()]
        progress.info(
            tr("Checking {0} scenes of {1} dates for cloud over the area").format(
                len(items), len({i.day for i in items})
            )
        )
        glanced = self._opened(
            items, [_first_look(item, files) for item in items], None, self.work.part(0, 0.05)
        )
        rough = choose_grid(
            [a.raster.grid for s in glanced for a in s.assets.values()], self.extent, None, None
        )
        clear, cloudy = screen(
            by_day(glanced, settings), rough, settings.min_clear, self.work.part(0.05, 0.15)
        )
        # The clearest scene of a day comes first, and the others only fill its gaps.
        order = [scene.name for day in clear for scene in day.scenes]
        self.needed = items = sorted(
            (i for i in items if i.name in order), key=lambda i: order.index(i.name)
        )
        self._announce(items, files, rough)
        scenes = self._opened(
            items, [{*files, SCL}] * len(items), rough.coarsened(512), self.work.part(0.15, 0.2)
        )
        days = [day for day in by_day(scenes, settings) if day.offered & {*layers}]
        grid = choose_grid(
            source_grids(days, layers), self.extent, settings.crs, settings.resolution
        )
        dropped |= cloudy
        return finish(
            days,
            dropped,
            layers,
            grid,
            self.output,
            settings,
            self.work.part(0.2, 1),
            self.unreadable,
        )

    def _candidates(self) -> tuple[list[Item], dict[date, str]]:
        listed = self.library.items
        usable = one_of_each(
            i for i in listed if i.name not in self.unreadable and i.links.keys() - {SCL}
        )
        if not usable:
            raise InputError(
                tr(
                    "None of the {0} scenes has bands that can be read over HTTP. Check the "
                    "collection."
                ).format(len(listed))
            )
        items = [item for item in usable if item.cloud <= self.max_cloud]
        if {item.is_radar for item in items} != {item.is_radar for item in usable}:
            optical = [item.cloud for item in usable if not item.is_radar]
            raise InputError(
                tr(
                    "The maximum cloud share of {0:g} removed all {1} scenes; the clearest has "
                    "{2:.2f}. Raise it."
                ).format(self.max_cloud, len(optical), min(optical))
            )
        dropped = {
            i.day: tr("{0:.0%} of the scene is cloud").format(i.cloud)
            for i in usable
            if i.cloud > self.max_cloud
        }
        dropped |= {
            i.day: f"unreadable: {self.unreadable[i.name]}"
            for i in listed
            if i.name in self.unreadable
        }
        return items, dropped

    def _opened(
        self,
        items: Sequence[Item],
        layers: Sequence[Collection[str]],
        area: Grid | None,
        work: Work,
    ) -> list:
        results = list(
            work.map(partial(open_scene, area), list(map(self.library.order, items, layers)))
        )
        if failures := [result for result in results if isinstance(result, UnreadableError)]:
            self.give_up_on(failures[1:])
            raise failures[0]
        return results

    def _announce(self, items: Sequence[Item], files: Collection[str], grid: Grid) -> None:
        count = sum(len(item.links.keys() & files) for item in items)
        km2 = grid.width * grid.height * grid.pixel_m() ** 2 / 1e6
        # Sentinel-2 packs to about a byte and a half a pixel, and comes in whole tiles.
        megabytes = (
            count / len(items) * len({item.day for item in items}) * (km2**0.5 + 5) ** 2 * 0.015
        )
        self.work.progress.info(
            tr(
                "Fetching {0} for {1:,.0f} km² from {2} scenes: parts of {3} files, about "
                "{4:,.0f} MB less what the cache holds"
            ).format(", ".join(sorted(files)), km2, len(items), count, megabytes)
        )

    def give_up_on(self, failures: Sequence[UnreadableError]) -> None:
        """Leave some scenes out, unless it is the service that fails."""
        for failure in failures:
            self.unreadable[failure.scene] = failure.reason
            others = [item for item in self.needed if item.name not in self.unreadable]
            too_many = len(self.unreadable) > max(1, _MOST_UNREADABLE * len(self.library.items))
            if too_many or not others or (failure.may_pass and not self._answers(others)):
                raise ServiceError(
                    tr("The service is failing, so no stack was written. {0}").format(
                        failure.reason
                    )
                )
            self.work.progress.warn(
                tr("Left out {0}, which cannot be read: {1}").format(failure.scene, failure.reason)
            )

    def _answers(self, items: Sequence[Item]) -> bool:
        probes = [
            self.library.order(item, _first_look(item, item.links))
            for item in (items[0], items[-1])
        ]
        return any(self.work.part(0, 0).map(answers, probes))


def _first_look(item: Item, files: Collection[str]) -> list[str]:
    """Return the one layer by which a scene is judged."""
    return [SCL] if SCL in item.links else [min(item.links.keys() & files)]
