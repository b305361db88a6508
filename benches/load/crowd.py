"""Short work while 50 clients each hold a 60 s search; then they leave; then SIGTERM."""

import select
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import quantiles
from threading import Event, Thread

from .servers import FIVE1, HOST, Reply, Server, loshu

CLIENTS = 50
ROUNDS = 200
SEARCH = b"POST /count?order=6&timeout_ms=60000 HTTP/1.1\r\nHost: x\r\nContent-Length: 0\r\n\r\n"
SHORT: dict[str, Callable[[Server, int], Reply]] = {
    "`/healthz`": lambda server, _: server.ask("/healthz"),
    "`/solve`, a 5×5 with six clues": lambda server, _: server.ask("/solve?kind=semi-magic", FIVE1),
    "`/daily/{date}`, not cached": lambda server, n: server.ask(f"/daily/{date(2025, 1, 1) + timedelta(n)}"),
    "`/worksheets`": lambda server, n: server.ask(f"/worksheets?seed={n}"),
    "`/worksheets`, 100 of order 5": lambda server, n: server.ask(f"/worksheets?order=5&count=100&seed={n}"),
    "`/worksheets`, algebra with the working": lambda server, n: server.ask(
        f"/worksheets?numbers=algebra&key=working&seed={n}"
    ),
    "`/solutions`, the 880": lambda server, _: server.ask("/solutions?order=4&up_to_symmetry=true", b""),
    "`/figures/star`": lambda server, _: server.ask("/figures/star"),
    "`/sudoku/count`, side 4": lambda server, _: server.ask("/sudoku/count?order=4", b""),
    "`/validate/batch`, 100 squares": lambda server, _: server.ask("/validate/batch", b"2 7 6\n9 5 1\n4 3 8\n\n" * 100),
    "`/squares/30?format=pdf`": lambda server, _: server.ask("/squares/30?format=pdf"),
    "`/squares/200?seed=1`": lambda server, _: server.ask("/squares/200?seed=1"),
}


def start_search(server: Server) -> socket.socket:
    client = socket.create_connection((HOST, server.port))
    client.sendall(SEARCH)
    return client


@contextmanager
def crowd(server: Server) -> Iterator[list[bytes]]:
    """Clients that ask again as soon as they are answered. Gives the statuses that they have had."""
    statuses: list[bytes] = []
    clients, is_over = [start_search(server) for _ in range(CLIENTS)], Event()

    def keep_asking() -> None:
        while not is_over.is_set():
            for client in select.select(clients, [], [], 0.05)[0]:
                statuses.append(client.recv(4096)[9:12])
                client.close()
                clients[clients.index(client)] = start_search(server)
        for client in clients:
            client.close()

    thread = Thread(target=keep_asking)
    thread.start()
    try:
        yield statuses
    finally:
        is_over.set()
        thread.join()


def measure(server: Server) -> dict[str, str]:
    """The first round starts with the searches, while they are as new as the short work."""
    with crowd(server) as statuses:
        rounds = [[ask(server, n) for ask in SHORT.values()] for n in range(ROUNDS)]
    figures = {"Searches turned away": str(statuses.count(b"503"))}
    for name, replies in zip(SHORT, zip(*rounds, strict=True), strict=True):
        cuts = quantiles([reply.ms for reply in replies], n=100, method="inclusive")
        failed = sum(reply.status != 200 or b'"status":"timeout"' in reply.head for reply in replies)
        figures[name] = f"{cuts[49]:.1f}; {cuts[98]:.1f}" + (f"; {failed} FAILED" if failed else "")
    return figures


def run(binary: Path) -> None:
    with loshu(binary, "--queue", "16") as server:
        overflowing = measure(server)
    with loshu(binary) as server, ExitStack() as stack:
        print("| median; 99th percentile, in ms | default | `--queue 16` |\n|---|--:|--:|")
        for name, figure in measure(server).items():
            print(f"| {name} | {figure} | {overflowing[name]} |")

        time.sleep(0.1)
        before = server.cpu_seconds()
        time.sleep(1)
        print(f"\nCPU in the second that starts 100 ms after they leave: {server.cpu_seconds() - before:.2f} s")

        held = [stack.enter_context(start_search(server)) for _ in range(CLIENTS)]
        time.sleep(8)
        for query in ("order=6&timeout_ms=500", "order=400&timeout_ms=100"):
            print(f"Among them, /count?{query} answers after {server.ask(f'/count?{query}', b'').ms:.0f} ms")
        start = time.perf_counter()
        server.process.terminate()
        status = server.process.wait(10)
        exit_ms = (time.perf_counter() - start) * 1e3
        timeouts = sum(b'"status":"timeout"' in client.recv(4096) for client in held)
        print(f"SIGTERM: exit status {status} after {exit_ms:.0f} ms; {timeouts} of {len(held)} got a timeout reply")
