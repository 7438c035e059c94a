"""Colours that the layers, the reports and the review share.

They are Okabe and Ito's, which stay apart for the colour-blind.
"""

from collections.abc import Sequence
from colorsys import hsv_to_rgb

from .text import tr

ORANGE, SKY, GREEN, YELLOW = "#e69f00", "#56b4e9", "#009e73", "#f0e442"
BLUE, VERMILION, PURPLE, GREY = "#0072b2", "#d55e00", "#cc79a7", "#969696"
DISTINCT = (ORANGE, SKY, GREEN, YELLOW, BLUE, VERMILION, PURPLE)
UNKNOWN = "unknown"


def verdicts() -> dict[str, tuple[str, str]]:
    """Return each verdict's name in the user's language, and its colour."""
    return {
        "matched": (tr("matched"), SKY),
        "split": (tr("split"), YELLOW),
        "fragment": (tr("fragment"), YELLOW),
        "merged": (tr("merged"), VERMILION),
        "spanning": (tr("spanning"), VERMILION),
        "misshapen": (tr("misshapen"), GREEN),
        "missed": (tr("missed"), "#000000"),
        "no parcel": (tr("no parcel"), "#000000"),
        "too small": (tr("too small"), GREY),
        "no reference": (tr("no reference"), "#dddddd"),
        "outside area": (tr("outside area"), "#dddddd"),
        "duplicate": (tr("duplicate"), "#dddddd"),
        "no area": (tr("no area"), "#dddddd"),
    }


def legend(classes: Sequence[str]) -> list[tuple[str, str]]:
    """Return the name and colour of each value of the class raster, from 1."""
    further = [
        "#"
        + bytes(
            round(255 * part) for part in hsv_to_rgb(i * 0.382 % 1, 0.7, 0.45 + i % 3 * 0.2)
        ).hex()
        for i in range(len(classes))
    ]
    return [*zip(classes, [*DISTINCT, *further], strict=False), (UNKNOWN, GREY)]
