"""However the same imagery is saved, the stack is the same."""

from datetime import date

import numpy as np
import pytest
import rasterio
from rasterio.enums import ColorInterp

from field_delineation.core.api import InputError, StackSettings, build_stack, open_stack

from .helpers import at, flat, layers_of, write_raster

DAYS = {"20250412": (500, 3000), "20250815": (1000, 2000)}
EXPECTED = {
    "2025-04-12_B04": 0.05,
    "2025-04-12_B08": 0.3,
    "2025-04-12_NDVI": 0.25 / 0.35,
    "2025-08-15_B04": 0.1,
    "2025-08-15_B08": 0.2,
    "2025-08-15_NDVI": 1 / 3,
}


def file_per_band(folder):
    for day, (red, nir) in DAYS.items():
        write_raster(folder / f"{day}_B4.tif", flat(red), "uint16")
        write_raster(folder / f"{day}_nir.TIF", flat(nir), "uint16")


def file_per_date(folder):
    for day, (red, nir) in DAYS.items():
        write_raster(folder / f"s2_{day}.tif", [flat(nir), flat(red)], "int16", ["B08", "red"])


def one_file(folder):
    names = [f"{day}_{band}" for day in DAYS for band in ("B04", "B08")]
    write_raster(
        folder / "all.tif", [flat(v) for pair in DAYS.values() for v in pair], "uint16", names
    )


def floats_with_dates_in_tags(folder):
    for i, (day, values) in enumerate(DAYS.items()):
        tags = {"ACQUISITION_DATE": day, "TIFFTAG_DATETIME": "2026:01:01 00:00:00"}
        bands = [flat(v / 10_000) for v in values]
        write_raster(folder / f"image{i}.tif", bands, names=["B04", "B08"], tags=tags)


def floats_times_ten_thousand(folder):
    for day, values in DAYS.items():
        write_raster(folder / f"{day}_B04_B08.tif", [flat(v) for v in values])


def scale_and_offset_in_the_file(folder):
    for day, values in DAYS.items():
        units = {"scales": [1e-4] * 2, "offsets": [-0.1] * 2}
        write_raster(
            folder / f"{day}.tif", [flat(v + 1000) for v in values], "uint16", ["B4", "B8"], **units
        )


def folder_per_date_with_side_files(folder):
    for day, (red, nir) in DAYS.items():
        write_raster(folder / day / "B04.tif", flat(red), "uint16")
        write_raster(folder / day / "B08.tif", flat(nir), "uint16")
        write_raster(folder / day / "TCI.tif", [flat(9)] * 3, "uint8")
        (folder / day / "._B04.tif").write_bytes(b"resource fork")
    (folder / "quicklook.tif").write_bytes(b"not a raster")
    (folder / "notes.txt").write_text("20250101")


@pytest.mark.parametrize(
    "save",
    [
        file_per_band,
        file_per_date,
        one_file,
        floats_with_dates_in_tags,
        floats_times_ten_thousand,
        scale_and_offset_in_the_file,
        folder_per_date_with_side_files,
    ],
)
def test_every_layout_gives_the_same_stack(save, tmp_path):
    folder = tmp_path / "l'été 2025"
    save(folder)
    built = build_stack(folder, tmp_path / "stack.tif")
    assert built.kept == (date(2025, 4, 12), date(2025, 8, 15))
    layers = layers_of(built.path)
    assert list(layers) == list(EXPECTED)
    for name, value in EXPECTED.items():
        assert layers[name] == pytest.approx(flat(value), abs=1e-4)


def test_indices_follow_their_formulas(tmp_path):
    bands = [flat(v) for v in (300, 500, 1200, 4000)]
    write_raster(tmp_path / "in/20250601.tif", bands, "uint16", ["B02", "B04", "B05", "B08"])
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="evi, NDRE"))
    layers = {name[11:]: values[0, 0] for name, values in layers_of(tmp_path / "s.tif").items()}
    assert layers == pytest.approx({"NDRE": 0.28 / 0.52, "EVI": 0.875 / 1.475}, abs=1e-4)


def test_an_index_in_bytes_is_kept_as_stored_unless_given_a_scale(tmp_path):
    write_raster(tmp_path / "in/NDVI-20250601.tif", flat(200), "uint8", nodata=0)
    build_stack(tmp_path / "in", tmp_path / "stored.tif")
    assert layers_of(tmp_path / "stored.tif")["2025-06-01_NDVI"][0, 0] == 200
    assert not open_stack(tmp_path / "stored.tif").bands[0].physical
    build_stack(tmp_path / "in", tmp_path / "scaled.tif", StackSettings(scale=1 / 250))
    assert layers_of(tmp_path / "scaled.tif")["2025-06-01_NDVI"][0, 0] == pytest.approx(0.8)
    assert open_stack(tmp_path / "scaled.tif").bands[0].physical


