"""Gecode, through MiniZinc. Its time is its own figure, which leaves out starting up and compiling the model."""

import json
import subprocess
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from .problem import Answer, Filling, Instance, Model

MODEL = Path(__file__).with_suffix(".mzn")
COMPILING_SECONDS = 2
"""Allowed on top of the time limit."""


def solve(instance: Instance, seconds: float) -> Answer:
    with TemporaryDirectory() as folder:
        data = Path(folder, "data.json")
        data.write_text(json.dumps(_translate(instance.model)), encoding="utf-8")
        options = {
            "--solver": "gecode",
            "--output-mode": "json",
            "--num-solutions": instance.wanted,
            "--solver-time-limit": round(seconds * 1e3),
            "--time-limit": round((seconds + COMPILING_SECONDS) * 1e3),
        }
        arguments = [str(word) for option in options.items() for word in option]
        command = ["minizinc", "--json-stream", "--statistics", *arguments, str(MODEL), str(data)]
        output = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return _read(output)


def _translate(model: Model) -> dict[str, object]:
    steps = [step for path in model.rising for step in pairwise(path)]
    return {
        "clues": model.clues,
        "values": {"set": model.values},
        "distinct": [{"set": group} for group in model.distinct],
        "lines": [{"set": line} for line in model.lines],
        "total": model.total,
        "lows": [low for low, _ in steps],
        "highs": [high for _, high in steps],
    }


def _read(output: str) -> Answer:
    solutions: list[Filling] = []
    exhaustive, seconds = False, 0.0
    for message in map(json.loads, filter(str.strip, output.splitlines())):
        match message:
            case {"type": "solution", "output": {"json": {"cells": cells}}}:
                solutions.append(tuple(cells))
            case {"type": "status", "status": status}:
                exhaustive = status in ("ALL_SOLUTIONS", "UNSATISFIABLE")
            case {"type": "statistics", "statistics": {"solveTime": spent}}:
                seconds = spent
    return Answer(solutions, exhaustive, seconds * 1e3)
