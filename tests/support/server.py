"""A real server, in a process of its own."""

import os
import socket
import subprocess
import sys
import time

import httpx

# Only a failing test waits this long, so it can allow for a busy machine.
PATIENCE = 60


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def patched(source):
    """Returns a `program` that runs this Python before the command."""
    return sys.executable, "-c", f"{source}\nfrom fifteentwo.cli import main\nmain()"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server:
    """`fifteentwo serve` in a process of its own, which a test may kill and start again."""

    def __init__(self, home, *options, program=(sys.executable, "-m", "fifteentwo"), log=None):
        self.home = home
        self.command = [*program, "serve", *options]
        self.log = log
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            env={**os.environ, "FIFTEENTWO_HOME": str(self.home)},
            stdout=self.log or subprocess.DEVNULL,
            stderr=self.log,
        )
        deadline = time.monotonic() + PATIENCE
        with httpx.Client(trust_env=False, verify=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    client.get(f"{self.url}/healthz").raise_for_status()
                except httpx.TransportError:
                    time.sleep(0.02)
                else:
                    return self
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()
