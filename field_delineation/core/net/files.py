"""Remote files that GDAL reads by range, through the client and the cache."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import rasterio
from rasterio.errors import RasterioError

from ..grid import Window
from ..raster import tile_spans
from ..text import tr
from .cache import CHUNK, Cache
from .client import Client
from .messages import NoAnswerError, Request, ServiceError, public

# rasterio changes GDAL's table of file systems for each file that it opens this way, which is not
# safe while another thread looks a file up. So threads take turns, but for their waits for bytes.
_IN_GDAL = Lock()
_FETCHING: WeakValueDictionary[str, Any] = WeakValueDictionary()
# A catalogue's file could otherwise be a VRT that points at the user's own files.
_DRIVERS = {b"II": "GTiff", b"MM": "GTiff", b"\0\0": "JP2OpenJPEG"}
_LARGEST_REQUEST = 16 * 2**20


class UnreadableError(ServiceError):
    def __init__(self, scene: str, reason: str, may_pass: bool = False) -> None:
        super().__init__(scene, reason, may_pass)
        self.scene, self.reason, self.may_pass = scene, reason, may_pass


@dataclass(frozen=True, repr=False)
class RemoteFile:
    url: str
    scene: str
    version: str
    """Changes when the file at the address does."""
    client: Client
    cache: Cache

    @property
    def key(self) -> str:
        unsigned = public(self.url) if "sig=" in self.url.lower() else self.url
        return sha256(f"{unsigned} {self.version}".encode()).hexdigest()

    def chunks(self, first: int, last: int) -> tuple[int, dict[int, bytes]]:
        """Return the file's size and these chunks, asking only for those that the cache lacks."""
        with _FETCHING.setdefault(self.key, Lock()):
            size, found = self.cache.get(self.key, first, last)
            while missing := [n for n in range(first, last + 1) if n not in found]:
                end = next((n for n in range(missing[0], last + 1) if n in found), last + 1)
                size, fetched = self.download(missing[0], end - 1)
                self.cache.put(self.key, size, fetched)
                found.update(fetched)
        return size or 0, found

    def download(self, first: int, last: int) -> tuple[int, dict[int, bytes]]:
        start, stop = first * CHUNK, (last + 1) * CHUNK
        headers = {"Range": f"bytes={start}-{stop - 1}", "Accept-Encoding": "identity"}
        response = self.client.fetch(Request(self.url, headers))
        body, size = response.body, len(response.body)
        if response.status == 206:
            stated = re.fullmatch(
                rf"bytes {start}-\d+/(\d+)", response.headers.get("content-range", "")
            )
            size = int(stated[1]) if stated else 0
            whole = len(body) == min(stop, size) - start
        else:
            # The server knows no ranges, and has sent everything.
            first, whole = 0, size > last * CHUNK and body[:2] in _DRIVERS
        if not (whole and body):
            raise ServiceError(
                tr("{0} did not send the part of an image that was asked for.").format(
                    public(self.url)
                )
            )
        return size, {
            first + i: body[at : at + CHUNK] for i, at in enumerate(range(0, len(body), CHUNK))
        }

    @contextmanager
    def dataset(self, window: Window | None) -> Iterator[Any]:
        try:
            with self._opened(window) as dataset:
                yield dataset
        except ServiceError as error:
            raise UnreadableError(
                self.scene, str(error), isinstance(error, NoAnswerError)
            ) from None
        except RasterioError:
            self.cache.drop(self.key)
            raise UnreadableError(
                self.scene, tr("{0} is damaged, or no image.").format(public(self.url))
            ) from None

    @contextmanager
    def _opened(self, window: Window | None) -> Iterator[Any]:
        size, chunks = self.chunks(0, 0)
        faults: list[Exception] = []

        def opener(path: str, mode: str = "rb") -> _Reader:
            if path != self.key:
                raise FileNotFoundError(path)
            return _Reader(self, size, chunks, faults)

        # With threads of its own GDAL can turn a failed read into blank pixels.
        options = {
            "GDAL_DISABLE_READDIR_ON_OPEN": "EMPTY_DIR",
            "GDAL_NUM_THREADS": "1",
            "GDAL_PAM_ENABLED": "NO",
        }
        try:
            with (
                _IN_GDAL,
                rasterio.Env(**options),
                rasterio.open(
                    self.key, driver=_DRIVERS.get(chunks[0][:2], "GTiff"), opener=opener
                ) as dataset,
            ):
                if window and dataset.driver == "GTiff":
                    for start, stop in _joined(tile_spans(dataset, 1, window)):
                        opener(self.key).load(start, min(stop, size))
                yield dataset
        finally:
            if faults:
                raise faults[0]


def _joined(spans: Iterable[tuple[int, int]]) -> list[list[int]]:
    """Join tiles that lie close together in the file, to fetch them in one request."""
    runs: list[list[int]] = []
    for start, stop in sorted(spans):
        if runs and start - runs[-1][1] <= CHUNK and stop - runs[-1][0] <= _LARGEST_REQUEST:
            runs[-1][1] = stop
        else:
            runs.append([start, stop])
    return runs


class _Reader(io.RawIOBase):
    """No exception survives the way through GDAL, so faults are noted and raised afterwards."""

    def __init__(
        self, file: RemoteFile, size: int, chunks: dict[int, bytes], faults: list[Exception]
    ) -> None:
        self.file, self.size, self.chunks, self.faults = file, size, chunks, faults
        self.position = 0

    def tell(self) -> int:
        return self.position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = offset + (0, self.position, self.size)[whence]
        return self.position

    def read(self, count: int = -1) -> bytes:
        start = self.position
        stop = self.size if count < 0 else min(start + count, self.size)
        numbers = self.load(start, stop)
        if not numbers:
            return b""
        self.position = stop
        return b"".join(self.chunks[n] for n in numbers)[start % CHUNK :][: stop - start]

    def load(self, start: int, stop: int) -> range | None:
        """Get some bytes, and return the numbers of their chunks if that worked."""
        if stop <= start or self.faults:
            return None
        numbers = range(start // CHUNK, (stop - 1) // CHUNK + 1)
        if missing := [n for n in numbers if n not in self.chunks]:
            _IN_GDAL.release()
            try:
                self.chunks.update(self.file.chunks(missing[0], missing[-1])[1])
            except Exception as error:
                self.faults.append(error)
                return None
            finally:
                _IN_GDAL.acquire()
        return numbers
