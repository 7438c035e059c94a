"""The built zip, as `qgis_process` runs it."""

import configparser
import re
import subprocess
import sys
import zipfile

import pytest

from scripts.package import ROOT, build_zip


def test_the_zip_has_one_folder_with_all_that_qgis_needs(tmp_path):
    with zipfile.ZipFile(build_zip(tmp_path / "plugin.zip")) as archive:
        names = archive.namelist()
        metadata = configparser.ConfigParser()
        metadata.read_string(archive.read("field_delineation/metadata.txt").decode())
    assert all(
        name.startswith("field_delineation/") and "__pycache__" not in name for name in names
    )
    needed = {"__init__.py", "LICENSE", metadata["general"]["icon"]}
    assert {f"field_delineation/{name}" for name in needed} <= set(names)
    assert f'version = "{metadata["general"]["version"]}"' in (ROOT / "pyproject.toml").read_text()


def test_the_resource_file_lists_the_assets():
    listed = re.findall("<file>(.*)</file>", (ROOT / "resources.qrc").read_text())
    assert {ROOT / name for name in listed} == set((ROOT / "field_delineation/assets").rglob("*.*"))


@pytest.mark.parametrize(
    ("module", "absent"),
    [
        ("provider", ["numpy", "scipy", "shapely", "rasterio", "skimage", "onnxruntime"]),
        ("core.api", ["qgis", "PyQt5", "osgeo", "skimage", "onnxruntime"]),
        ("core.segment.network", ["qgis", "osgeo", "skimage", "torch"]),
        ("core.classify.apply", ["qgis", "osgeo", "onnx", "sklearn", "torch"]),
        ("core.crops", ["qgis", "osgeo", "sklearn", "torch"]),
        ("core.validate.score", ["scipy"]),
        ("core.segment.sieve", ["scipy"]),
    ],
)
def test_modules_load_without_the_packages_they_do_not_need(module, absent):
    hide = f"import sys; sys.modules.update(dict.fromkeys({absent}))"
    code = f"{hide}; import field_delineation.{module}"
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


def test_bad_input_gives_a_message_and_no_traceback(qgis_process, tmp_path):
    done = qgis_process.call(
        "run",
        "field_delineation:buildtemporalstack",
        "--",
        f"FOLDER={tmp_path}",
        f"OUTPUT={tmp_path}/s.tif",
    )
    assert done.returncode != 0
    assert "There are no images" in done.stderr
    assert "Traceback" not in done.stderr + done.stdout
