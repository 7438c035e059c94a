"""The usual recipe, written plainly: the peer that the speed benchmark runs beside ours."""

from collections.abc import Callable
from pathlib import Path

import geopandas
import numpy as np
import rasterio
from rasterio.features import shapes
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from skimage.segmentation import felzenszwalb
from sklearn.decomposition import PCA

from scripts.vectors import read_layer, write_layer


def read_series(path: Path) -> tuple[np.ndarray, dict]:
    with rasterio.open(path) as file:
        values = file.read(masked=True).astype(np.float32).filled(np.nan) * np.float32(
            file.scales[0]
        )
        return np.moveaxis(values, 0, -1), file.profile


def segment(series: np.ndarray) -> np.ndarray:
    """Median fill, four principal components stretched to 0..1, then Felzenszwalb."""
    table = series.reshape(-1, series.shape[-1])
    table = np.where(np.isnan(table), np.nanmedian(table, axis=0), table)
    scores = PCA(min(4, table.shape[1])).fit_transform(table)
    scores = (scores - scores.min(0)) / np.ptp(scores, axis=0)
    return felzenszwalb(scores.reshape(*series.shape[:2], -1), scale=200, sigma=1, min_size=50)


def polygons(labels: np.ndarray, profile: dict) -> geopandas.GeoDataFrame:
    traced = shapes(labels.astype(np.int32), transform=profile["transform"])
    features = [{"geometry": shape, "properties": {"segment": label}} for shape, label in traced]
    frame = geopandas.GeoDataFrame.from_features(features, profile["crs"]).dissolve("segment")
    smooth = frame.simplify(profile["transform"].a)
    return frame.assign(area=frame.area, compactness=4 * np.pi * smooth.area / smooth.length**2)


def merge(labels: np.ndarray, series: np.ndarray, threshold: float = 0.05) -> np.ndarray:
    """Join all neighbours whose first profiles are alike, which lets merges chain."""
    count = labels.max() + 1
    profiles = np.array([np.nanmean(series[labels == label], axis=0) for label in range(count)])
    sides = np.hstack([[a[:-1].ravel(), a[1:].ravel()] for a in (labels, labels.T)])
    first, second = np.unique(sides[:, sides[0] != sides[1]], axis=1)
    alike = np.nanmean(np.abs(profiles[first] - profiles[second]), axis=1) < threshold
    graph = coo_array((np.ones(alike.sum()), (first[alike], second[alike])), (count, count))
    return connected_components(graph, directed=False)[1][labels]


def shares(fields: geopandas.GeoDataFrame, parcels: geopandas.GeoDataFrame) -> tuple[float, float]:
    """Return the shares of parcels matched and of fields that span two, from an overlay."""
    large = parcels[parcels.area >= 20_000][["geometry"]].reset_index(names="parcel")
    large["parcel_m2"] = large.area
    fields = fields[["geometry"]].reset_index(names="field").assign(field_m2=lambda f: f.area)
    pieces = geopandas.overlay(large, fields, keep_geom_type=True)
    of_parcel, of_field = pieces.area / pieces.parcel_m2, pieces.area / pieces.field_m2
    farmed = of_field.groupby(pieces.field).sum() >= 0.5
    spanning = (of_field >= 0.2).groupby(pieces.field).sum() >= 2
    return float((of_parcel >= 0.8).sum() / len(large)), float(spanning[farmed].mean())


def segmenting(folder: Path) -> Callable[[], geopandas.GeoDataFrame]:
    def job() -> geopandas.GeoDataFrame:
        series, profile = read_series(folder / "stack.tif")
        return polygons(segment(series), profile)

    return job


def merging(folder: Path) -> Callable[[], object]:
    """The segments are saved too, so that the plugin merges the same ones."""
    series, profile = read_series(folder / "stack.tif")
    labels = segment(series)
    write_layer(
        folder / "recipe.gpkg",
        polygons(labels, profile).geometry.to_numpy(),
        profile["crs"].to_wkt(),
    )
    return lambda: polygons(merge(labels, series), profile)


def validating(folder: Path) -> Callable[[], object]:
    layers = (read_layer(folder / f"{name}.gpkg")[0] for name in ("fields", "parcels"))
    frames = [geopandas.GeoDataFrame(geometry=x.geometries, crs=x.crs) for x in layers]
    return lambda: shares(*frames)
