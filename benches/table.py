#!/usr/bin/env python3
"""Writes the ratios on small and large shaders into the tables of a Markdown page."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from runs import Ratios, figure, read_medians

# A table's line that starts with a row's name, and ends with its two figures.
TABLE_LINE = re.compile(
    r"^(?P<start>\| `(?P<name>\w+/[\w-]+)` \|.*\|)[^|\n]*\|[^|\n]*\|$", re.MULTILINE
)


def with_figures(page: str, small: Ratios, large: Ratios) -> str:
    def refill(line: re.Match[str]) -> str:
        name = line["name"]
        cells = (figure(ratios[name]) if name in ratios else "none" for ratios in (small, large))
        return f"{line['start']} {' | '.join(cells)} |"

    return TABLE_LINE.sub(refill, page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("small", type=Path, help="runs of `ratios` on small shaders")
    parser.add_argument("large", type=Path, help="runs of `ratios` on large shaders")
    parser.add_argument("page", type=Path, help="the page to change")
    arguments = parser.parse_args()
    small, large = read_medians(arguments.small), read_medians(arguments.large)
    page = arguments.page.read_text(encoding="utf-8")
    arguments.page.write_text(with_figures(page, small, large), encoding="utf-8")


if __name__ == "__main__":
    main()