def test_unnamed_bands_keep_large_numbers_whole(tmp_path):
    write_raster(tmp_path / "in/20250601.tif", [flat(60_000), flat(3)], "uint16")
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    layers = {name: values[0, 0] for name, values in layers_of(tmp_path / "s.tif").items()}
    assert layers == {"2025-06-01_band1": 60_000, "2025-06-01_band2": 3}


@pytest.mark.parametrize("form", ["zero", "tag", "undeclared", "nan", "mask", "alpha"])
def test_nodata_in_any_form(form, tmp_path):
    hole = flat(False)
    hole[:2] = True
    path, names = tmp_path / "in/20250601_B08.tif", None
    fill = {"zero": 0, "tag": 7, "undeclared": -9999, "nan": np.nan}.get(form, 3000)
    values, more = [np.where(hole, fill, 3000)], {}
    if form == "alpha":
        values, more = (
            [*values, ~hole * 255],
            {"colorinterp": [ColorInterp.gray, ColorInterp.alpha]},
        )
    dtype = "float32" if form == "nan" else "int16"
    write_raster(path, values, dtype, names, nodata=7 if form == "tag" else None, **more)
    if form == "mask":
        with rasterio.open(path, "r+") as file:
            file.write_mask(~hole)
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    (layer,) = layers_of(tmp_path / "s.tif").values()
    assert layer == pytest.approx(np.where(hole, np.nan, 0.3), nan_ok=True)


def test_a_stack_saved_among_its_images_is_not_stacked_again(tmp_path):
    file_per_band(tmp_path)
    for _ in range(2):
        build_stack(tmp_path, tmp_path / "stack.tif")
    assert open_stack(tmp_path / "stack.tif").records["scenes"]["2025-04-12"] == ["20250412_B4"]


def test_presets_take_what_there_is_and_names_must_be_there(tmp_path):
    file_per_band(tmp_path / "in")
    build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="Fields and cereals"))
    assert list(layers_of(tmp_path / "s.tif")) == list(EXPECTED)
    with pytest.raises(InputError, match="cannot give 'NDRE'. They offer: B04, B08, NDVI"):
        build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(layers="NDRE"))


@pytest.mark.parametrize(
    ("fault", "message"),
    [("undated", "has no date"), ("cut", "Cannot read"), ("unplaced", "has no CRS")],
)
def test_a_bad_file_is_named_and_the_earlier_stack_survives(fault, message, tmp_path):
    file_per_band(tmp_path / "in")
    build_stack(tmp_path / "in", tmp_path / "s.tif")
    before = (tmp_path / "s.tif").read_bytes()
    path = tmp_path / "in" / ("odd_B04.tif" if fault == "undated" else "odd_20250601_B04.tif")
    write_raster(path, flat(500, 300), "uint16", **({"crs": None} if fault == "unplaced" else {}))
    if fault == "cut":
        path.write_bytes(path.read_bytes()[:90_000])
    with pytest.raises(InputError, match=message) as caught:
        build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(min_clear=0))
    assert path.name in str(caught.value)
    assert (tmp_path / "s.tif").read_bytes() == before
    assert sorted(p.name for p in tmp_path.iterdir()) == ["in", "s.tif"]


def test_an_input_is_never_overwritten(tmp_path):
    file_per_band(tmp_path)
    with pytest.raises(InputError, match="also an input"):
        build_stack(tmp_path, tmp_path / "20250412_B4.tif")


def test_a_newer_format_is_refused(tmp_path):
    write_raster(tmp_path / "s.tif", flat(1), tags={"FIELD_DELINEATION_FORMAT": "2"})
    with pytest.raises(InputError, match="newer"):
        open_stack(tmp_path / "s.tif")


def test_tiles_named_in_another_script_are_both_kept(tmp_path):
    for name, east in (("西", 0), ("東", 80)):
        write_raster(tmp_path / f"in/{name}_ndvi_20250601.tif", flat(0.5), transform=at(east=east))
    (layer,) = layers_of(build_stack(tmp_path / "in", tmp_path / "s.tif").path).values()
    assert layer == pytest.approx(np.full((8, 16), 0.5))


def test_only_a_files_own_folder_can_date_it(tmp_path):
    write_raster(tmp_path / "in/2025/06/12/ndvi.tif", flat(0.5))
    assert build_stack(tmp_path / "in", tmp_path / "s.tif").kept == (date(2025, 6, 12),)
    write_raster(tmp_path / "backup 2026-01-05/images/ndvi.tif", flat(0.5))
    with pytest.raises(InputError, match="has no date"):
        build_stack(tmp_path / "backup 2026-01-05/images", tmp_path / "s.tif")


@pytest.mark.parametrize("units", [{"scale": 1}, {"scale": 1e-4, "offset": -1000}])
def test_units_that_cannot_be_right_are_refused(units, tmp_path):
    write_raster(tmp_path / "in/20250601_B04.tif", flat(1500), "uint16")
    with pytest.raises(InputError, match="B04 of 2025-06-01 comes to about"):
        build_stack(tmp_path / "in", tmp_path / "s.tif", StackSettings(**units))
    assert not (tmp_path / "s.tif").exists()
