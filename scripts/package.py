"""Builds the plugin's zip, and installs it in a QGIS profile."""

import argparse
import compileall
import os
import shutil
import sys
import zipfile
from pathlib import Path

from qgis.PyQt.QtCore import QSettings

from .translations import CATALOGUES, compiled

ROOT = Path(__file__).parents[1]
NAME = "field_delineation"


def build_zip(target: Path = ROOT / "dist" / f"{NAME}.zip") -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted([*(ROOT / NAME).rglob("*.py"), *(ROOT / NAME / "assets").rglob("*.*")]):
            archive.write(path, path.relative_to(ROOT))
        for name in ("metadata.txt", "LICENSE"):
            archive.write(ROOT / name, f"{NAME}/{name}")
        for catalogue in CATALOGUES:
            archive.writestr(f"{NAME}/i18n/{catalogue.stem}.qm", compiled(catalogue))
    return target


def install(archive: Path, profile: Path) -> Path:
    """Unpack the zip in a profile, and switch the plugin on there."""
    plugins = profile / "python" / "plugins"
    if (plugins / NAME).is_symlink():
        (plugins / NAME).unlink()
    shutil.rmtree(plugins / NAME, ignore_errors=True)
    shutil.unpack_archive(archive, plugins)
    # As after any start but the first.
    compileall.compile_dir(plugins / NAME, quiet=1)
    configure(profile, {f"PythonPlugins/{NAME}": True})
    return plugins / NAME


def configure(profile: Path, values: dict[str, object]) -> None:
    maker = "qgis.org" if sys.platform == "darwin" else "QGIS"
    settings = QSettings(str(profile / maker / "QGIS3.ini"), QSettings.Format.IniFormat)
    for key, value in values.items():
        settings.setValue(key, value)
    settings.sync()


def default_profile() -> Path:
    folders = {
        "win32": os.environ.get("APPDATA"),
        "darwin": Path.home() / "Library" / "Application Support",
    }
    data = (
        folders.get(sys.platform) or os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    )
    return Path(data) / "QGIS" / "QGIS3" / "profiles" / "default"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--install", nargs="?", type=Path, const=default_profile(), metavar="PROFILE"
    )
    profile = parser.parse_args().install
    print(f"Built {(archive := build_zip())}")
    if profile:
        print(f"Installed in {install(archive, profile)}. Restart QGIS to load it.")
