"""Says which packages are missing from QGIS's Python, without importing any."""

import re
import sys
from collections.abc import Iterable
from importlib import metadata, util
from pathlib import Path

# Module, then its name at pip and the oldest version that works.
PACKAGES = {
    "numpy": ("numpy", "1.24"),
    "scipy": ("scipy", "1.10"),
    "shapely": ("shapely", "2.0"),
    "rasterio": ("rasterio", "1.4"),
    "skimage": ("scikit-image", "0.20"),
    "sklearn": ("scikit-learn", "1.2"),
    "onnx": ("onnx", "1.14"),
    "onnxruntime": ("onnxruntime", "1.16"),
}
GEOMETRY = ("numpy", "shapely", "rasterio")
IMAGERY = (*GEOMETRY, "scipy")


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:2]]


def _installed(name: str) -> str | None:
    return next((found.version for found in metadata.distributions(name=name)), None)


def complaint(modules: Iterable[str]) -> str:
    """Return what is missing or too old and how to install it, or nothing if all is there."""
    if sys.version_info < (3, 10):  # noqa: UP036
        return "Field Delineation needs a QGIS with Python 3.10 or later, such as conda-forge's."
    faults, wanted = [], {}
    for module in modules:
        name, oldest = PACKAGES[module]
        version = _installed(name)
        if util.find_spec(module) is None:
            faults.append(f"{name} is missing")
        elif version and _numbers(version) < _numbers(oldest):
            faults.append(f"{name} {version} is older than {oldest}")
        else:
            continue
        wanted[name] = f'"{name}>={oldest}"'
    return f"In QGIS's Python, {', '.join(faults)}. {_remedy(wanted)}" if faults else ""


def _remedy(wanted: dict[str, str]) -> str:
    packages = " ".join(wanted.values())
    if (Path(sys.prefix) / "conda-meta").is_dir():
        return f'Run: conda install -p "{sys.prefix}" -c conda-forge {packages}'
    # QGIS is compiled against its own numpy, which pip must not swap for another.
    if "numpy" not in wanted and (numpy := _installed("numpy")):
        packages += f" numpy=={numpy}"
    if sys.platform == "win32":
        return f"Run in the OSGeo4W Shell: python -m pip install --user {packages}"
    if sys.platform == "darwin":
        python = f'"{Path(sys.prefix) / "bin" / "python3"}" -m pip install --user'
    else:
        python = "python3 -m pip install --user --break-system-packages"
    return f"Run in a terminal: {python} {packages}"
