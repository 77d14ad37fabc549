#!/usr/bin/env python3
"""Draws the output of `cargo bench --bench ratios` as an SVG bar chart, from stdin to stdout."""

from __future__ import annotations

import sys
from html import escape

JOBS: dict[str, str] = {
    "scan": "Match 12 opcodes",
    "decode": "Decode every operand",
    "dis": "Disassemble",
    "reflect": "Reflect",
}
WIDTH, LEFT, RIGHT, TOP, ROW = 680, 270, 60, 44, 28


def bars(lines: list[str]) -> list[tuple[str, float]]:
    """The rows against other parsers. Those against the bare walk measure something else."""
    rows = (line.split("\t") for line in lines if "\t" in line)
    named = ((*name.split("/"), float(ratio)) for name, ratio in rows)
    return [(f"{JOBS[job]}, against {peer}", ratio) for job, peer, ratio in named if job in JOBS]


def chart(rows: list[tuple[str, float]]) -> str:
    height = TOP + ROW * len(rows) + 12
    scale = (WIDTH - LEFT - RIGHT) / max(ratio for _, ratio in rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"'
        ' font-family="sans-serif" font-size="13" fill="#1f2328">',
        f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#fff"/>',
        '<text x="16" y="26" font-weight="bold">How many times as fast spirv-view is, on real shaders</text>',
    ]
    for index, (label, ratio) in enumerate(rows):
        y, length = TOP + ROW * index, ratio * scale
        parts += [
            f'<text x="{LEFT - 10}" y="{y + 14}" text-anchor="end">{escape(label)}</text>',
            f'<rect x="{LEFT}" y="{y}" width="{length:.0f}" height="19" fill="#2f6fb3"/>',
            f'<text x="{LEFT + length + 6:.0f}" y="{y + 14}">{ratio:.1f}&#215;</text>',
        ]
    return "\n".join([*parts, "</svg>"])


if __name__ == "__main__":
    print(chart(bars(sys.stdin.read().splitlines())))
