"""How each service wants its requests signed."""

import base64
import time
from dataclasses import dataclass, field, replace
from datetime import datetime
from threading import Lock
from urllib.parse import quote, urlencode, urlsplit

from ..text import tr
from .client import Client, Signer, parsed
from .messages import BlockedError, NoAnswerError, Request, ServiceError, host, origin

DATA_SPACE_DOMAIN = ".dataspace.copernicus.eu"
_DATA_SPACE_SIGN_IN = "/auth/realms/CDSE/protocol/openid-connect/token"
_RENEWING = Lock()


@dataclass(frozen=True)
class Login:
    user: str = field(repr=False)
    password: str = field(repr=False)


@dataclass
class OwnService(Signer):
    """Sends the user's sign-in to the service at one address."""

    url: str
    login: Login | None = None

    def sign(self, request: Request, client: Client) -> Request:
        if origin(request.url) != origin(self.url):
            return request
        if self.login is None:
            return request.marked()
        pair = base64.b64encode(f"{self.login.user}:{self.login.password}".encode()).decode()
        return replace(request, headers={**request.headers, "Authorization": f"Basic {pair}"})


class _Expiring(Signer):
    """Keeps signatures until they near their end. One thread renews, and the others wait."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[str, float]] = {}

    def _issue(self, scope: str, client: Client) -> tuple[str, float]:
        """Return a signature, and the seconds that it lasts."""
        raise NotImplementedError

    def _signature(self, scope: str, client: Client) -> str:
        with _RENEWING:
            signature, renew_at = self._kept.get(scope, ("", 0))
            if time.time() >= renew_at:
                try:
                    signature, lasts = self._issue(scope, client)
                except (ServiceError, KeyError, ValueError) as error:
                    raise BlockedError(
                        tr("Could not get access to the images: {0}").format(error)
                    ) from None
                # Where this computer's clock is fast, a refusal will say when the time is up.
                self._kept[scope] = (
                    signature,
                    time.time() + (max(lasts - 60, lasts / 2) if lasts > 0 else 600),
                )
            return signature

    def forget(self, signed: Request) -> None:
        used = signed.url + signed.headers.get("Authorization", "")
        with _RENEWING:
            self._kept = {scope: kept for scope, kept in self._kept.items() if kept[0] not in used}


class PlanetaryComputer(_Expiring):
    """Appends a signature for the storage container, just before each read."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self.url = url

    def sign(self, request: Request, client: Client) -> Request:
        parts = urlsplit(request.url)
        in_storage = host(request.url).endswith(".blob.core.windows.net")
        # A mirror keeps its files itself.
        mirrored = parts.hostname == urlsplit(self.url).hostname
        if "Range" not in request.headers or not (in_storage or mirrored) or "sig=" in parts.query:
            return request
        account, container = str(parts.hostname).split(".")[0], parts.path.split("/")[1]
        signature = self._signature(f"{quote(account)}/{quote(container)}", client)
        return replace(request, url=f"{request.url}{'&' if parts.query else '?'}{signature}")

    def _issue(self, scope: str, client: Client) -> tuple[str, float]:
        url = f"{origin(self.url)}/api/sas/v1/token/{scope}"
        answer = parsed(url, client.fetch(Request(url), signed=False))
        expiry = datetime.fromisoformat(f"{answer['msft:expiry'][:19]}+00:00")
        return answer["token"], expiry.timestamp() - time.time()


class DataSpace(_Expiring):
    """Trades the user's password for a bearer token, which only files of that service get."""

    def __init__(self, url: str, login: Login | None) -> None:
        super().__init__()
        self.url, self.login = url, login

    def _is_official(self, url: str) -> bool:
        return url.startswith("https://") and host(url).endswith(DATA_SPACE_DOMAIN)

    def sign(self, request: Request, client: Client) -> Request:
        official = self._is_official(self.url) and self._is_official(request.url)
        if "Range" not in request.headers or not (
            official or origin(request.url) == origin(self.url)
        ):
            return request
        if self.login is None:
            return request.marked()
        bearer = f"Bearer {self._signature('', client)}"
        return replace(request, headers={**request.headers, "Authorization": bearer})

    def _issue(self, scope: str, client: Client) -> tuple[str, float]:
        login = self.login or Login("", "")
        issuer = (
            f"https://identity{DATA_SPACE_DOMAIN}"
            if self._is_official(self.url)
            else origin(self.url)
        )
        form = {
            "client_id": "cdse-public",
            "grant_type": "password",
            "username": login.user,
            "password": login.password,
        }
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        request = Request(issuer + _DATA_SPACE_SIGN_IN, headers, urlencode(form).encode())
        try:
            answer = parsed(request.url, client.fetch(request, signed=False))
        except NoAnswerError:
            raise
        except ServiceError as error:
            raise BlockedError(
                tr("{0} Check the user name and password for Copernicus Data Space.").format(error)
            ) from None
        return answer["access_token"], float(answer.get("expires_in", 600))
