"""Opens the files of a catalogue's items, as late as possible."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ..bands import RADAR, SCL
from ..grid import Grid
from ..net.cache import Cache
from ..net.client import Client
from ..net.files import RemoteFile, UnreadableError
from ..net.messages import NoAnswerError, ServiceError, public
from ..raster import open_raster
from ..text import tr
from .items import Item
from .offset import with_offset_decided
from .scenes import Asset, Scene
from .units import UNDECIDED, Units, units_of


@dataclass(frozen=True)
class Order:
    """The files to open of one item."""

    item: Item
    files: dict[str, RemoteFile]
    units: dict[str, Units | None]


@dataclass
class Library:
    """The items that were found, each with the client that can read it."""

    cache: Cache
    given_units: Units | None
    items: list[Item] = field(default_factory=list)
    _clients: dict[str, Client] = field(default_factory=dict)

    def add(self, items: Sequence[Item], client: Client) -> None:
        self.items += items
        self._clients |= {item.name: client for item in items}

    def order(self, item: Item, layers: Collection[str]) -> Order:
        names = item.links.keys() & layers
        if not self.given_units and any(item.links[name].units == UNDECIDED for name in names):
            names |= item.links.keys() & {"B04"}
        client, links = self._clients[item.name], item.links
        files = {
            n: RemoteFile(links[n].url, item.name, item.version, client, self.cache)
            for n in sorted(names)
        }
        return Order(
            item,
            files,
            {n: None if n in (SCL, *RADAR) else self.given_units or links[n].units for n in files},
        )


def open_scene(area: Grid | None, order: Order) -> Scene | UnreadableError:
    """Read the files' headers. With an `area`, also settle any doubt about the offset."""
    item, assets = order.item, {}
    try:
        for layer, file in order.files.items():
            raster = open_raster(public(file.url), remote=file)
            assets[layer] = Asset(raster, 0, order.units[layer] or units_of(raster, 0, layer))
        scene = Scene(item.name, item.day, assets, item.rank)
        decided = with_offset_decided(scene, area) if area else scene
    except UnreadableError as error:
        return error
    doubt = tr("Neither its metadata nor its pixels show whether it holds the offset of 1000.")
    return decided or UnreadableError(item.name, doubt)


def answers(order: Order) -> bool:
    """Say whether the service still serves a file, whatever the cache holds."""
    try:
        next(iter(order.files.values())).download(0, 0)
    except ServiceError as error:
        return not isinstance(error, NoAnswerError)
    return True
