"""Lists the images in a folder, in the folders below it and in its zips."""

import re
import zipfile
from pathlib import Path, PurePath, PurePosixPath

from ..errors import InputError
from ..text import tr
from .names import BROWSER_EXPORT

_SUFFIXES = {".tif", ".tiff", ".jp2", ".vrt", ".img", ".nc"}
_SIDE_FILE = re.compile(
    r"(^|[\W_])(tci|pvi|ql|quick-?_?look|preview|thumb(nail)?|browse|aot|wvp|msk)($|[\W_])", re.I
)


def files_in(source: str | Path) -> list[str]:
    """Return GDAL's names for the images, without quick-looks and side files."""
    source = Path(source)
    if not source.exists():
        raise InputError(tr("{0} does not exist.").format(source))
    if source.is_file() and source.suffix.lower() != ".zip":
        return [str(source)]
    found = []
    for path in [source] if source.is_file() else sorted(source.rglob("*")):
        if _is_hidden(path.relative_to(source)):
            continue
        if path.suffix.lower() == ".zip":
            found += [f"/vsizip/{{{path}}}/{member}" for member in _images_in_zip(path)]
        elif _is_image(path):
            found.append(str(path))
    if not found:
        raise InputError(
            tr("There are no images ({0}) in {1}.").format(", ".join(sorted(_SUFFIXES)), source)
        )
    return found


def _images_in_zip(path: Path) -> list[PurePosixPath]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = sorted(map(PurePosixPath, archive.namelist()))
    except (zipfile.BadZipFile, OSError) as error:
        raise InputError(
            tr("Cannot read {0} ({1}). Download it again, or move it away.").format(path, error)
        ) from error
    return [member for member in members if _is_image(member) and not _is_hidden(member)]


def _is_hidden(path: PurePath) -> bool:
    return any(part.startswith(".") for part in path.parts)


def _is_image(path: PurePath) -> bool:
    # Of Copernicus Browser's exports, all but the raw bands are coloured pictures.
    picture = BROWSER_EXPORT.match(path.name) and "raw" not in path.name.lower()
    side_file = _SIDE_FILE.search(path.stem) or "QI_DATA" in path.parts
    return path.suffix.lower() in _SUFFIXES and not (picture or side_file)
