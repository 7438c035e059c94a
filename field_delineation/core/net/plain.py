"""The transport outside QGIS."""

import threading
from dataclasses import dataclass

import requests

from ..text import tr
from .messages import NoAnswerError, Request, Response, proxy_refused, untrusted

_LOCAL = threading.local()


@dataclass(frozen=True)
class PlainTransport:
    timeout_s: float = 60

    def send(self, request: Request, stop: threading.Event) -> Response:
        if not hasattr(_LOCAL, "session"):
            _LOCAL.session = requests.Session()
        method = "GET" if request.body is None else "POST"
        try:
            answer = _LOCAL.session.request(
                method,
                request.url,
                headers=request.headers,
                data=request.body,
                timeout=self.timeout_s,
                allow_redirects=False,
            )
        # The library's own messages hold the whole address, signature and all.
        except requests.RequestException as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise untrusted(request.url) from None
            if isinstance(error, requests.exceptions.ProxyError) and "failed: 407" in str(error):
                raise proxy_refused(request.url) from None
            timed_out = isinstance(error, requests.Timeout)
            raise NoAnswerError(
                tr("timed out") if timed_out else tr("the connection failed")
            ) from None
        headers = {name.lower(): value for name, value in answer.headers.items()}
        return Response(answer.status_code, headers, answer.content)
