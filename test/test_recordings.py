"""Real answers and metadata of the services. These need DATA."""

import json
from datetime import date

import pytest

from field_delineation.core.api import Connection, Provider
from field_delineation.core.imagery.items import one_of_each, parse_item
from field_delineation.core.imagery.offset import with_offset_decided
from field_delineation.core.imagery.safe import product_of
from field_delineation.core.imagery.scenes import Asset, Scene
from field_delineation.core.imagery.units import UNDECIDED
from field_delineation.core.net.client import Signer
from field_delineation.core.raster import open_raster

PROVIDERS = dict(zip(["earth-search", "planetary-computer", "cdse"], Provider, strict=True))
BANDS = ["B01", "B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B09", "B11", "B12"]
# The reflectance of a stored 3000; None where only the pixels can tell.
RULES = {
    "earth-search/items/S2A_33TWN_20171005_0_L2A": 0.3,
    "earth-search/items/S2A_33TWN_20190707_1_L2A": 0.3,
    "earth-search/items/S2A_33TWN_20220122_0_L2A": 0.3,
    "earth-search/items/S2B_33TWN_20220130_0_L2A": 0.3,
    "earth-search/items/S2B_33TWN_20220226_0_L2A": None,
    "earth-search/items/S2A_32TMS_20221207_0_L2A": 0.3,
    "earth-search/items/S2B_24MUV_20250731_0_L2A": 0.3,
    "earth-search/items/S2B_T24MUV_20250731T130245_L2A": 0.2,
    "earth-search/search_l2a_2020_duplicates_page1": 0.3,
    "earth-search/search_l2a_2020_duplicates_page2": 0.3,
    "earth-search/search_cql2_filter_ignored": {"sentinel-2-l2a": 0.3, "sentinel-2-c1-l2a": 0.2},
    "planetary-computer/search_2019_pb0212_trimmed": 0.3,
    "planetary-computer/search_pb0400_page1": 0.2,
    "planetary-computer/search_pb0400_page2": 0.2,
    "planetary-computer/items_2024_pb0511": 0.2,
    "cdse/search_2020_pb0500": 0.2,
    "cdse/search_2026_pb0512": 0.2,
}


def recorded(data, name):
    content = json.loads((data / "services" / f"{name}.json").read_text())
    return content if isinstance(content, list) else content.get("features", [content])


def parsed(name, item):
    return parse_item(item, PROVIDERS[name.split("/")[0]], "")


@pytest.mark.parametrize(("name", "rule"), RULES.items(), ids=list(RULES))
def test_the_rule_for_every_recorded_item(name, rule, data):
    items = [item for item in recorded(data, name) if item["collection"].endswith("l2a")]
    assert items
    for item in items:
        links = parsed(name, item).links
        wanted = rule[item["collection"]] if isinstance(rule, dict) else rule
        assert set(links) == {*BANDS, "SCL"}
        assert links["SCL"].units is None
        for band in BANDS:
            units = links[band].units
            assert links[band].url.startswith("https://")
            assert band in links[band].url
            assert (
                None if units == UNDECIDED else round(3000 * units.scale + units.offset, 6)
            ) == wanted
        assert "60m" not in links["B04"].url + links["B05"].url + links["SCL"].url
        assert "20m" not in links["B04"].url


def test_no_recorded_item_is_left_out_of_those_rules(data):
    folder = data / "services"
    names = [path.relative_to(folder).with_suffix("").as_posix() for path in folder.rglob("*.json")]
    with_red = {
        n
        for n in names
        for i in recorded(data, n)
        if "properties" in i and {"red", "B04", "B04_10m"} & {*i.get("assets", ())}
    }
    assert with_red == set(RULES)


@pytest.mark.parametrize(
    ("baseline", "reflectance"), [("N0214", 0.3), ("N0400", 0.2), ("N0509", 0.2)]
)
def test_the_rule_for_every_safe_product(baseline, reflectance, data):
    (root,) = (data / "services" / "safe").glob(f"*_{baseline}_*.SAFE")
    product = product_of(str(root / "GRANULE" / "L2A" / "IMG_DATA" / "R10m" / "image.jp2"))
    for units in map(product.units, BANDS):
        assert 3000 * units.scale + units.offset == pytest.approx(reflectance)


@pytest.mark.parametrize(("name", "offset"), [("cog", 0), ("jp2", -0.1)])
def test_real_pixels_show_their_offset(name, offset, data):
    raster = open_raster(data / "services" / "earth-search" / "pixels" / f"e84_b04_{name}.tif")
    scene = with_offset_decided(Scene(name, date(2023, 2, 9), {"B04": Asset(raster, 0, UNDECIDED)}))
    assert scene.assets["B04"].units.offset == offset


def test_real_duplicates_and_twins_are_resolved(data):
    pages = [f"earth-search/search_l2a_2020_duplicates_page{n}" for n in (1, 2)]
    kept = one_of_each(parsed(page, item) for page in pages for item in recorded(data, page))
    assert len(kept) == 8
    assert all(item.name.endswith("_1_L2A") for item in kept)
    twins = [name for name in RULES if "24MUV" in name]
    (kept,) = one_of_each(parsed(name, recorded(data, name)[0]) for name in twins)
    assert kept.name == "S2B_T24MUV_20250731T130245_L2A"


def test_real_radar_items(data):
    name = "planetary-computer/items_sentinel-1-rtc"
    assert {tuple(sorted(parsed(name, item).links)) for item in recorded(data, name)} == {
        ("VH", "VV")
    }


@pytest.mark.parametrize(
    ("pages", "sizes"),
    [
        ([f"earth-search/search_l2a_2020_duplicates_page{n}" for n in (1, 2, 3)], [10, 6, 0]),
        (["pdok/gokoala_page_with_cursor", "pdok/gokoala_empty_page"], [2, 0]),
    ],
)
def test_real_pages_are_followed(pages, sizes, data, server):
    answers = [json.loads((data / "services" / f"{page}.json").read_text()) for page in pages]
    for number, answer in enumerate(answers):
        for link in answer["links"]:
            link["href"] = f"{server.url}/page{number + 1}"
        server.routes[f"/page{number}"] = lambda request, answer=answer: answer
    assert [
        len(page) for page in Connection().client(Signer()).pages(f"{server.url}/page0")
    ] == sizes
    (link,) = [link for link in answers[0]["links"] if link["rel"] == "next"]
    assert json.loads(server.seen[1].body or "null") == link.get("body")
