"""Files from Copernicus Browser, Earth Engine and Sentinel-1, as they come."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from field_delineation.core.api import InputError, StackSettings, build_stack

from .helpers import at, flat, layers_of, write_raster
from .products import save_safe


@pytest.mark.parametrize(("dtype", "stored"), [("float32", 0.2), ("uint16", 13_107), ("uint8", 51)])
@pytest.mark.parametrize(
    "span", ["2024-10-03-00_00_2024-10-03-23_59", "2024-09-28-00:00_2024-10-03-23:59"]
)
def test_copernicus_browser(dtype, stored, span, tmp_path):
    mask = flat(1)
    mask[0] = 0
    write_raster(tmp_path / f"in/{span}_Sentinel-2_L2A_B04_(Raw).tiff", [flat(stored), mask], dtype)
    write_raster(tmp_path / f"in/{span}_Sentinel-2_L2A_True_color.tiff", [flat(9)] * 3, "uint8")
    archive = shutil.make_archive(str(tmp_path / "Browser_images"), "zip", tmp_path / "in")
    for source in (tmp_path / "in", archive):
        layers = layers_of(build_stack(source, tmp_path / "s.tif").path)
        assert list(layers) == ["2024-10-03_B04"]
        assert layers["2024-10-03_B04"] == pytest.approx(np.where(mask, 0.2, np.nan), nan_ok=True)


def test_earth_engine_in_parts(tmp_path):
    names = ["B4", "B8A", "AOT", "SCL", "TCI_R", "MSK_CLDPRB", "QA60"]
    for column in (0, 8):
        bands = [flat(v) for v in (500 + column, 3000, 90, 4, 200, 3, 1024)]
        path = tmp_path / f"in/s2_2023-06-01-0000000000-{column:010}.tif"
        write_raster(path, bands, "uint16", names, at(east=10 * column))
    layers = layers_of(build_stack(tmp_path / "in", tmp_path / "s.tif").path)
    assert list(layers) == ["2023-06-01_B04", "2023-06-01_B8A"]
    assert layers["2023-06-01_B04"][0] == pytest.approx([0.05] * 8 + [0.0508] * 8)


def test_earth_engine_with_a_whole_collection_in_one_file(tmp_path):
    west = np.indices((8, 8))[1] < 4
    images = {
        "20230601T103021_20230601T104000_T31UFU": west,
        "20230601T103021_20230601T104000_T31UGU": ~west,
    }
    names = [f"{image}_{band}" for image in images for band in ("B4", "SCL", "TCI_B")]
    bands = [seen * value for seen in images.values() for value in (0.05, 4, 99)]
    layers = layers_of(
        build_stack(write_raster(tmp_path / "all.tif", bands, names=names), tmp_path / "s.tif").path
    )
    assert list(layers) == ["2023-06-01_B04"]
    assert layers["2023-06-01_B04"] == pytest.approx(0.05)


def test_radar_as_power_or_in_decibels(tmp_path):
    write_raster(tmp_path / "in/S1A_20250601_VV.tif", flat(0.1))
    write_raster(tmp_path / "in/S1A_20250613_VV.tif", flat(-10))
    write_raster(tmp_path / "in/ndvi_20250601.tif", flat(0.5))
    layers = layers_of(build_stack(tmp_path / "in", tmp_path / "s.tif").path)
    assert {name: values[0, 0] for name, values in layers.items()} == pytest.approx(
        {"2025-06-01_NDVI": 0.5, "2025-06-01_VV": -10, "2025-06-13_VV": -10}
    )


def test_a_bright_image_out_of_its_product_is_not_guessed_at(takes, tmp_path):
    take = replace(takes[3], numbers={"B04": flat(2500, 96).astype("uint16")})
    (image,) = save_safe(take, tmp_path / "product").rglob("T*.jp2")
    assert layers_of(build_stack([image], tmp_path / "s.tif").path)[
        f"{take.day}_B04"
    ] == pytest.approx(0.25)
    loose = shutil.copy(image, tmp_path)
    with pytest.raises(InputError, match="do not show whether they hold the offset"):
        build_stack([loose], tmp_path / "s.tif")
    build_stack([loose], tmp_path / "s.tif", StackSettings(scale=1e-4, offset=-0.1))
    assert layers_of(tmp_path / "s.tif")[f"{take.day}_B04"] == pytest.approx(0.25)


def test_a_cut_off_zip_and_level_1c_are_named(takes, tmp_path):
    root = save_safe(takes[0], tmp_path / "in")
    root.rename(root.with_name(root.name.replace("MSIL2A", "MSIL1C")))
    with pytest.raises(InputError, match="MSIL1C.* is Level-1C"):
        build_stack(tmp_path / "in", tmp_path / "s.tif")
    (tmp_path / "in" / "half.zip").write_bytes(b"PK\x03\x04")
    with pytest.raises(InputError, match="Cannot read .*half.zip"):
        build_stack(tmp_path / "in", tmp_path / "s.tif")
