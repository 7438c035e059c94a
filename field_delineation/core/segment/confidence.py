"""The chance that a field matches a real one, from how sure the network was in and round it."""

import json
from pathlib import Path

import numpy as np
from scipy.special import expit

from ..arrays import max_by, ratio
from .graph import Regions
from .separation import outline_sums

WEIGHTS = Path(__file__).parents[2] / "assets" / "confidence.json"
EVIDENCE = ("field", "boundary", "doubt", "outline", "weakest", "open", "size", "shape", "constant")


def evidence(regions: Regions, separation: np.ndarray) -> np.ndarray:
    """Return regions by `EVIDENCE`. `separation` has a chance for each contact."""
    count, cells, contacts = len(regions.sums), np.maximum(regions.cells, 1), regions.contacts
    field, boundary, doubt = regions.sums[:, 1:4].T / cells
    perimeter, outline = outline_sums(regions)
    weakest = np.zeros(count)
    for own, other in ((contacts.first, contacts.second), (contacts.second, contacts.first)):
        # A doubtful side matters as far as the land behind it is large.
        at_stake = np.minimum(cells[other] / cells[own], 1) * field[other]
        weakest = np.maximum(weakest, max_by(own, np.sqrt(1 - separation) * at_stake, count))
    rim = ratio(perimeter, cells)
    return np.column_stack(
        [
            field,
            boundary - 1.2 * np.minimum(rim, 0.6),
            doubt,
            ratio(outline, perimeter),
            weakest,
            np.minimum(rim, 0.6),
            np.log(np.minimum(cells, 2000)),
            np.log(np.maximum(perimeter / np.sqrt(cells), 4)),
            np.ones(count),
        ]
    )


def confidence(table: np.ndarray) -> np.ndarray:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return expit(table @ [weights[name] for name in EVIDENCE])
