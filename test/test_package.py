"""The built zip, as `qgis_process` runs it."""

import ast
import configparser
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from enum import Enum

import pytest

from field_delineation.dependencies import PACKAGES, Platform, complaint
from scripts.headless import QgisProcess
from scripts.package import ROOT, build_zip
from scripts.reference import REFERENCE, reference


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


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unpacked")
    shutil.unpack_archive(build_zip(tmp_path_factory.mktemp("zip") / "plugin.zip"), folder)
    return folder / "field_delineation"


def test_the_zip_meets_the_repositorys_rules(unpacked):
    files = [path for path in unpacked.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 25_000_000
    kinds = {".py", ".txt", "", ".onnx", ".json", ".svg", ".html", ".model3", ".qm"}
    assert {path.suffix for path in files} == kinds
    assert not any(path.name.startswith(".") or os.access(path, os.X_OK) for path in files)
    metadata = configparser.ConfigParser()
    metadata.read(unpacked / "metadata.txt")
    general = dict(metadata["general"])
    needed = (
        "name description about version qgisminimumversion author email homepage repository tracker"
    )
    assert all(general[name] for name in needed.split())
    assert (general["qgismaximumversion"], general["hasprocessingprovider"]) == ("4.99", "yes")
    assert "supportsqt6" not in general
    assert all(name in general["about"] for name, _ in PACKAGES.values())
    assert f"## {general['version']}" in (ROOT / "CHANGELOG.md").read_text()


def test_the_zip_passes_the_security_scan(unpacked):
    def scan(*command):
        return json.loads(
            subprocess.run(command, cwd=unpacked, capture_output=True, check=False).stdout
        )

    bandit = scan("bandit", "-r", ".", "-q", "-f", "json", "--ignore-nosec")
    assert bandit["metrics"]["_totals"]["loc"] > 5000
    assert [
        (found["filename"], found["line_number"], found["test_id"]) for found in bandit["results"]
    ] == []
    # Without this option it would ask services whether what it found is a live key.
    assert scan("detect-secrets", "scan", "--all-files", "--no-verify")["results"] == {}


def test_the_code_keeps_to_what_qt_6_has(unpacked):
    scoped = 0
    for path in unpacked.rglob("*.py"):
        text = path.read_text("utf-8")
        assert not re.search(r"PyQt[56]|\.exec_\(|QRegExp|QVariant|resources_rc", text), path
        nodes, known = list(ast.walk(ast.parse(text))), {}
        for node in nodes:
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("qgis."):
                known |= {
                    a.name: getattr(__import__(node.module, fromlist=[a.name]), a.name)
                    for a in node.names
                }
        for node in nodes:
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in known:
                value = getattr(known[node.value.id], node.attr)
                assert not isinstance(value, int | Enum), f"{path}:{node.lineno} needs its scope"
                scoped += isinstance(value, type)
    assert scoped > 50


def test_without_the_packages_it_loads_and_says_what_to_run(season, tmp_path):
    bare = QgisProcess(tmp_path)
    hidden = ["scipy", "shapely", "rasterio", "skimage", "sklearn", "onnx", "onnxruntime"]
    (tmp_path / "sitecustomize.py").write_text(
        "from importlib.machinery import PathFinder as finder\n"
        "find = finder.find_spec\n"
        f"finder.find_spec = lambda name, *more: None if name in {hidden} else find(name, *more)\n"
    )
    bare.environment["PYTHONPATH"] = f"{tmp_path}:{bare.environment.get('PYTHONPATH', '')}"
    assert bare.call("list").stdout.count("field_delineation:") == 13
    given = [
        f"INPUT={season.stack}",
        f"PARCELS={season.parcels}",
        "OUTPUT=a.gpkg",
        "fields_with_verdicts=b.gpkg",
    ]
    for algorithm in ("segmentfields", "stacktovalidatedfields"):
        done = bare.call("run", f"field_delineation:{algorithm}", "--", *given)
        assert re.search(
            r'rasterio is missing.*conda install .*"rasterio>=1.4".*"numpy==',
            done.stdout + done.stderr,
        )
        assert "Traceback" not in done.stdout + done.stderr


def test_a_dll_error_of_onnxruntime_is_explained(monkeypatch, tmp_path):
    fault = "DLL load failed while importing onnxruntime_pybind11_state"
    (tmp_path / "onnxruntime.py").write_text(f"raise ImportError({fault!r})")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "onnxruntime", raising=False)
    windows = Platform("win32", "C:/OSGeo4W", "3.12", "win-amd64", False, "1.26.4")
    monkeypatch.setattr(Platform, "here", lambda: windows)
    assert re.fullmatch(
        r".*onnxruntime is broken .*Visual C\+\+.*OSGeo4W Shell: python -m pip install "
        r'--only-binary :all: --user --upgrade "onnxruntime>=1.16,<1.21" "numpy==1.26.4"',
        complaint(["onnxruntime"], load=True),
    )


def test_the_reference_in_the_docs_is_todays(qgis):
    assert REFERENCE.read_text("utf-8") == reference(), "run `make docs`"
