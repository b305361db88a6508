"""Ten minutes of mixed traffic, with the resident memory after each."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

from .servers import FIVE1, Server, loshu
from .sizes import Request, full, scattered

MINUTES = 10
CLIENTS = 4


def mix(rng: random.Random) -> list[Request]:
    seed, day = rng.randrange(10**9), date(2025, 1, 1) + timedelta(rng.randrange(700))
    return [
        ("/daily", None),
        (f"/daily/{day}", None),
        (f"/puzzles?order=5&difficulty=hard&seed={seed}", None),
        (f"/squares/{rng.randrange(1, 400)}", None),
        (f"/squares/12?seed={seed}&format=svg", None),
        (f"/dated/{day}", None),
        (f"/dated/{day}/best?format=pdf", None),
        (f"/worksheets?numbers=fractions&seed={seed}", None),
        (f"/worksheets?numbers=algebra&difficulty=easy,hard&key=working&seed={seed}", None),
        (f"/worksheets?figure=star&numbers=money&format=csv&seed={seed}", None),
        (f"/daily?from={day}&to={day + timedelta(3)}", None),
        (f"/figures/triangle?order={rng.randrange(3, 9)}&format=svg", None),
        ("/figures/count?figure=star&order=6", b""),
        ("/solutions?order=4&kind=pandiagonal&format=csv", b""),
        ("/validate/batch", b"2 7 6\n9 5 1\n4 3 8\n\n" * rng.randrange(1, 100)),
        ("/solve?explain=true", b"2x 3 2 / _ _ -3 / 0 x _"),
        ("/solve?order=4&values=1..200&only=primes&minimize=true&timeout_ms=20", b""),
        ("/sudoku/count?order=4&candidates=true", b""),
        (f"/nowhere/{seed}", None),
        ("/metrics", None),
        (f"/solve?seed={seed}", FIVE1),
        ("/solve", scattered(rng.randrange(5, 100))),
        ("/solve", b"{not json"),
        ("/hint", FIVE1),
        ("/validate", full(rng.randrange(3, 100))),
        ("/count?order=6&timeout_ms=20", b""),
        ("/sudoku/solve?order=9&magic_boxes=[[3,3]]", b""),
    ]


def client(server: Server, seed: int) -> Counter[int]:
    rng = random.Random(seed)
    statuses: Counter[int] = Counter()
    end = time.monotonic() + MINUTES * 60
    while time.monotonic() < end:
        statuses.update(server.ask(*request).status for request in mix(rng))
    return statuses


def run(binary: Path) -> None:
    with loshu(binary) as server, ThreadPoolExecutor(CLIENTS) as pool:
        clients = [pool.submit(client, server, seed) for seed in range(CLIENTS)]
        for minute in range(1, MINUTES + 1):
            time.sleep(60)
            print(f"minute {minute}: {server.megabytes('VmRSS'):.1f} MB", flush=True)
        print("statuses:", dict(sum((client.result() for client in clients), Counter[int]())))
