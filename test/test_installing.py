"""Installing, for real. These tests download packages, and so run by `make test-install`."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from field_delineation.core.api import segment_fields
from field_delineation.dependencies import PACKAGES, Finding, Platform
from scripts.headless import QgisProcess
from scripts.package import ROOT
from scripts.vectors import read_layer, write_layer

pytestmark = pytest.mark.downloads
WINDOWS = Platform("win32", "C:/OSGeo4W/apps/Python312", "3.12", "win-amd64", False, "1.26.4")
LACKING = [
    Finding(module, None, "missing")
    for module in ("rasterio", "skimage", "sklearn", "onnx", "onnxruntime")
]


def call(*command, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def arguments(command):
    return [sys.executable, *shlex.split(command)[1:]]


@pytest.mark.parametrize("numpy", ["1.26.4", "2.2.6"])
def test_the_windows_commands_resolve_and_leave_numpy_alone(numpy, tmp_path):
    broken = Finding("onnxruntime", "1.22.0", "broken", "advice", broken=True)
    faulty = [*LACKING[:-1], broken] if numpy < "2" else LACKING
    download, install = replace(WINDOWS, numpy=numpy).offline_commands(faulty)
    call(*arguments(download), cwd=tmp_path)
    as_windows = [
        "--platform",
        "win_amd64",
        "--python-version",
        "3.12",
        "--target",
        "t",
        "--dry-run",
    ]
    offline = [word for word in arguments(install) if word != "--user"]
    plan = json.loads(call(*offline, *as_windows, "--quiet", "--report", "-", cwd=tmp_path))
    versions = {
        entry["metadata"]["name"]: entry["metadata"]["version"] for entry in plan["install"]
    }
    assert versions["numpy"] == numpy
    assert {PACKAGES[finding.module][0] for finding in faulty} <= set(versions)
    assert versions["onnxruntime"].startswith("1.20") == (broken in faulty)


def test_rasterio_and_onnxruntime_from_pip_beside_the_gdal_and_proj_of_qgis(season, tmp_path):
    call(
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--target",
        tmp_path / "pip",
        "rasterio",
        "onnxruntime",
    )
    mixed = QgisProcess(tmp_path / "profile")
    mixed.environment["PYTHONPATH"] = (
        f"{tmp_path / 'pip'}:{mixed.environment.get('PYTHONPATH', '')}"
    )
    # Python leaves a cache of what it imports, which shows whose packages were used.
    mixed.environment |= {
        "PYTHONPYCACHEPREFIX": str(tmp_path / "loaded"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    made = mixed.run(
        "areatofields", FOLDER=season.images, stack=tmp_path / "s.tif", fields=tmp_path / "f.gpkg"
    )
    assert {"rasterio", "onnxruntime"} <= {
        path.name for path in (tmp_path / "loaded").glob("**/pip/*")
    }
    assert len(read_layer(made["fields"])[0]) == pytest.approx(
        len(segment_fields(season.stack)), abs=2
    )
    dutch = write_layer(
        tmp_path / "rd.gpkg", season.truth.to_crs("EPSG:28992").geometries, "EPSG:28992"
    )
    assert mixed.run("validateagainstparcels", INPUT=made["fields"], PARCELS=dutch)["PQ"] > 0.75
    assert mixed.run("exportfiboa", INPUT=made["fields"], OUTPUT=tmp_path / "f.parquet")


def test_the_core_installs_from_a_wheel_and_from_git_and_needs_no_qgis(season, tmp_path):
    (example,) = re.findall(
        r"```python\n(from field_delineation.*?build_stack.*?)```",
        (ROOT / "docs/python.md").read_text(),
        re.S,
    )[:1]
    assert len(example.strip().splitlines()) <= 10
    source, clean = tmp_path / "source", {"PATH": "/usr/bin:/bin"}
    shutil.copytree(
        ROOT / "field_delineation",
        source / "field_delineation",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "all"],
    ):
        call("git", *step, cwd=source)
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path / "dist", source)
    call(sys.executable, "-m", "venv", tmp_path / "venv", env=clean)
    python, pip = tmp_path / "venv/bin/python", {**os.environ, "PYTHONPATH": ""}
    (tmp_path / "images").symlink_to(season.images)
    for origin in (*(tmp_path / "dist").glob("*.whl"), f"git+{source.as_uri()}"):
        call(python, "-m", "pip", "uninstall", "-y", "field-delineation", env=pip)
        call(python, "-m", "pip", "install", origin, env=pip)
        check = "\nimport importlib.util; assert not importlib.util.find_spec('qgis')"
        call(python, "-c", example + check, cwd=tmp_path, env=clean)
        assert len(read_layer(tmp_path / "fields.geojson")[0]) > 50
        (tmp_path / "fields.geojson").unlink()
