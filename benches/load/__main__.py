"""Runs the named checks, and prints the figures for docs/performance.md."""

import argparse
from pathlib import Path

from . import crowd, rate, replicas, sizes, soak

CHECKS = {
    "rate": rate.beside_nginx,
    "octave": rate.beside_octave,
    "crowd": crowd.run,
    "sizes": sizes.run,
    "replicas": replicas.run,
    "soak": soak.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benches.load", description=__doc__)
    parser.add_argument("checks", nargs="+", choices=CHECKS)
    parser.add_argument("--binary", type=Path, default=Path("target/release/loshu"))
    args = parser.parse_args()
    for name in args.checks:
        print(f"\n## {name}\n", flush=True)
        CHECKS[name](args.binary)


main()
