"""Says which packages QGIS's Python lacks, and how to install them."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module, metadata, util
from pathlib import Path

from .core.errors import InputError
from .core.text import tr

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
    "threadpoolctl": ("threadpoolctl", "3.0"),
}
GEOMETRY = ("numpy", "shapely", "rasterio")
IMAGERY = (*GEOMETRY, "scipy")
TRAINING = ("onnx", "threadpoolctl")
# These two load their compiled parts only when asked for them.
_COMPILED = {"scipy": "scipy.ndimage", "skimage": "skimage.segmentation"}


@dataclass(frozen=True)
class Finding:
    module: str
    version: str | None
    fault: str = ""
    """Empty if the package works."""
    advice: str = ""
    """What will help, if installing it will not."""
    broken: bool = False


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:2]]


def _installed(name: str) -> str | None:
    return next((found.version for found in metadata.distributions(name=name)), None)


def look_for(module: str, load: bool = False) -> Finding:
    """Only loading shows a broken package, and takes up to a second."""
    name, oldest = PACKAGES[module]
    version = _installed(name)
    if module not in sys.modules and util.find_spec(module) is None:
        return Finding(module, None, tr("{0} is missing").format(name))
    if version and _numbers(version) < _numbers(oldest):
        return Finding(
            module, version, tr("{0} {1} is older than {2}").format(name, version, oldest)
        )
    try:
        if load:
            import_module(_COMPILED.get(module, module))
    # A package built for another numpy fails in many ways.
    except Exception as error:
        fault = tr("{0} is broken ({1})").format(name, " ".join(str(error).split())[:200])
        return Finding(module, version, fault, _advice(module, str(error)), broken=True)
    return Finding(module, version)


def _advice(module: str, error: str) -> str:
    if module == "onnxruntime" and "DLL" in error:
        return tr(
            "From version 1.21, onnxruntime needs a newer Visual C++ runtime than the one that "
            "QGIS has "
            "loaded. Update QGIS and Microsoft's Visual C++ Redistributable, or install an earlier "
            "onnxruntime with the command below."
        )
    return ""


@dataclass(frozen=True)
class Platform:
    """QGIS's own Python, which is seldom the one that a terminal finds first."""

    system: str
    prefix: str
    python: str
    """Its version, as 3.12."""
    machine: str
    conda: bool
    numpy: str | None

    @classmethod
    def here(cls) -> "Platform":
        conda = (Path(sys.prefix) / "conda-meta").is_dir()
        version, machine = sysconfig.get_python_version(), sysconfig.get_platform()
        return cls(sys.platform, sys.prefix, version, machine, conda, _installed("numpy"))

    @property
    def where(self) -> str:
        osgeo = self.system == "win32" and not self.conda
        return tr("Run in the OSGeo4W Shell:") if osgeo else tr("Run in a terminal:")

    def command(self, faulty: Iterable[Finding]) -> str:
        """Return the command that mends them, without an administrator."""
        if self.conda:
            return f'conda install -p "{self.prefix}" -c conda-forge {self._wanted(faulty)}'
        return f"{self._pip_install(faulty)} {self._wanted(faulty)}"

    def offline_commands(self, faulty: Iterable[Finding]) -> tuple[str, str]:
        """Return one for any computer with pip and the internet, and one for this one."""
        architecture = self.machine.split("-")[-1]
        tags = {
            "win32": [f"win_{architecture}"],
            "darwin": [f"macosx_14_0_{'x86_64' if architecture == 'x86_64' else 'arm64'}"],
        }.get(self.system, [f"manylinux{v}_{architecture}" for v in ("_2_28", "_2_27", "2014")])
        target = " ".join(
            [*(f"--platform {tag}" for tag in tags), f"--python-version {self.python}"]
        )
        wanted = self._wanted(faulty)
        return (
            f"python -m pip download --only-binary :all: {target} -d wheels {wanted}",
            f"{self._pip_install(faulty)} --no-index --find-links wheels {wanted}",
        )

    def _pip_install(self, faulty: Iterable[Finding]) -> str:
        python = "python" if self.system == "win32" else f'"{self.prefix}/bin/python{self.python}"'
        # Debian asks for this even for the user's own folder, where it touches nothing of Debian's.
        outside = ["--user"] + ["--break-system-packages"] * (self.system == "linux")
        options = ["--only-binary :all:", *([] if self.conda else outside)]
        options += ["--upgrade"] * any(finding.broken for finding in faulty)
        return f"{python} -m pip install {' '.join(options)}"

    def _wanted(self, faulty: Iterable[Finding]) -> str:
        wanted = {}
        for finding in faulty:
            name, oldest = PACKAGES[finding.module]
            # To an installer a broken version is as good as any, unless it is ruled out.
            other = f",!={finding.version}" if finding.broken and finding.version else ""
            wanted[name] = f'"{name}>={oldest}{",<1.21" if finding.advice else other}"'
        # QGIS is compiled against its own numpy, which must not be swapped for another.
        if self.numpy and "numpy" not in wanted:
            wanted["numpy"] = f'"numpy=={self.numpy}"'
        return " ".join(wanted.values())


def complaint(modules: Iterable[str], load: bool = False) -> str:
    """Return what is wrong and how to mend it, or nothing if all is there."""
    faulty = [finding for module in modules if (finding := look_for(module, load)).fault]
    if not faulty:
        return ""
    here = Platform.here()
    faults = tr("In QGIS's Python, {0}.").format(", ".join(finding.fault for finding in faulty))
    advice = [finding.advice for finding in faulty if finding.advice]
    return " ".join([faults, *advice, here.where, here.command(faulty)])


def require(*modules: str) -> None:
    if message := complaint(modules, load=True):
        raise InputError(message)
