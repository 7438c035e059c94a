"""The other tools, doing the same work from the same files."""

import shutil
import subprocess
from pathlib import Path

import numpy as np
import rasterio
from osgeo import gdal
from rasterio.features import rasterize
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold, cross_val_predict

from field_delineation.core.raster import BLOCK
from scripts.vectors import read_layer

# The system's own programs must not see the libraries of QGIS's environment.
_SYSTEM = {"PATH": "/usr/bin:/bin"}
_GRASS = """r.in.gdal input=filled.tif output=season
g.region raster=season.1
i.segment group=season output=segments threshold=0.03 minsize=25 memory=4000
r.to.vect -s input=segments output=segments type=area
v.out.ogr --overwrite input=segments output=grass.gpkg"""


def installed(program: str) -> bool:
    return shutil.which(program, path=_SYSTEM["PATH"]) is not None


def orfeo(folder: Path) -> None:
    (folder / "orfeo.gpkg").unlink(missing_ok=True)
    # The most accurate of seven settings on the smallest scene.
    options = "-filter meanshift -filter.meanshift.ranger 3000 -filter.meanshift.minsize 25"
    _call(
        f"otbcli_Segmentation -in filled.tif {options} -mode vector -mode.vector.out "
        "orfeo.gpkg".split(),
        folder,
    )


def grass(folder: Path) -> None:
    _call(["grass", "--tmp-location", "filled.tif", "--exec", "sh", "-ec", _GRASS], folder)


def _call(command: list[str], folder: Path) -> None:
    subprocess.run(
        command, cwd=folder, env={**_SYSTEM, "HOME": str(folder)}, check=True, capture_output=True
    )


def copy_into_one_file(folder: Path) -> None:
    """One GDAL thread copies the images into the stack's format."""
    images = sorted(map(str, (folder / "images").iterdir()))
    options = (
        f"TILED=YES BLOCKXSIZE={BLOCK} BLOCKYSIZE={BLOCK} INTERLEAVE=BAND COMPRESS=DEFLATE "
        "ZLEVEL=1 PREDICTOR=2"
    )
    with gdal.BuildVRT("", images, separate=True) as joined:
        gdal.Translate(str(folder / "copy.tif"), joined, creationOptions=options.split()).Close()


def train_forest(folder: Path, measured: bool = True) -> RandomForestClassifier:
    """Train scikit-learn's forest on the survey's pixels, and cross-validate it by field."""
    survey, rows = read_layer(folder / "survey.gpkg")
    with rasterio.open(folder / "filled.tif") as file:
        numbered = zip(survey.geometries, range(len(rows)), strict=True)
        field = rasterize(numbered, file.shape, -1, transform=file.transform, dtype="int32")
        pixels = np.column_stack([file.read(band)[field >= 0] for band in file.indexes])
    field = field[field >= 0]
    label = np.unique([row["sown"] for row in rows], return_inverse=True)[1][field]
    forest = RandomForestClassifier(n_jobs=-1, random_state=0)
    if measured:
        cross_val_predict(forest, pixels, label, groups=field, cv=GroupKFold(5))
    return forest.fit(pixels, label)


def apply_forest(forest: RandomForestClassifier, folder: Path) -> None:
    with rasterio.open(folder / "filled.tif") as file:
        profile = {**file.profile, "count": 1, "dtype": "uint8", "nodata": None}
        with rasterio.open(folder / "forest.tif", "w", **profile) as out:
            for top in range(0, file.height, 512):
                rows = ((top, min(top + 512, file.height)), (0, file.width))
                values = file.read(window=rows)
                classes = forest.predict(values.reshape(len(values), -1).T)
                out.write(classes.reshape(1, *values.shape[1:]).astype("uint8"), window=rows)
