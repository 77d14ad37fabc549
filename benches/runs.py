"""Reads the output of `cargo bench --bench ratios`."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from statistics import median

Ratios = dict[str, float]


def read_medians(path: Path) -> Ratios:
    """Each row's median, over all the runs that the file holds one after another."""
    samples: defaultdict[str, list[float]] = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        name, ratio = line.split("\t")
        samples[name].append(float(ratio))
    return {name: median(ratios) for name, ratios in samples.items()}


def figure(ratio: float) -> str:
    """The ratio as the docs give it, with fewer decimals as it grows."""
    decimals = 3 if ratio < 0.1 else 2 if ratio < 10 else 1
    return f"{ratio:.{decimals}f}"
