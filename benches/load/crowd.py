"""Quick work while 50 clients each ask for a 60 s search; then they leave; then SIGTERM."""

import select
import socket
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import quantiles

from .servers import FIVE1, HOST, Server, loshu

CLIENTS = 50
SEARCH = b"POST /count?order=7&timeout_ms=60000 HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"
QUICK = {"/healthz": None, "/daily": None, "/squares/8": None, "/solve?kind=semi-magic": FIVE1}


def gather(server: Server, stack: ExitStack) -> list[socket.socket]:
    """Sends every search, and gives the clients that were not turned away."""
    start = time.perf_counter()
    clients = [stack.enter_context(socket.create_connection((HOST, server.port))) for _ in range(CLIENTS)]
    for client in clients:
        client.sendall(SEARCH)
    last_ms = 0.0
    while answered := select.select(clients, [], [], 1)[0]:
        last_ms = (time.perf_counter() - start) * 1e3
        for client in answered:
            if not client.recv(4096).startswith(b"HTTP/1.1 503"):
                raise RuntimeError("a long search was answered early")
            clients.remove(client)
    print(f"{len(clients)} searches held; {CLIENTS - len(clients)} got a 503, the last after {last_ms:.0f} ms")
    return clients


def run(binary: Path) -> None:
    with loshu(binary) as server, ExitStack() as stack:
        gather(server, stack)
        for path, body in QUICK.items():
            replies = [server.ask(path, body) for _ in range(1000)]
            cuts = quantiles([reply.ms for reply in replies], n=100)
            failed = sum(reply.status != 200 for reply in replies)
            print(f"{path}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, {failed} failed")

        stack.close()
        time.sleep(0.05)
        before = server.cpu_seconds()
        time.sleep(1)
        print(f"CPU in the second that starts 50 ms after they leave: {server.cpu_seconds() - before:.2f} s")
        print(f"a timeout of 500 ms answers after {server.ask('/count?order=7&timeout_ms=500', b'').ms:.0f} ms")

        held = gather(server, stack)
        start = time.perf_counter()
        server.process.terminate()
        status = server.process.wait(10)
        exit_ms = (time.perf_counter() - start) * 1e3
        timeouts = sum(b'"status":"timeout"' in client.recv(4096) for client in held)
        print(f"SIGTERM: exit status {status} after {exit_ms:.0f} ms; {timeouts} of {len(held)} got a timeout reply")
