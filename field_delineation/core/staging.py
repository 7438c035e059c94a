"""Writes files so that a failed or stopped run leaves what was there before."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError
from .text import tr

# Statistics, overviews and indexes of the old file would describe the new one wrongly.
_STALE_ENDINGS = (".aux.xml", ".ovr", ".msk")
_STALE_SUFFIXES = {".shp": (".qix", ".sbn", ".sbx", ".qpj")}


@contextmanager
def scratch_beside(target: Path) -> Iterator[Path]:
    """Yield a hidden folder on the target's disk, and remove it afterwards."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            prefix=".unfinished-", dir=target.parent, ignore_cleanup_errors=True
        ) as folder:
            yield Path(folder)
    except OSError as error:
        raise InputError(
            tr(
                "Cannot write {0}: {1}. Check that the disk has room, that the folder is writable "
                "and that no other program holds the file."
            ).format(target, error.strerror or error)
        ) from error


def commit(draft: Path, target: Path) -> None:
    """Move a finished file, with the side files in its folder, into place."""
    stale = [Path(f"{target}{ending}") for ending in _STALE_ENDINGS]
    stale += [target.with_suffix(s) for s in _STALE_SUFFIXES.get(target.suffix.lower(), ())]
    for path in stale:
        path.unlink(missing_ok=True)
    for path in sorted(draft.parent.iterdir(), key=lambda path: path == draft):
        path.replace(target.with_name(path.name))


@contextmanager
def staged(target: str | Path) -> Iterator[Path]:
    """Yield a path to write to, which replaces the target only if the block succeeds."""
    target = Path(target)
    with scratch_beside(target) as folder:
        yield folder / target.name
        commit(folder / target.name, target)


def refuse_overwriting(target: str | Path, inputs: Iterable[str]) -> None:
    if Path(target).exists() and any(Path(p).exists() and Path(p).samefile(target) for p in inputs):
        raise InputError(
            tr("The output {0} is also an input. Choose another name for it.").format(target)
        )
