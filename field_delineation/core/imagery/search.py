"""Searches a STAC API."""

from collections.abc import Iterator, Sequence
from datetime import date
from urllib.parse import urlsplit

from ..errors import InputError
from ..net.client import Client, Signer
from ..net.messages import NoAnswerError, ServiceError, public
from ..net.signing import DataSpace, Login, OwnService, PlanetaryComputer
from ..settings import Catalogue, Provider
from ..text import tr
from .items import Item, parse_item

MOST_ITEMS = 10_000
_PAGE = 100


def signer_for(catalogue: Catalogue, login: Login | None) -> Signer:
    if catalogue.provider == Provider.PLANETARY_COMPUTER:
        return PlanetaryComputer(catalogue.address)
    if catalogue.provider == Provider.DATA_SPACE:
        return DataSpace(catalogue.address, login)
    return OwnService(catalogue.address, login)


def search(
    catalogue: Catalogue, bbox: Sequence[float], season: tuple[date, date], client: Client
) -> list[Item]:
    """Return all items of an area and a season. Cloud is filtered later, so that it can be told."""
    parts = urlsplit(catalogue.address)
    url = parts._replace(path=parts.path.rstrip("/").removesuffix("/search") + "/search").geturl()
    query = {"collections": catalogue.collections, "bbox": list(bbox), "limit": _PAGE}
    during = f"{season[0]}T00:00:00Z/{season[1]}T23:59:59Z"
    items: list[Item] = []
    for page in _pages(catalogue, client, url, {**query, "datetime": during}):
        try:
            items += [parse_item(item, catalogue.provider, url) for item in page]
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise ServiceError(
                tr("{0} lists something that is no STAC item.").format(public(url))
            ) from error
        if len(items) > MOST_ITEMS:
            raise InputError(
                tr(
                    "Over {0:,} scenes match, which is the limit. Give a smaller area or season."
                ).format(MOST_ITEMS)
            )
    if items:
        return items
    where, name = (
        ", ".join(f"{degrees:.3f}" for degrees in bbox),
        " or ".join(catalogue.collections),
    )
    if next(_pages(catalogue, client, url, {**query, "limit": 1})):
        raise InputError(
            tr(
                "The dates removed all scenes: {0} covers this area, but not from {1} to {2}. "
                "Choose other dates, or another catalogue."
            ).format(name, season[0], season[1])
        )
    if next(_pages(catalogue, client, url, {"collections": catalogue.collections, "limit": 1})):
        raise InputError(
            tr(
                "The area removed all scenes: {0} has none in {1}. Check the extent and its CRS."
            ).format(name, where)
        )
    raise InputError(
        tr("{0} has no scenes in a collection {1}. Check its name.").format(
            public(catalogue.address), name
        )
    )


def _pages(catalogue: Catalogue, client: Client, url: str, query: dict) -> Iterator[list[dict]]:
    pages = client.pages(url, query)
    try:
        yield next(pages)
    except ServiceError as error:
        # Another API may refuse a search that names Earth Search's own collection.
        if (
            catalogue.collection
            or len(catalogue.collections) == 1
            or isinstance(error, NoAnswerError)
        ):
            raise
        pages = client.pages(url, {**query, "collections": catalogue.collections[-1:]})
    yield from pages
