"""Runs the script of docs/scaling.md that spreads a count over replicas, and kills one of the two halfway through."""

import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from .servers import Server, loshu

SQUARES_OF_ORDER_FIVE = 2_202_441_792
PARTS_BEFORE_THE_KILL = 30


def script() -> str:
    """All but its first command, which names the replicas."""
    commands = [line[2:] for line in Path("docs/scaling.md").read_text().splitlines() if line.startswith("$ ")]
    return "\n".join(commands[1:])


def finished(log: Path) -> int:
    return len(log.read_text().splitlines()[1:]) if log.exists() else 0


def counts_answered(server: Server) -> int:
    lines = server.ask("/metrics").head.decode().splitlines()
    return sum(int(line.split()[-1]) for line in lines if line.startswith("loshu_searches_total") and "counted" in line)


def run(binary: Path) -> None:
    with loshu(binary) as first, loshu(binary) as second, TemporaryDirectory() as folder:
        Path(folder, "replicas").write_text(f"{first.url('')}\n{second.url('')}\n")
        log, start = Path(folder, "parts.log"), time.perf_counter()
        with subprocess.Popen(["bash", "-c", script()], cwd=folder, stdout=subprocess.PIPE, text=True) as runner:
            while finished(log) < PARTS_BEFORE_THE_KILL and runner.poll() is None:
                time.sleep(0.02)
            by_first = counts_answered(first)
            first.process.kill()
            total = runner.communicate()[0].strip()
        seconds, by_second = time.perf_counter() - start, counts_answered(second)
        print(f"One replica counted {by_first} parts and was killed. The other counted {by_second}.")
        print(f"The {finished(log)} parts add up to {total}, in {seconds:.1f} s.")
        if total != str(SQUARES_OF_ORDER_FIVE) or not 0 < by_first < by_second:
            raise SystemExit(f"The total should be {SQUARES_OF_ORDER_FIVE}, with work for both replicas.")
