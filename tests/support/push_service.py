"""A stand-in for a browser's push service, on loopback, and a server that may call only that."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import SimpleQueue
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import b64urlencode

from support.server import PATIENCE, patched

AWAY_SECONDS = 0.2
PROGRAM = patched(f"""
import re
from fifteentwo.server.notifications import notifier, push_services, web_push
push_services.KNOWN_ENDPOINT = re.compile(r"http://127\\.0\\.0\\.1:\\d+/push")
notifier.AWAY_SECONDS, web_push.TIMEOUT_SECONDS = {AWAY_SECONDS}, 2
""")
HANG = None


class Push(NamedTuple):
    headers: dict
    message: dict


class PushService:
    """It has one subscription. Each of `answers` is a status with headers, or `HANG`; then 201."""

    def __init__(self):
        self.answers, self.pushes, self._closed = [], SimpleQueue(), threading.Event()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        handler = type("Handler", (BaseHTTPRequestHandler,), {"do_POST": lambda r: self._take(r)})
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=self._server.serve_forever, args=[0.01]).start()
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.subscription = {
            "endpoint": f"{self.origin}/push",
            "p256dh": b64urlencode(public),
            "auth": b64urlencode(self._auth),
        }

    def _take(self, request):
        body = request.rfile.read(int(request.headers["Content-Length"]))
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        answer = self.answers.pop(0) if self.answers else (201, {})
        self.pushes.put(Push(dict(request.headers), json.loads(plain)))
        if answer is HANG:
            self._closed.wait()
            return
        request.send_response(answer[0])
        for header in {"Content-Length": "0", **answer[1]}.items():
            request.send_header(*header)
        request.end_headers()

    def next(self):
        return self.pushes.get(timeout=PATIENCE)

    def close(self):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()
