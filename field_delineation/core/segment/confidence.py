"""The chance that a field matches a real one, from how sure the network was in and round it."""

import json
from pathlib import Path

import numpy as np
from scipy.special import expit

from ..arrays import max_by, ratio, sum_by
from .graph import Regions

WEIGHTS = Path(__file__).parents[2] / "assets" / "confidence.json"
EVIDENCE = ("field", "boundary", "doubt", "outline", "weakest", "open", "size", "shape", "constant")


def evidence(regions: Regions) -> np.ndarray:
    """Return regions by `EVIDENCE`."""
    count, cells = len(regions.sums), np.maximum(regions.cells, 1)
    field, boundary, doubt = regions.sums[:, 1:4].T / cells
    contacts = regions.contacts
    own, other = (
        np.append(contacts.first, contacts.second),
        np.append(contacts.second, contacts.first),
    )
    length, strength = np.tile(contacts.length, 2), np.tile(contacts.strength, 2)
    strength = np.where(other > 0, strength, 0.8)
    perimeter, outline = sum_by(own, np.column_stack([length, length * strength]), count).T
    # A faint side matters as far as it is long, and as the land behind it is large.
    at_stake = np.minimum(cells[other] / cells[own], 1) * np.minimum(
        length / np.sqrt(cells[own]), 1
    )
    weakest = max_by(own, (1 - strength) * at_stake * field[other], count)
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
