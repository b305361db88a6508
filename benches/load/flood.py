"""Many large requests at once, under the memory cap: each must get an answer or a 503, and the process must live."""

import asyncio
import resource
from collections import Counter
from pathlib import Path

from .servers import HOST, Server, loshu
from .sizes import full, scattered

PATIENCE_S = 120


def post(path: str, body: bytes) -> bytes:
    return (
        f"POST {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )


def get(path: str) -> bytes:
    return f"GET {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n".encode()


def floods() -> dict[str, list[bytes]]:
    small, large = post("/solve", b'{"order":380}'), post("/solve", b'{"order":1000}')
    return {
        "1,000 blank grids of order 380": [small] * 1000,
        "50 of order 1,000": [large] * 50,
        "Both at once": ([small] * 20 + [large]) * 50,
        "50 grids of order 1,000 with clues": [post("/solve", scattered(1000))] * 50,
        "100 full ones to check, of 7 MB each": [post("/validate", full(1000))] * 100,
        "200 counts of order 9": [post("/count?order=9", b"")] * 200,
        "200 lists of order 5": [post("/solutions?order=5&timeout_ms=2000", b"")] * 200,
        "200 counts of a star of 20 points": [post("/figures/count?figure=star&order=20", b"")] * 200,
        "200 counts of a sudoku of side 25": [post("/sudoku/count?order=25", b"")] * 200,
        "50 batches of 100,000 squares": [post("/validate/batch", b"2 7 6\n9 5 1\n4 3 8\n\n" * 100_000)] * 50,
        "200 puzzle books with the working": [get("/worksheets?order=7&difficulty=expert&count=100&key=working")] * 200,
        "1,000 worksheets of 100 puzzles": [get(f"/worksheets?order=5&count=100&seed={seed}") for seed in range(1000)],
    }


async def status_of(port: int, request: bytes) -> str:
    """Reads the reply to its end."""
    try:
        reader, writer = await asyncio.open_connection(HOST, port)
        for start in range(0, len(request), 1 << 20):
            writer.write(request[start : start + (1 << 20)])
            await writer.drain()
        first_line = await reader.readline()
        while await reader.read(1 << 20):
            pass
        writer.close()
    except OSError:
        return "broken"
    return first_line[9:12].decode() or "broken"


async def send_all(server: Server, requests: list[bytes]) -> Counter[str]:
    replies = asyncio.gather(*(status_of(server.port, request) for request in requests))
    return Counter(await asyncio.wait_for(replies, PATIENCE_S))


def run(binary: Path) -> None:
    """One process takes every flood in turn, so that what one leaves behind counts against the next."""
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print("| at once | answered | 503 | peak so far |\n|---|--:|--:|--:|")
    with loshu(binary) as server:
        for name, requests in floods().items():
            statuses = asyncio.run(send_all(server, requests))
            if statuses.keys() - {"200", "503"} or server.process.poll() is not None:
                raise RuntimeError(f"{name}: {dict(statuses)}; exit status {server.process.poll()}")
            print(
                f"| {name} | {statuses['200']} | {statuses['503']} | {server.megabytes('VmHWM'):.0f} MB |", flush=True
            )
        status = server.ask("/solve", b'{"order":1000}').status
        print(f"\nAfterwards order 1,000 gets a {status}, and {server.megabytes('VmRSS'):.0f} MB are resident.")
