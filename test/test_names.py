from datetime import date

import pytest

from field_delineation.core.api import InputError
from field_delineation.core.imagery.names import find_date, find_layers


@pytest.mark.parametrize(
    "name",
    [
        "20250612",
        "NDVI-20250612",
        "ndvi20250612",
        "2025-06-12_B04",
        "2025_06_12_red",
        "2025.6.12",
        "20250612105021",
        "S2A_MSIL2A_20250612T105021_N0511_R051_T31UES_20250613T010203",
        "2025-06-12-00_00_2025-06-12-23_59_Sentinel-2_L2A_B04_(Raw)",
        "tile_19999999_20250612",
    ],
)
def test_dates_in_names(name):
    assert find_date(name, name) == date(2025, 6, 12)


def test_year_last_is_read_only_where_it_reads_one_way():
    assert find_date("25-06-2025", "") == find_date("06-25-2025", "") == date(2025, 6, 25)
    with pytest.raises(InputError, match=r"a\.tif can be 2025-06-12 or 2025-12-06"):
        find_date("12-06-2025", "a.tif")


@pytest.mark.parametrize("name", ["rgb", "B04_10m", "tile_123456789", "ndvi_2017", "20251345"])
def test_names_without_a_date(name):
    assert find_date(name, name) is None


@pytest.mark.parametrize(
    ("name", "layers"),
    [
        ("x_B04_10m", ["B04"]),
        ("x_b4", ["B04"]),
        ("s2_l3a_20210815_Red", ["B04"]),
        ("20210815_red_edge_2", ["B06"]),
        ("rededge_20210815", ["B05"]),
        ("b8a", ["B8A"]),
        ("NDVI20250612", ["NDVI"]),
        ("S2B_T31UB4_infrared", []),
        ("B04_B08", ["B04", "B08"]),
    ],
)
def test_layers_in_names(name, layers):
    assert find_layers(name) == layers
