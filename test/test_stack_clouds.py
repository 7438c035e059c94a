"""Screening, mosaics, gaps and the season."""

from datetime import date

import numpy as np
import pytest

from field_delineation.core.api import Extent, InputError, StackSettings, build_stack, open_stack
from field_delineation.core.stack.gaps import fill_gaps
from field_delineation.core.stack.season import missing_stages

from .helpers import NORTH, UTM, WEST, Heard, at, flat, layers_of, write_raster


def save(folder, name, nir, classes, **place):
    write_raster(folder / f"{name}.tif", [nir, classes], "uint16", ["B08", "SCL"], **place)


def cloudy_rows(count, side=20):
    return np.where(np.indices((side, side))[0] < count, 9, 4)


def test_only_vegetation_soil_and_water_are_clear(tmp_path):
    classes = np.tile(np.arange(12), (12, 1))
    save(tmp_path / "in", "20250601", flat(3000, 12), classes)
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(min_clear=0, cloud_margin=0))
    assert np.flatnonzero(
        np.isfinite(layers_of(tmp_path / "s.tif")["2025-06-01_B08"][5])
    ).tolist() == [4, 5, 6]


def test_dates_are_judged_over_the_area_and_named(tmp_path):
    for day, rows in {"20250401": 8, "20250501": 9, "20250701": 20, "20250901": 0}.items():
        save(tmp_path / "in", day, flat(3000, 20), cloudy_rows(rows))
    heard = Heard()
    built = build_stack(tmp_path / "in", tmp_path / "s.tif", progress=heard)
    assert built.kept == (date(2025, 4, 1), date(2025, 9, 1))
    assert open_stack(built.path).records["dropped"] == {
        "2025-05-01": "55% clear, under the 60% needed",
        "2025-07-01": "0% clear, under the 60% needed",
    }
    log = "\n".join(heard.lines)
    assert "Dropped 2025-05-01" in log
    assert "2025-04: 1, 2025-05: 0, 2025-06: 0, 2025-07: 0, 2025-08: 0, 2025-09: 1" in log
    assert "Longest gap: 153 days" in log
    assert not heard.warnings
    south = Extent(WEST, NORTH - 200, WEST + 200, NORTH - 120, UTM)
    assert len(build_stack(tmp_path / "in", tmp_path / "s.tif", extent=south).kept) == 3


def test_images_clipped_to_a_district_are_not_cloudy(tmp_path):
    for day in ("20250401", "20250801"):
        write_raster(tmp_path / f"in/ndvi_{day}.tif", np.where(cloudy_rows(15) == 9, np.nan, 0.5))
    assert not build_stack(tmp_path / "in", tmp_path / "s.tif").dropped


def test_no_clear_date_names_the_best(tmp_path):
    save(tmp_path / "in", "20250401", flat(3000, 20), cloudy_rows(15))
    with pytest.raises(InputError, match="the best is 2025-04-01, at 25%"):
        build_stack(tmp_path / "in", tmp_path / "s.tif")


def test_the_files_of_a_day_become_one_layer_and_cloud_covers_nothing_clear(tmp_path):
    west_classes = np.where(np.indices((20, 20))[1] >= 15, 9, 4)
    save(tmp_path / "in", "T31A_20250601", np.where(west_classes == 9, 9000, 3000), west_classes)
    save(tmp_path / "in", "T31B_20250601", flat(3000, 20), flat(4, 20), transform=at(east=100))
    save(tmp_path / "in", "T31B_20250601_copy", flat(3000, 20), flat(4, 20), transform=at(east=100))
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    (layer,) = layers_of(tmp_path / "s.tif").values()
    assert layer == pytest.approx(np.full((20, 30), 0.3))


def test_cloud_gets_a_margin_and_does_not_bleed_into_resampled_bands(tmp_path):
    classes = cloudy_rows(2, 10)
    write_raster(tmp_path / "in/bands_20250601_B08.tif", flat(3000, 20), "uint16")
    write_raster(
        tmp_path / "in/bands_20250601_B05.tif",
        np.where(classes == 9, 9000, 1000),
        "uint16",
        transform=at(20),
    )
    write_raster(tmp_path / "in/mask_20250601_SCL.tif", classes, "uint8", transform=at(20))
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    ndre = layers_of(tmp_path / "s.tif")["2025-06-01_NDRE"]
    assert np.isnan(ndre[:6]).all()
    assert ndre[6:] == pytest.approx(0.5)


def test_gaps_are_filled_by_date_only_on_request(tmp_path):
    for day, value, rows in [("20250601", 1000, 0), ("20250611", 9000, 4), ("20250711", 5000, 0)]:
        save(tmp_path / "in", day, flat(value, 20), cloudy_rows(rows))
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    assert np.isnan(layers_of(tmp_path / "s.tif")["2025-06-11_B08"][0, 0])
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(fill_gaps=True))
    assert layers_of(tmp_path / "s.tif")["2025-06-11_B08"][[0, 10], 0] == pytest.approx([0.2, 0.9])


@pytest.mark.parametrize("seed", range(5))
def test_gap_filling_is_linear_interpolation(seed):
    rng = np.random.default_rng(seed)
    times = 739_000 + np.sort(rng.choice(300, 7, replace=False))
    series = np.where(rng.random((7, 200)) < 0.6, np.nan, rng.random((7, 200)))
    for filled, pixel in zip(fill_gaps(series.copy(), times.tolist()).T, series.T, strict=True):
        seen = np.isfinite(pixel)
        wanted = np.interp(times, times[seen], pixel[seen]) if seen.any() else pixel
        assert filled == pytest.approx(wanted, abs=1e-6, nan_ok=True)


@pytest.mark.parametrize(
    ("months", "latitude", "missing"),
    [
        ((4, 8), 52, []),
        ((6, 8), 52, ["green-up"]),
        ((3, 5), 52, ["ripening"]),
        ((1, 5), 34, []),
        ((10, 2), -42, []),
        ((5, 6), -42, ["green-up", "ripening"]),
        ((5, 6), 9, ["span"]),
    ],
)
def test_missing_stages_follow_the_latitude(months, latitude, missing):
    warnings = missing_stages([date(2025, month, 15) for month in months], latitude)
    assert len(warnings) == len(missing)
    assert all(word in warning for word, warning in zip(missing, warnings, strict=True))
