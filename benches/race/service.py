"""loshu, started on a free loopback port and asked over HTTP."""

import json
import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from .problem import Answer, Instance, Solver

HOST = "127.0.0.1"
PATIENCE_SECONDS = 10


@contextmanager
def running(binary: Path) -> Iterator[Solver]:
    """Runs the service with its default settings for as long as the block lasts."""
    with socket.create_server((HOST, 0)) as probe:
        port: int = probe.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("LOSHU_")}
    command = [str(binary.resolve()), "--listen", f"{HOST}:{port}"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            _wait_for(process, port)
            yield partial(_solve, port)
        finally:
            process.terminate()


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection((HOST, port)).close()
        except ConnectionRefusedError:
            time.sleep(0.02)
        else:
            return
    raise RuntimeError(f"{process.args!r} did not start to listen. Run it by hand to see why.")


def _solve(port: int, instance: Instance, seconds: float) -> Answer:
    """The round trip runs from opening the connection to the last byte of the reply."""
    body = json.dumps({**instance.request, "max_solutions": instance.wanted, "timeout_ms": round(seconds * 1e3)})
    with closing(HTTPConnection(HOST, port, timeout=seconds + PATIENCE_SECONDS)) as connection:
        start = time.perf_counter()
        connection.request("POST", instance.route, body.encode(), {"Content-Type": "application/json"})
        response = connection.getresponse()
        text = response.read()
        round_trip_ms = (time.perf_counter() - start) * 1e3
    if response.status != HTTPStatus.OK:
        raise RuntimeError(f"loshu answers {instance.name} with {response.status}: {text.decode()}")
    reply = json.loads(text)
    solutions = [tuple(value for row in grid for value in row) for grid in reply["solutions"]]
    exhaustive = reply["status"] == "unsolvable" or reply["unique"] is True
    return Answer(solutions, exhaustive, reply["stats"]["elapsed_ms"], round_trip_ms=round_trip_ms)
