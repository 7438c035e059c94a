"""Requests, responses, and the ways in which they fail."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Protocol
from urllib.parse import urlsplit

from ..errors import InputError
from ..text import tr


@dataclass(frozen=True, repr=False)
class Request:
    url: str
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes | None = None
    """A request with a body is a POST."""
    to_own_service: bool = False
    """Whether the user's sign-in for this service may go with it."""

    def marked(self) -> "Request":
        return replace(self, to_own_service=True)


@dataclass(frozen=True, repr=False)
class Response:
    status: int
    headers: Mapping[str, str]
    """With their names in lower case."""
    body: bytes


class Transport(Protocol):
    def send(self, request: Request, stop: Event) -> Response:
        """Make one attempt, and follow no redirect. Raise `NoAnswerError` if none comes."""


class ServiceError(InputError):
    """A service would not give what was asked for."""


class NoAnswerError(ServiceError):
    """The fault may pass: a time-out, a cut connection or an overloaded server."""


class BlockedError(InputError):
    """A certificate, a proxy or a sign-in stands in the way of every request alike."""


def untrusted(url: str) -> BlockedError:
    return BlockedError(
        tr(
            "The certificate of {0} is not trusted. Add its authority to the trusted ones: in "
            "QGIS under Options, Authentication; from Python with REQUESTS_CA_BUNDLE."
        ).format(host(url))
    )


def proxy_refused(url: str) -> BlockedError:
    return BlockedError(
        tr(
            "The proxy does not let requests through to {0}. Check its address, user name and "
            "password: in QGIS under Options, Network; from Python in HTTPS_PROXY."
        ).format(host(url))
    )


def host(url: str) -> str:
    return urlsplit(url).netloc.rpartition("@")[2].lower()


def origin(url: str) -> str:
    return f"{urlsplit(url).scheme}://{host(url)}"


def public(url: str) -> str:
    """Return an address without the parts that can hold a password or a signature."""
    return origin(url) + urlsplit(url).path
