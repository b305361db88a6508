"""Time and peak memory of each job at a tenth of its limit, at the limit, and just past it."""

import json
import random
from collections.abc import Callable
from pathlib import Path

from .servers import loshu

Request = tuple[str, bytes | None]


def scattered(order: int) -> bytes:
    """A grid with `order` random numbers in random cells."""
    rng = random.Random(order)
    cells = [0] * order**2
    for place, value in zip(rng.sample(range(order**2), order), rng.sample(range(order**2), order), strict=True):
        cells[place] = value + 1
    return json.dumps([cells[row * order : (row + 1) * order] for row in range(order)]).encode()


def full(order: int) -> bytes:
    return "\n".join(",".join(str(row * order + col + 1) for col in range(order)) for row in range(order)).encode()


JOBS: list[tuple[str, tuple[int, int], Callable[[int], Request]]] = [
    ("`/squares/{n}`", (3162, 10_000), lambda n: (f"/squares/{n}", None)),
    ("`/squares/{n}?seed=`", (316, 1000), lambda n: (f"/squares/{n}?seed=1", None)),
    ("`/squares/{n}` as PDF", (32, 100), lambda n: (f"/squares/{n}?format=pdf", None)),
    ("`/validate`, order n", (316, 1000), lambda n: ("/validate", full(n))),
    ("`/solve`, order n with n clues", (316, 1000), lambda n: ("/solve", scattered(n))),
    ("`/solve`, the same with `values=any`", (316, 1000), lambda n: ("/solve?values=any&empty=0", scattered(n))),
    (
        "`/solve`, n solutions of order 5",
        (8000, 80_000),
        lambda n: (f"/solve?order=5&max_solutions={n}&timeout_ms=60000", b""),
    ),
    ("`/dated`, a page of n", (10_000, 100_000), lambda n: (f"/dated/1887-12-22?limit={n}", None)),
    ("`/dated/survey`, n years", (40, 400), lambda n: (f"/dated/survey?from=1900-01-01&to={1899 + n}-12-31", None)),
    ("`/worksheets`, n puzzles", (10, 100), lambda n: (f"/worksheets?order=5&count={n}&seed=1", None)),
    ("A body of n bytes", (3 << 20, 32 << 20), lambda n: ("/validate", b"[[1]]".ljust(n))),
]


def measure(binary: Path, request: Request) -> str:
    """Each request gets a new process, so that the peak is its own."""
    with loshu(binary) as server:
        try:
            reply = server.ask(*request)
        except ConnectionError:
            return "refused before the body was sent"
        if reply.status != 200:
            return f"{reply.status} in {reply.ms:,.0f} ms"
        ran_out = " (timeout)" if b'"status":"timeout"' in reply.head else ""
        return f"{reply.ms:,.0f} ms, {server.megabytes('VmHWM'):.0f} MB{ran_out}"


def run(binary: Path) -> None:
    print("| job | n | a tenth of the work | at the limit | n + 1 |\n|---|---|---|---|---|")
    for name, (tenth, limit), request in JOBS:
        results = " | ".join(measure(binary, request(size)) for size in (tenth, limit, limit + 1))
        print(f"| {name} | {tenth:,}; {limit:,} | {results} |", flush=True)
