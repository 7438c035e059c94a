"""A real HTTP server on loopback, with ranges, delays and faults; and a proxy before it."""

import base64
import http.client
import json
import re
import select
import socket
import ssl
import subprocess
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

CUT = "cut"


@dataclass
class Seen:
    method: str
    path: str
    query: dict
    headers: dict
    body: bytes
    at: float
    sent: int = 0


class Running(ThreadingHTTPServer):
    request_queue_size = 128
    scheme = "http"

    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.seen = []

    @property
    def url(self):
        return f"{self.scheme}://127.0.0.1:{self.server_port}"

    def handle_error(self, request, client_address):
        """Clients that hang up are part of the tests."""

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass

    def note(self):
        parts = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        seen = Seen(
            self.command, parts.path, dict(parse_qsl(parts.query)), headers, body, time.monotonic()
        )
        self.server.seen.append(seen)
        return seen

    def reply(self, status, headers, body, cut=False):
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(body)}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body[: len(body) // 2] if cut else body)
        self.close_connection = cut


class Server(Running):
    """Serves `files` by range, and `routes`, which turn a request into JSON or into a reply.

    `fault` may answer any request first: with a reply, or with `CUT`.
    """

    def __init__(self, certificate=None):
        super().__init__(_Serving)
        self.files, self.routes, self.delay, self.ranges = {}, {}, 0, True
        self.fault = self.guard = lambda request: None
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*certificate)
            self.socket = context.wrap_socket(self.socket, True, do_handshake_on_connect=False)
            self.scheme = "https"

    def answer(self, request):
        route = next(
            (f for start, f in self.routes.items() if request.path.startswith(start)), None
        )
        if route:
            answer = route(request)
            return answer if isinstance(answer, tuple) else (200, {}, json.dumps(answer).encode())
        if refusal := self.guard(request):
            return refusal
        if request.path not in self.files:
            return 404, {}, b'{"code": "NotFound", "description": "No such thing"}'
        content = self.files[request.path]
        wanted = re.fullmatch(r"bytes=(\d+)-(\d+)", request.headers.get("range", ""))
        if not (wanted and self.ranges):
            return 200, {"Accept-Ranges": "bytes"} if self.ranges else {}, content
        first, last = int(wanted[1]), min(int(wanted[2]), len(content) - 1)
        return (
            206,
            {"Content-Range": f"bytes {first}-{last}/{len(content)}"},
            content[first : last + 1],
        )

    def file_requests(self):
        return [request for request in self.seen if request.path in self.files]


class _Serving(Handler):
    def do_GET(self):
        request = self.note()
        time.sleep(self.server.delay)
        fault = self.server.fault(request)
        status, headers, body = fault if isinstance(fault, tuple) else self.server.answer(request)
        request.sent = len(body) * (self.command != "HEAD")
        self.reply(status, headers, body, cut=fault == CUT)

    do_POST = do_HEAD = do_GET


class Proxy(Running):
    """Asks for a password, and passes everything on to one server."""

    def __init__(self, target, user, password):
        super().__init__(_Proxying)
        self.target = target.server_address
        self.expected = "Basic " + base64.b64encode(f"{user}:{password}".encode()).decode()
        self.passed = 0


class _Proxying(Handler):
    def do_GET(self):
        request = self.note()
        if request.headers.pop("proxy-authorization", None) != self.server.expected:
            return self.reply(407, {"Proxy-Authenticate": 'Basic realm="office"'}, b"")
        self.server.passed += 1
        if self.command == "CONNECT":
            return self.tunnel()
        onward = http.client.HTTPConnection(*self.server.target)
        onward.request(self.command, self.path, request.body, request.headers)
        answer = onward.getresponse()
        kept = {name: value for name, value in answer.getheaders() if name == "Content-Range"}
        self.reply(answer.status, kept, answer.read())
        onward.close()

    do_POST = do_CONNECT = do_GET

    def tunnel(self):
        self.send_response(200)
        self.end_headers()
        self.close_connection = True
        with socket.create_connection(self.server.target) as far:
            other = {self.connection: far, far: self.connection}
            while ready := select.select(list(other), [], [], 10)[0]:
                if not (data := ready[0].recv(65_536)):
                    return
                other[ready[0]].sendall(data)


def private_authority(folder):
    """Return a new authority's certificate, and a certificate and key for loopback from it."""
    new = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2"]
    authority = ["-subj", "/CN=Test authority", "-addext", "keyUsage=keyCertSign"]
    server = [
        "-subj",
        "/CN=127.0.0.1",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
        "-addext",
        "basicConstraints=CA:FALSE",
    ]
    server += ["-CA", "authority.pem", "-CAkey", "authority.key"]
    for name, options in (("authority", authority), ("server", server)):
        files = ["-keyout", f"{name}.key", "-out", f"{name}.pem"]
        subprocess.run([*new, *options, *files], cwd=folder, check=True, capture_output=True)
    return folder / "authority.pem", (folder / "server.pem", folder / "server.key")
