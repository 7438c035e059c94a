"""Keeps the parts of remote files that were read, up to a limit, dropping the oldest first."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from ..errors import InputError
from ..text import tr

CHUNK = 32 * 1024
_WRITING = Lock()


@dataclass(frozen=True)
class Cache:
    folder: Path
    limit_bytes: int

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        path = self.folder / "chunks.sqlite"
        try:
            with _WRITING:
                self.folder.mkdir(parents=True, exist_ok=True)
                with closing(sqlite3.connect(path, timeout=60)) as database, database:
                    database.executescript(
                        "PRAGMA auto_vacuum = FULL; PRAGMA synchronous = OFF;"
                        "CREATE TABLE IF NOT EXISTS chunks (file, number, size, data, UNIQUE "
                        "(file, number))"
                    )
                    yield database
        except (sqlite3.Error, OSError) as error:
            raise InputError(
                tr(
                    "Cannot use the download cache {0} ({1}). Free some disk space, or delete "
                    "that file."
                ).format(path, error)
            ) from error

    def get(self, file: str, first: int, last: int) -> tuple[int | None, dict[int, bytes]]:
        """Return the file's size, if any of these chunks is there, and those that are."""
        query = "SELECT number, size, data FROM chunks WHERE file = ? AND number BETWEEN ? AND ?"
        with self._database() as database:
            rows = database.execute(query, (file, first, last)).fetchall()
        return rows[0][1] if rows else None, {number: data for number, _, data in rows}

    def put(self, file: str, size: int, chunks: Mapping[int, bytes]) -> None:
        rows = [(file, number, size, data) for number, data in chunks.items()]
        with self._database() as database:
            database.executemany("INSERT OR REPLACE INTO chunks VALUES (?, ?, ?, ?)", rows)
            oldest = "DELETE FROM chunks WHERE rowid <= (SELECT max(rowid) FROM chunks) - ?"
            database.execute(oldest, (self.limit_bytes // (CHUNK + 4096),))

    def drop(self, file: str) -> None:
        with self._database() as database:
            database.execute("DELETE FROM chunks WHERE file = ?", (file,))
