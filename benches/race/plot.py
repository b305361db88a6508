"""Instances decided against time."""

from collections.abc import Sequence
from math import inf
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from .heat import US, Heat

EARLIEST_MS = 0.01
COLOURS = {US: "#b3261e", "CP-SAT": "#1f6fb2", "Gecode": "#5f6368"}


def draw(heats: Sequence[Heat], path: Path) -> None:
    curves = [(solver, COLOURS[solver], "-", [heat.ms(solver) for heat in heats]) for solver in heats[0].answers]
    curves.insert(1, (f"{US}, with the round trip", COLOURS[US], ":", [heat.round_trip_ms for heat in heats]))
    latest = max(heats[0].limit_ms, *(ms for *_, times in curves for ms in times if ms < inf), 1)
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, colour, style, times in curves:
        decided = sorted(max(ms, EARLIEST_MS) for ms in times if ms < inf)
        counts = [*range(len(decided) + 1), len(decided)]
        label = f"{name} ({len(decided)})"
        axes.step([EARLIEST_MS, *decided, latest], counts, style, where="post", color=colour, label=label)
    axes.set(xscale="log", xlim=(EARLIEST_MS, latest), ylim=(0, len(heats) * 1.02))
    axes.set(xlabel="milliseconds for one instance", ylabel=f"instances decided, of {len(heats)}")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    figure.legend(loc="outside upper center", ncols=len(curves), frameon=False, fontsize="small")
    path.parent.mkdir(parents=True, exist_ok=True)
    # Text stays text, and nothing but the data differs from one run's file to the next.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "race"}):
        figure.savefig(path, format="svg", metadata={"Date": None, "Creator": None})
