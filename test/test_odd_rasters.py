"""Rasters as people really save them."""

import numpy as np
import pytest
import rasterio
import shapely
from qgis.core import QgsRasterLayer, QgsRasterRange
from rasterio.enums import ColorInterp

from field_delineation.core import crops
from field_delineation.core.api import segment_fields, validate
from field_delineation.core.segment.network import MODEL
from scripts.vectors import read_layer

from .crop_fixtures import farmland
from .helpers import assert_same_stack, box, flat, layers_of, process, write_raster

FORMS = ["0", "declared 0", "-9999", "nan", "mask", "alpha"]


def with_hole(path, values, names, form, hole):
    """Save reflectance or an index with one part marked as nodata, in one of the usual ways."""
    values, valid = np.nan_to_num(values, nan=0.4), np.full(values.shape[1:], 255)
    values[(..., *hole)] = {"mask": 0.5, "alpha": 0.5}.get(form) or float(form.split()[-1])
    valid[hole] = 0
    if form == "alpha":
        colours = [ColorInterp.undefined] * len(names) + [ColorInterp.alpha]
        return write_raster(path, [*values, valid], names=[*names, ""], colorinterp=colours)
    write_raster(path, values, names=names, nodata=0 if "declared" in form else None)
    if form == "mask":
        with rasterio.open(path, "r+") as file:
            file.write_mask(valid.astype("uint8"))
    return path


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    land = farmland(folder / "s.tif")
    crops.train_model(land.path, land.survey()).save(folder / "m.onnx")
    return land, folder / "m.onnx"


@pytest.mark.parametrize("form", FORMS)
def test_no_field_and_no_crop_in_nodata(form, door, ndvi, model, tmp_path):
    hole = slice(10, 30), slice(20, 44)
    fields = door.segment(with_hole(tmp_path / "ndvi.tif", ndvi[1], ndvi[0], form, hole))[0]
    assert len(fields) > 30
    assert shapely.union_all(fields.geometries).intersection(box(200, 100, 440, 300)).area == 0
    layers = layers_of(model[0].path)
    holed = with_hole(
        tmp_path / "bands.tif", np.array(list(layers.values())), list(layers), form, hole
    )
    mapped = np.isfinite(layers_of(door.classify(holed, model[1]))["crop"])
    assert not mapped[hole].any()
    assert (~mapped).sum() == 20 * 24


def test_nodata_from_the_layers_properties_is_no_field(qgis, ndvi, tmp_path):
    layer = QgsRasterLayer(str(with_hole(tmp_path / "s.tif", ndvi[1], ndvi[0], "7", np.s_[:80, :])))
    for band in range(layer.bandCount()):
        layer.dataProvider().setUserNoDataValue(band + 1, [QgsRasterRange(7, 7)])
    fields = read_layer(
        process("segmentfields", INPUT=layer, OUTPUT=tmp_path / "f.gpkg")["OUTPUT"]
    )[0]
    assert shapely.union_all(fields.geometries).within(box(0, 800, 1600, 1600))


def test_a_date_of_nothing_but_cloud_changes_little(door, ndvi, tmp_path):
    names, values = ndvi
    usual = segment_fields(write_raster(tmp_path / "usual.tif", values, names=names))
    cloud = write_raster(
        tmp_path / "images" / "s.tif",
        [*values, values[0] * np.nan],
        names=[*names, "2025-12-01_NDVI"],
    )
    assert validate(door.segment(cloud)[0], usual).figures["pq"] > 0.93
    assert list(layers_of(door.stack(cloud.parent))) == names


@pytest.mark.parametrize("side", [1, 3, 40])
def test_a_constant_or_tiny_raster(side, door, tmp_path):
    write_raster(tmp_path / "images" / "NDVI_20250601.tif", flat(0.5, side))
    stack = door.stack(tmp_path / "images")
    assert layers_of(stack)["2025-06-01_NDVI"].tolist() == flat(0.5, side).tolist()
    assert sum(door.segment(stack)[1]) <= side**2 / 100


def test_an_untidy_folder_gives_the_clean_stack(door, tmp_path):
    bands = ["B02", "B04", "B08", "B8A", "B11", "B12"]
    stored = np.random.default_rng(0).integers(100, 6000, (2, len(bands), 8, 8))
    untidy = tmp_path / 'l\'été "25" ; a b'
    for day, image in zip(("20250601", "20250701"), stored, strict=True):
        write_raster(tmp_path / "clean" / f"{day}.tif", image, "uint16", bands)
    for name, band in sorted(zip(bands, stored[0], strict=True), key=lambda pair: pair[0]):
        write_raster(untidy / f"s2_20250601_{name.lower()}.TIF", band / 10_000)
    order = np.argsort(bands)
    write_raster(
        untidy / "Juillet" / "S2_20250701.tiff",
        stored[1][order],
        "uint16",
        [bands[i].lower() for i in order],
    )
    write_raster(untidy / "s2_20250601_TCI.tif", [flat(9)] * 3, "uint8")
    for name in (
        "s2_20250601_b02.TIF.aux.xml",
        "._s2_20250601_b02.TIF",
        "preview.jpg",
        "Thumbs.db",
    ):
        (untidy / name).write_text("<PAMDataset/>")
    assert_same_stack(layers_of(door.stack(untidy)), layers_of(door.stack(tmp_path / "clean")))


def test_an_index_in_bytes_gives_the_same_fields(door, ndvi, tmp_path):
    names, values = ndvi
    stored = np.nan_to_num(values * 100 + 100.5, nan=255).astype("uint8")
    usual = write_raster(
        tmp_path / "a.tif",
        np.where(stored == 255, np.nan, stored / 100 - 1),
        names=names,
        nodata=-9999,
    )
    as_bytes = write_raster(tmp_path / "b.tif", stored, "uint8", names, nodata=255)
    assert validate(door.segment(as_bytes)[0], segment_fields(usual)).figures["pq"] > 0.99


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("june_B04.tif", "has no date"),
        ("03-04-2025_B04.tif", "2025-03-04 or 2025-04-03"),
        ("cut_20250701_B04.tif", "cut off"),
    ],
)
def test_a_bad_file_is_named(name, cause, door, tmp_path):
    noise = np.random.default_rng(0).random((64, 64))
    write_raster(tmp_path / "images" / "20250601_B04.tif", noise)
    bad = write_raster(tmp_path / "images" / name, noise)
    if cause == "cut off":
        bad.write_bytes(bad.read_bytes()[:9000])
    with pytest.raises(door.refusal, match=cause) as caught:
        door.stack(tmp_path / "images")
    assert name in str(caught.value)
    assert "Traceback" not in str(caught.value)


def test_a_raster_without_a_crs_is_named(door, tmp_path):
    with pytest.raises(door.refusal, match="nowhere.tif has no CRS"):
        door.segment(write_raster(tmp_path / "nowhere.tif", flat(0.5), crs=None))


def test_a_model_that_is_not_ours_or_is_newer(door, model, tmp_path):
    land, path = model
    (tmp_path / "newer.onnx").write_bytes(path.read_bytes().replace(b'"format": 1', b'"format": 9'))
    with pytest.raises(door.refusal, match="newer.onnx was made by a newer"):
        door.classify(land.path, tmp_path / "newer.onnx")
    with pytest.raises(door.refusal, match="boundary_network.onnx is not a crop model"):
        door.classify(land.path, MODEL)
