"""Time and peak memory of each job at a tenth of its limit, at the limit, and just past it."""

import json
import random
from collections.abc import Callable
from datetime import date, timedelta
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


def asking(path: str, **fields: object) -> Request:
    return path, json.dumps(fields).encode()


def with_groups(count: int) -> Request:
    """Pairs of cells in a blank square of order 50, none in two."""
    pairs = [{"cells": [divmod(2 * pair, 50), divmod(2 * pair + 1, 50)], "sum": 2501} for pair in range(count)]
    return asking("/solve", order=50, groups=pairs)


def with_unknowns(order: int) -> Request:
    """Letters down the first column, and gaps elsewhere."""
    rows = [[f"2*{chr(ord('a') + row)}+{row}", *[None] * (order - 1)] for row in range(order)]
    return asking("/solve", grid=rows, explain=True)


def chain(lines: int, **fields: object) -> Request:
    """Lines of ten cells, each of which starts at the last cell of the one before."""
    return asking("/figures/solve", lines=[list(range(9 * line, 9 * line + 10)) for line in range(lines)], **fields)


def days(count: int) -> Request:
    return f"/daily?from=2025-01-01&to={date(2024, 12, 31) + timedelta(count)}", None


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
    ("`/solve`, associative with `any`", (31, 100), lambda n: (f"/solve?order={n}&kind=associative&values=any", b"")),
    ("The same, pandiagonal", (23, 50), lambda n: (f"/solve?order={n}&kind=pandiagonal&values=any", b"")),
    ("The same, Franklin", (12, 24), lambda n: (f"/solve?order={n}&kind=franklin&values=any", b"")),
    ("`/solve`, the primes up to n", (10**5, 10**6), lambda n: (f"/solve?order=4&values=1..{n}&only=primes", b"")),
    (
        "`/solve`, order 10 from a list of n that repeat",
        (500, 5000),
        lambda n: asking("/solve", order=10, values=[value * value for value in range(n)], repeats=True),
    ),
    ("`/solve`, n `groups`", (100, 1000), with_groups),
    ("`/solve`, products at order n", (8, 25), lambda n: (f"/solve?order={n}&operation=product&values=any", b"")),
    ("`/solve`, unknowns at order n, with the working", (6, 12), with_unknowns),
    ("`/count`, one of n parts of order 4", (10**5, 10**6), lambda n: (f"/count?order=4&part=1/{n}", b"")),
    ("`/hint`, order n with n clues", (32, 100), lambda n: ("/hint", scattered(n))),
    (
        "`/validate/batch`, n squares of order 3",
        (50_000, 500_000),
        lambda n: ("/validate/batch?timeout_ms=60000", b"2 7 6\n9 5 1\n4 3 8\n\n" * n),
    ),
    ("`/figures/triangle`, order n", (10, 100), lambda n: (f"/figures/triangle?order={n}", None)),
    ("`/figures/hexagon`, order n", (6, 20), lambda n: (f"/figures/hexagon?order={n}&show=puzzle&format=pdf", None)),
    ("`/figures/solve`, n lines", (100, 1000), chain),
    ("The same with `values=any`", (15, 150), lambda n: chain(n, values="any")),
    ("`/sudoku/solve`, side n", (9, 25), lambda n: (f"/sudoku/solve?order={n}", b"")),
    (
        "The same at side 25, with n dots",
        (200, 2000),
        lambda n: asking("/sudoku/solve", order=25, white_dots=[[[dot % 25, 0], [dot % 25, 1]] for dot in range(n)]),
    ),
    ("`/daily`, n days", (37, 366), days),
    ("`/dated`, a page of n", (10_000, 100_000), lambda n: (f"/dated/1887-12-22?limit={n}", None)),
    ("`/dated/survey`, n years", (40, 400), lambda n: (f"/dated/survey?from=1900-01-01&to={1899 + n}-12-31", None)),
    ("`/worksheets`, n puzzles", (10, 100), lambda n: (f"/worksheets?order=5&count={n}&seed=1", None)),
    (
        "The same, expert at order 7 with the working",
        (10, 100),
        lambda n: (f"/worksheets?order=7&difficulty=expert&key=working&count={n}&seed=1", None),
    ),
    ("`/worksheets`, stars up to n", (10**8, 10**9), lambda n: (f"/worksheets?figure=star&max={n}&seed=1", None)),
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
