"""Sends requests until they succeed: signs, follows redirects, waits and tries again."""

import json
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from email.utils import parsedate_to_datetime
from threading import Event
from typing import Any
from urllib.parse import urljoin, urlsplit

from ..errors import CancelledError
from ..text import tr
from .messages import (
    NoAnswerError,
    Request,
    Response,
    ServiceError,
    Transport,
    proxy_refused,
    public,
)

_PASSING = {408, 425, 429, 500, 502, 503, 504}
_REDIRECTS = {301, 302, 303, 307, 308}
_MOST_REDIRECTS = 6
_LONGEST_WAIT_S = 300


@dataclass(frozen=True)
class Patience:
    attempts: int = 7
    first_wait_s: float = 0.2
    """Doubles with each attempt."""


class Signer:
    """Adds what a service needs to its own requests, and to no others. This one adds nothing."""

    def sign(self, request: Request, client: "Client") -> Request:
        return request

    def forget(self, signed: Request) -> None:
        """Take note that the service turned this signature down."""


class Client:
    def __init__(self, transport: Transport, signer: Signer, patience: Patience) -> None:
        self.transport, self.signer, self.patience = transport, signer, patience
        self.stop = Event()

    def __reduce__(self) -> tuple:
        return Client, (self.transport, self.signer, self.patience)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *error: object) -> None:
        """End the waits and requests that other threads are still in."""
        self.stop.set()

    def fetch(self, request: Request, signed: bool = True) -> Response:
        fault, wait, refusals = "", 0.0, 0
        for attempt in range(self.patience.attempts):
            if self.stop.wait(wait):
                raise CancelledError
            wait = self.patience.first_wait_s * 2**attempt * random.SystemRandom().uniform(1, 1.3)
            try:
                sent, response = self._follow(request, signed)
            except NoAnswerError as error:
                fault = str(error)
                continue
            if response.status < 300:
                return response
            no_secrets = signed and (sent.url, sent.headers) == (request.url, request.headers)
            fault = f"HTTP {response.status}{_explanation(response, no_secrets)}"
            if response.status == 407:
                raise proxy_refused(request.url)
            if response.status in (401, 403) and signed and refusals < 2:
                self.signer.forget(sent)
                wait, refusals = 0, refusals + 1
            elif response.status not in _PASSING:
                raise ServiceError(tr("{0} answered {1}.").format(public(request.url), fault))
            wait = max(wait, _retry_after(response))
            if wait > _LONGEST_WAIT_S:
                fault = tr("{0}, and asks for a wait of {1:.0f} minutes").format(fault, wait / 60)
                break
        raise NoAnswerError(
            tr("{0} does not answer ({1}). Try again later.").format(public(request.url), fault)
        )

    def _follow(self, request: Request, signed: bool) -> tuple[Request, Response]:
        for _ in range(_MOST_REDIRECTS):
            if urlsplit(request.url).scheme not in ("http", "https"):
                raise ServiceError(
                    tr("{0} is not an http or https address.").format(public(request.url))
                )
            # Each hop is signed afresh, so that nothing follows a redirect to another service.
            sent = self.signer.sign(request, self) if signed else request
            response = self.transport.send(sent, self.stop)
            # A request that is not signed is a sign-in, with the password in its body.
            if response.status not in _REDIRECTS or (not signed and request.body):
                break
            target = urljoin(request.url, response.headers.get("location", ""))
            request = replace(
                request, url=target, body=None if response.status == 303 else request.body
            )
        return sent, response

    def json(self, url: str, body: object = None) -> dict[str, Any]:
        headers = {"Accept": "application/geo+json, application/json"}
        if body is None:
            return parsed(url, self.fetch(Request(url, headers)))
        headers["Content-Type"] = "application/json"
        return parsed(url, self.fetch(Request(url, headers, json.dumps(body).encode())))

    def pages(self, url: str, body: dict | None = None) -> Iterator[list[dict[str, Any]]]:
        """Yield the features of each page of a STAC or OGC API answer."""
        visited = set()
        while (key := json.dumps([url, body], sort_keys=True)) not in visited:
            visited.add(key)
            page = self.json(url, body)
            if not isinstance(page.get("features"), list):
                raise ServiceError(
                    tr("{0} did not answer with features. Check the address.").format(public(url))
                )
            yield page["features"]
            link = next((x for x in page.get("links", []) if x.get("rel") == "next"), None)
            if link is None:
                return
            url = urljoin(url, link["href"])
            if link.get("method", "GET").upper() != "POST":
                body = None
            elif "body" in link:
                body = {**(body or {}), **link["body"]} if link.get("merge") else link["body"]
        raise ServiceError(
            tr("The pages of {0} go round in a circle. Try again later.").format(public(url))
        )


def parsed(url: str, response: Response) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(answer := json.loads(response.body), dict):
            return answer
    raise ServiceError(
        tr("{0} did not answer with JSON. Check the address, and any proxy.").format(public(url))
    )


def _explanation(response: Response, may_quote: bool) -> str:
    """Return the service's own words, unless they could echo a signature."""
    with suppress(ValueError, AttributeError):
        body = json.loads(response.body)
        words = body.get("description") or body.get("detail") or body.get("message")
        if words and may_quote:
            return f": {str(words)[:200]}"
    return ""


def _retry_after(response: Response) -> float:
    text = response.headers.get("retry-after", "")
    with suppress(ValueError):
        return float(text)
    with suppress(ValueError, TypeError):
        return parsedate_to_datetime(text).timestamp() - time.time()
    return 0
