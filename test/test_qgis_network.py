"""Searches and pixel reads on QGIS's network stack."""

import shutil
import time
from contextlib import contextmanager
from functools import partial
from threading import Event

import pytest
from qgis.core import (
    QgsApplication,
    QgsAuthMethodConfig,
    QgsNetworkAccessManager,
    QgsProcessingException,
    QgsSettings,
)
from qgis.PyQt.QtNetwork import QSslCertificate

from field_delineation.bridge.network import QgisTransport, connection
from field_delineation.bridge.pool import QtExecutor
from field_delineation.core.net.messages import Request

from .helpers import Feedback, assert_same_stack, layers_of, process
from .server import Proxy, Server, private_authority
from .services import PASSWORD, USER, DataSpace, EarthSearch, PlanetaryComputer
from .test_faults import flaky

pytestmark = pytest.mark.usefixtures("qgis")


def inputs(service, takes, output, **more):
    box = takes[0].extent
    return {
        "EXTENT": f"{box.west},{box.east},{box.south},{box.north} [{box.crs}]",
        "START": str(takes[0].day),
        "END": str(takes[-1].day),
        "CATALOG": int(service.provider),
        "CATALOG_URL": service.catalogue().url,
        "LAYERS": "B04, NDRE",
        "OUTPUT": output,
        **more,
    }


@pytest.fixture
def build(takes, tmp_path):
    # A server may get the port of an earlier one, whose answers would still be in the cache.
    shutil.rmtree(connection("").cache_folder, True)

    def built(service, feedback=None, **more):
        return process(
            "buildtemporalstack", feedback, **inputs(service, takes, tmp_path / "q.tif", **more)
        )

    return built


def stored_sign_in(method, **values):
    manager, config = QgsApplication.authManager(), QgsAuthMethodConfig(method)
    manager.setMasterPassword("for the tests", True)
    config.setName("test")
    config.setConfigMap(values)
    stored, config = manager.storeAuthenticationConfig(config)
    assert stored
    return config.id()


@contextmanager
def using(proxy, password):
    settings = QgsSettings()
    values = {
        "Enabled": True,
        "Host": "127.0.0.1",
        "Port": proxy.server_port,
        "Type": "HttpProxy",
        "User": "clerk",
        "Password": password,
    }
    for name, value in values.items():
        settings.setValue(f"proxy/proxy{name}", value)
    try:
        yield
    finally:
        settings.remove("proxy")


@contextmanager
def trusting(authority):
    manager, (certificate,) = QgsApplication.authManager(), QSslCertificate.fromPath(str(authority))
    assert manager.storeCertAuthority(certificate)
    manager.rebuildCaCertsCache()
    manager.rebuildTrustedCaCertsCache()
    yield
    manager.removeCertAuthority(certificate)


def test_faults_change_nothing_through_qgis_process(qgis_process, server, takes, fetch, tmp_path):
    service = PlanetaryComputer(server, takes)
    clean = layers_of(fetch(service).path)
    server.fault = flaky(2)
    results = qgis_process.run("buildtemporalstack", **inputs(service, takes, tmp_path / "q.tif"))
    assert (results["DATES_KEPT"], results["DATES_DROPPED"]) == (5, 1)
    assert_same_stack(tmp_path / "q.tif", clean)
    assert "QGIS" in server.seen[-1].headers["user-agent"]


def test_data_space_signs_in_from_the_authentication_store(server, takes, build):
    service, feedback = DataSpace(server, takes), Feedback()
    assert (
        build(service, feedback, AUTHCFG=stored_sign_in("Basic", username=USER, password=PASSWORD))[
            "DATES_KEPT"
        ]
        == 5
    )
    assert "s3cret" not in feedback.textLog()
    with pytest.raises(QgsProcessingException, match="cannot be opened"):
        build(service, AUTHCFG="absent1")


def test_other_sign_ins_go_to_the_catalogue_alone(server, takes, build):
    service = EarthSearch(server, takes[:1])
    with Server() as elsewhere:
        elsewhere.files = server.files
        server.fault = lambda r: (
            (302, {"Location": elsewhere.url + r.path}, b"") if "B04" in r.path else None
        )
        build(service, AUTHCFG=stored_sign_in("APIHeader", **{"X-Key": "opensesame"}))
    assert {request.headers.get("x-key") for request in server.seen} == {"opensesame"}
    assert {request.headers.get("x-key") for request in elsewhere.seen} == {None}


def test_a_proxy_that_asks_for_a_password(server, takes, build):
    service = EarthSearch(server, takes)
    with Proxy(server, "clerk", "letmein") as proxy:
        with (
            using(proxy, "wrong"),
            pytest.raises(QgsProcessingException, match="The proxy does not let"),
        ):
            build(service)
        assert not server.seen
        with using(proxy, "letmein"):
            assert build(service)["DATES_KEPT"] == 5
    assert server.file_requests()
    assert proxy.passed == len(server.seen)


def test_a_private_authority_behind_the_proxy(takes, build, tmp_path):
    authority, certificate = private_authority(tmp_path)
    with (
        Server(certificate) as server,
        Proxy(server, "clerk", "letmein") as proxy,
        using(proxy, "letmein"),
    ):
        service = EarthSearch(server, takes)
        with pytest.raises(
            QgsProcessingException, match="certificate of 127.0.0.1:.* is not trusted"
        ):
            build(service)
        assert not server.seen
        with trusting(authority):
            assert build(service)["DATES_KEPT"] == 5
    assert proxy.passed


def test_qgis_time_out_applies(server, takes, build):
    server.fault = lambda request: time.sleep(5) if len(server.seen) == 1 else None
    usual = QgsNetworkAccessManager.timeout()
    QgsNetworkAccessManager.setTimeout(1000)
    try:
        assert build(EarthSearch(server, takes[:1]))["DATES_KEPT"] == 1
    finally:
        QgsNetworkAccessManager.setTimeout(usual)
    assert server.seen[1].body == server.seen[0].body


def test_cancelling_aborts_a_request_that_hangs(server, takes, build):
    feedback, answered = Feedback(), []
    server.fault = lambda request: feedback.cancel() or time.sleep(20) or answered.append(request)
    assert build(EarthSearch(server, takes[:1]), feedback) == {}
    assert not answered


def test_a_reply_is_not_taken_for_the_deleted_one_whose_address_it_has(server):
    server.fault = lambda request: (200, {}, b"ok")
    send = partial(QgisTransport().send, Request(server.url, {}), Event())
    with QtExecutor(2) as pool:
        sent = [pool.submit(send) for _ in range(300)]
    assert {future.result().body for future in sent} == {b"ok"}
