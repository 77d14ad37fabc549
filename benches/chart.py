#!/usr/bin/env python3
"""Prints an SVG bar chart of the ratios against other parsers, small and large shaders apart."""

from __future__ import annotations

import argparse
from html import escape
from pathlib import Path
from typing import NamedTuple

from runs import Ratios, figure, read_medians


class Row(NamedTuple):
    name: str
    label: str
    note: str
    """How the two sides' work differs."""
    unfair_on_large: bool = False


# `scan/rspirv` is left off: rspirv cannot skip an instruction, so it does far more work.
ROWS = [
    Row("decode/rspirv", "Decode every operand, against rspirv", "rspirv copies; we borrow"),
    Row("decode/rspirv2", "Decode every operand, against rspirv2", "rspirv2 copies; we borrow"),
    Row("dis/rspirv", "Disassemble, against rspirv", "rspirv must load the module first"),
    Row("reflect/spirq", "Reflect, against spirq", "spirq builds trees; we read views"),
    Row("reflect/spirv-reflect", "Reflect, against SPIRV-Reflect", "it also finds what is used"),
    Row("usage/spirv-reflect", "Reflect with usage, against SPIRV-Reflect", "its crate has an old version"),
    # On large shaders, this row measures little but nox-spirv's searches for absent names.
    Row("reflect/nox-spirv", "Reflect, against nox-spirv", "nox-spirv reflects less", True),
]
MARGIN, LABELS_WIDTH, PANEL_WIDTH, FIGURE_WIDTH = 16, 280, 240, 64
TOP, ROW_HEIGHT, BAR_HEIGHT = 70, 42, 20
MUTED = 'font-size="11" fill="#59636e"'


def text(x: float, y: float, content: str, style: str = "") -> str:
    attributes = f'x="{x:.0f}" y="{y:.0f}" {style}'.strip()
    return f"<text {attributes}>{escape(content)}</text>"


def labels() -> list[str]:
    parts = []
    for index, row in enumerate(ROWS):
        y = TOP + ROW_HEIGHT * index
        parts += [text(MARGIN, y + 9, row.label), text(MARGIN, y + 24, row.note, MUTED)]
    return parts


def panel(title: str, ratios: Ratios, left: int, scale: float) -> list[str]:
    parts = [text(left, TOP - 14, title, 'font-weight="bold"')]
    for index, row in enumerate(ROWS):
        y = TOP + ROW_HEIGHT * index
        if row.name not in ratios:
            parts.append(text(left, y + 15, "No like-for-like figure", MUTED))
            continue
        length = ratios[row.name] * scale
        parts += [
            f'<rect x="{left}" y="{y}" width="{length:.0f}" height="{BAR_HEIGHT}" fill="#2f6fb3"/>',
            text(left + length + 6, y + 15, f"{figure(ratios[row.name])}×"),
        ]
    return parts


def chart(panels: dict[str, Ratios]) -> str:
    left = MARGIN + LABELS_WIDTH
    width, height = left + PANEL_WIDTH * len(panels), TOP + ROW_HEIGHT * len(ROWS)
    # One scale for all panels, so that their bars can be compared.
    longest = max(ratios.get(row.name, 1) for ratios in panels.values() for row in ROWS)
    scale = (PANEL_WIDTH - FIGURE_WIDTH) / longest
    font = 'font-family="sans-serif" font-size="13" fill="#1f2328"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {font}>',
        f'<rect width="{width}" height="{height}" rx="6" fill="#fff"/>',
        text(MARGIN, 26, "How many times as fast spirv-view is", 'font-weight="bold"'),
        *labels(),
    ]
    for index, (title, ratios) in enumerate(panels.items()):
        parts += panel(title, ratios, left + PANEL_WIDTH * index, scale)
    return "\n".join([*parts, "</svg>"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("small", type=Path, help="runs of `ratios` on small shaders")
    parser.add_argument("large", type=Path, help="runs of `ratios` on large shaders")
    arguments = parser.parse_args()
    small, large = read_medians(arguments.small), read_medians(arguments.large)
    for row in ROWS:
        if row.unfair_on_large:
            large.pop(row.name, None)
    print(chart({"Small shaders": small, "Large shaders": large}))


if __name__ == "__main__":
    main()
