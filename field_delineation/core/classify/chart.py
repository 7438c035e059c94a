"""Draws each class's curve through the season, as inline SVG."""

from collections.abc import Sequence
from datetime import date
from html import escape

import numpy as np

from ..colours import legend

_LEFT, _RIGHT, _TOP, _BOTTOM = 50, 650, 15, 280
_ROOM_FOR_A_DATE = 80


def curves_svg(classes: Sequence[str], days: Sequence[date], curves: np.ndarray) -> str:
    """`curves` is classes by lower quartile, median and upper quartile, by days."""
    times = np.array([day.toordinal() for day in days])
    levels = np.linspace(curves.min(), curves.max(), 5)
    x = np.interp(times, times[[0, -1]], [_LEFT, _RIGHT]).round().astype(int)

    def heights(values: np.ndarray) -> np.ndarray:
        return np.interp(values, levels[[0, -1]], [_BOTTOM, _TOP]).round().astype(int)

    def points(values: np.ndarray) -> list[str]:
        return [f"{across},{down}" for across, down in zip(x, heights(values), strict=True)]

    parts, free_from = [], 0
    for level, y in zip(levels, heights(levels), strict=True):
        parts.append(f'<path d="M{_LEFT} {y}H{_RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{level:.2f}</text>')
    for day, across in zip(days, x, strict=True):
        if across >= free_from:
            parts.append(f'<text x="{across}" y="{_BOTTOM + 20}" text-anchor="middle">{day}</text>')
            free_from = across + _ROOM_FOR_A_DATE
    for row, (name, colour) in enumerate(legend(classes)[:-1]):
        lower, median, upper = map(points, curves[row])
        band, line, y = " ".join(lower + upper[::-1]), " ".join(median), _TOP + 20 * row
        parts += [
            f'<polygon points="{band}" fill="{colour}" opacity=".15"/>',
            f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>',
            f'<rect x="{_RIGHT + 30}" y="{y}" width="14" height="10" fill="{colour}"/>',
            f'<text x="{_RIGHT + 50}" y="{y + 9}">{escape(name)}</text>',
        ]
    height = max(_BOTTOM, 20 * len(classes)) + 30
    return f'<svg viewBox="0 0 900 {height}" width="900" height="{height}">{"".join(parts)}</svg>'
