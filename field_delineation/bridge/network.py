"""The core's HTTP on QGIS's network stack, which knows the user's proxy and certificates."""

from dataclasses import dataclass
from pathlib import Path
from threading import Event

from qgis.core import QgsApplication, QgsAuthMethodConfig, QgsNetworkAccessManager
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QEventLoop, QTimer, QUrl
from qgis.PyQt.QtNetwork import QNetworkReply, QNetworkRequest

from ..core.errors import InputError
from ..core.net.connection import Connection
from ..core.net.messages import (
    BlockedError,
    NoAnswerError,
    Request,
    Response,
    proxy_refused,
    untrusted,
)
from ..core.net.signing import Login
from ..core.settings import CACHE_MB
from ..core.text import tr

_Attribute, _Fault = QNetworkRequest.Attribute, QNetworkReply.NetworkError
_PROXY_FAULTS = (
    _Fault.ProxyAuthenticationRequiredError,
    _Fault.ProxyNotFoundError,
    _Fault.ProxyConnectionRefusedError,
)


def connection(authcfg: str, cache_mb: float = CACHE_MB) -> Connection:
    """A user name and password go to the core; QGIS applies any other kind of sign-in itself."""
    folder, login = Path(QgsApplication.qgisSettingsDirPath()) / "cache" / "field_delineation", None
    if authcfg:
        config = QgsAuthMethodConfig()
        QgsApplication.authManager().loadAuthenticationConfig(authcfg, config, True)
        if not config.isValid():
            raise InputError(
                tr(
                    "The authentication configuration '{0}' cannot be opened. Check it, and the "
                    "master password."
                ).format(authcfg)
            )
        if config.method() == "Basic":
            login, authcfg = Login(config.config("username"), config.config("password")), ""
    return Connection(login, folder, cache_mb, transport=QgisTransport(authcfg))


@dataclass(frozen=True)
class QgisTransport:
    """For Qt's threads only: on Python's own, its timers, and so its time-outs, never start."""

    authcfg: str = ""

    def send(self, request: Request, stop: Event) -> Response:
        manager, prepared = QgsNetworkAccessManager.instance(), self._prepared(request)
        reply = (
            manager.get(prepared) if request.body is None else manager.post(prepared, request.body)
        )
        loop, watch = QEventLoop(), QTimer()
        reply.finished.connect(loop.quit)
        watch.timeout.connect(loop.quit)
        watch.start(100)
        try:
            while not reply.isFinished():
                if stop.is_set():
                    reply.abort()
                else:
                    loop.exec()
            return _response(reply, request.url)
        finally:
            watch.stop()
            # PyQt would hear of the deletion late, and drop the next reply at this address.
            reply.disconnect()
            sip.delete(reply)

    def _prepared(self, request: Request) -> QNetworkRequest:
        prepared = QNetworkRequest(QUrl(request.url))
        for name, value in request.headers.items():
            prepared.setRawHeader(name.encode(), value.encode())
        prepared.setAttribute(
            _Attribute.RedirectPolicyAttribute, QNetworkRequest.RedirectPolicy.ManualRedirectPolicy
        )
        # QGIS's cache would keep signed addresses on disk, and knows nothing of ranges.
        prepared.setAttribute(
            _Attribute.CacheLoadControlAttribute, QNetworkRequest.CacheLoadControl.AlwaysNetwork
        )
        prepared.setAttribute(_Attribute.CacheSaveControlAttribute, False)
        if self.authcfg and request.to_own_service:
            applied, prepared = QgsApplication.authManager().updateNetworkRequest(
                prepared, self.authcfg
            )
            if not applied:
                raise BlockedError(
                    tr("Signing in with the configuration '{0}' failed. Check it.").format(
                        self.authcfg
                    )
                )
        return prepared


def _response(reply: QNetworkReply, url: str) -> Response:
    fault, status = reply.error(), reply.attribute(_Attribute.HttpStatusCodeAttribute) or 0
    if fault == _Fault.SslHandshakeFailedError:
        raise untrusted(url)
    if fault in _PROXY_FAULTS:
        raise proxy_refused(url)
    if fault == _Fault.AuthenticationRequiredError:
        status = 401
    # Qt's own message holds the whole address, signature and all.
    if fault != _Fault.NoError and status < 300:
        timed_out = fault in (_Fault.OperationCanceledError, _Fault.TimeoutError)
        raise NoAnswerError(tr("timed out") if timed_out else tr("the connection failed"))
    headers = {
        bytes(name).decode("latin-1").lower(): bytes(value).decode("latin-1")
        for name, value in reply.rawHeaderPairs()
    }
    return Response(status, headers, bytes(reply.readAll()) if reply.isOpen() else b"")
