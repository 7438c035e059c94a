"""How to reach the services."""

from dataclasses import dataclass
from pathlib import Path

from ..settings import CACHE_MB
from .cache import Cache
from .client import Client, Patience, Signer
from .messages import Transport
from .signing import Login


@dataclass(frozen=True)
class Connection:
    login: Login | None = None
    cache_folder: Path = Path.home() / ".cache" / "field_delineation"
    cache_mb: float = CACHE_MB
    patience: Patience = Patience()
    transport: Transport | None = None
    """Left out, the `requests` package."""

    @property
    def cache(self) -> Cache:
        return Cache(Path(self.cache_folder), int(self.cache_mb * 2**20))

    def client(self, signer: Signer) -> Client:
        if self.transport:
            return Client(self.transport, signer, self.patience)
        from .plain import PlainTransport

        return Client(PlainTransport(), signer, self.patience)
