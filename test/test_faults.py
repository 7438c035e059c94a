"""Services that are slow, overloaded, broken or down; and where credentials go."""

import random
import time
from collections import Counter
from email.utils import formatdate

import pytest

from field_delineation.core.api import CancelledError, InputError, Login, open_stack
from field_delineation.core.net.plain import PlainTransport

from .helpers import Heard, assert_same_stack, layers_of
from .server import CUT, Server
from .services import PASSWORD, USER, DataSpace, EarthSearch, PlanetaryComputer


def flaky(seed):
    rng = random.Random(seed)
    faults = [(429, {"Retry-After": "0"}, b""), (503, {}, b"<h1>Busy</h1>"), CUT]
    return lambda request: rng.choice(faults) if rng.random() < 0.1 else None


@pytest.mark.parametrize("service", [EarthSearch, PlanetaryComputer, DataSpace])
def test_a_tenth_of_the_requests_failing_changes_nothing(service, server, takes, fetch, tmp_path):
    service = service(server, takes)
    clean, needed = layers_of(fetch(service, "fields and cereals").path), len(server.seen)
    server.fault = flaky(1)
    built = fetch(service, "fields and cereals", link={"cache_folder": tmp_path / "other"})
    assert len(server.seen) > 2 * needed
    assert_same_stack(built.path, clean)


@pytest.mark.parametrize("header", [lambda: "1", lambda: formatdate(time.time() + 2, usegmt=True)])
def test_retry_after_is_honoured(header, server, takes, fetch):
    server.fault = lambda request: (
        (429, {"Retry-After": header()}, b"") if len(server.seen) == 1 else None
    )
    fetch(EarthSearch(server, takes[:1]))
    assert server.seen[1].at - server.seen[0].at > 0.95


def test_a_request_that_hangs_is_tried_again(server, takes, fetch):
    server.fault = lambda request: time.sleep(3) if len(server.seen) == 1 else None
    assert fetch(EarthSearch(server, takes[:1]), link={"transport": PlainTransport(0.5)}).kept
    assert server.seen[1].body == server.seen[0].body


@pytest.mark.parametrize("stated", [True, False], ids=["as stated", "sooner than stated"])
def test_signatures_that_expire_during_a_run_are_renewed(stated, server, takes, fetch):
    service = PlanetaryComputer(server, takes)
    server.delay, service.lasts_s, service.stated_s = 0.1, 0.6, 0.6 if stated else 2700
    assert len(fetch(service, "fields").kept) == 5
    assert len(service.signatures) > 1


@pytest.mark.parametrize("damage", ["missing", "failing", "garbled", "cut off"])
def test_an_unreadable_scene_is_dropped_and_named(damage, server, takes, fetch):
    service, heard = EarthSearch(server, takes), Heard()
    name = service.items[3]["id"]
    path = f"/files/{name}/B04.tif"
    if damage == "missing":
        del server.files[path]
    elif damage == "failing":
        server.fault = lambda request: (500, {}, b"") if request.path == path else None
    else:
        server.files[path] = b"<html>" * 99 if damage == "garbled" else server.files[path][:9000]
    built = fetch(service, progress=heard)
    assert list(built.dropped) == [takes[2].day, takes[3].day]
    assert built.dropped[takes[3].day].startswith("unreadable")
    assert list(open_stack(built.path).records["unreadable"]) == [name]
    assert any(name in warning for warning in heard.warnings)
    assert len(layers_of(built.path)) == 2 * 4


@pytest.mark.parametrize("after", [0, 4, 12, 22])
def test_a_service_that_goes_down_fails_the_run_which_then_resumes(
    after, server, takes, fetch, tmp_path
):
    service = EarthSearch(server, takes)
    server.fault = lambda request: (503, {}, b"") if server.seen.index(request) >= after else None
    with pytest.raises(InputError, match="does not answer"):
        fetch(service)
    assert not (tmp_path / "fetched.tif").exists()
    server.fault = lambda request: None
    assert len(fetch(service).kept) == 5
    delivered = Counter((r.path, r.headers["range"]) for r in server.file_requests() if r.sent)
    assert set(delivered.values()) == {1}


def test_many_missing_scenes_fail_the_run(server, takes, fetch):
    service = EarthSearch(server, takes)
    server.fault = lambda request: (403, {}, b"") if "_2022" in request.path else None
    with pytest.raises(InputError, match="The service is failing.*HTTP 403"):
        fetch(service)


def test_cancelling_does_not_wait_for_the_service(server, takes, fetch):
    server.fault = lambda request: (429, {"Retry-After": "200"}, b"")
    heard = Heard()
    heard.cancelled = lambda: bool(server.seen)
    with pytest.raises(CancelledError):
        fetch(EarthSearch(server, takes[:1]), progress=heard)
    assert len(server.seen) == 1


@pytest.mark.parametrize("service", [EarthSearch, DataSpace])
def test_credentials_do_not_follow_a_redirect_or_a_link_elsewhere(service, server, takes, fetch):
    service = service(server, takes[:1])
    with Server() as elsewhere:
        elsewhere.files = server.files
        server.fault = lambda r: (
            (307, {"Location": elsewhere.url + r.path}, b"") if "B04" in r.path else None
        )
        for asset in service.items[0]["assets"].values():
            place = asset.get("alternate", {}).get("https", asset)
            place["href"] = (
                place["href"].replace(server.url, elsewhere.url)
                if "B08" in place["href"]
                else place["href"]
            )
        assert fetch(service, link={"login": Login(USER, PASSWORD)}).kept
    assert len({request.path for request in elsewhere.seen}) == 2
    assert not any("authorization" in request.headers for request in elsewhere.seen)
    assert all("authorization" in request.headers for request in server.file_requests())


def test_a_wrong_password_is_said_and_not_shown(server, takes, fetch):
    with pytest.raises(InputError, match="Check the user name and password") as caught:
        fetch(DataSpace(server, takes[:1]), link={"login": Login(USER, "mistyped")})
    assert "mistyped" not in str(caught.value)


def test_signatures_reach_no_log_stack_or_cache(server, takes, fetch, tmp_path):
    service, heard = PlanetaryComputer(server, takes), Heard()
    echo = b'{"description": "Not found: sig=Secret0x"}'
    server.fault = lambda r: (404, {}, echo) if service.items[3]["id"] in r.path else None
    fetch(service, progress=heard)
    assert heard.warnings
    assert "Secret" not in "".join(heard.lines + heard.warnings)
    assert not any(b"Secret" in path.read_bytes() for path in tmp_path.rglob("*.*"))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ((200, {}, b"<html>Sign in to the hotel's network</html>"), "did not answer with JSON"),
        ({"title": "Something else"}, "did not answer with features"),
        ({"features": [{"id": 1}]}, "no STAC item"),
        (
            {"features": [], "links": [{"rel": "next", "href": "search", "method": "POST"}]},
            "in a circle",
        ),
        ((302, {"Location": "file:///etc/hostname"}, b""), "not an http or https address"),
        ((400, {}, b'{"description": "bbox is odd"}'), "HTTP 400: bbox is odd"),
    ],
)
def test_odd_answers_give_a_clear_error(answer, message, server, fetch):
    service = EarthSearch(server)
    server.routes["/v1/search"] = lambda request: answer
    with pytest.raises(InputError, match=message):
        fetch(service)
