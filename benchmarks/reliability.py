"""How well a confidence tells matched fields from others, and how true it is."""

import numpy as np
from scipy.stats import rankdata


def auc(scores: np.ndarray, matched: np.ndarray) -> float:
    """Return the chance that a matched field scores higher than an unmatched one."""
    hits = matched.sum()
    return float((rankdata(scores)[matched].mean() - (hits + 1) / 2) / (len(scores) - hits))


def calibration(confidence: np.ndarray, matched: np.ndarray) -> list[tuple[float, float]]:
    """Return the mean confidence and the share matched in each fifth of the fields."""
    fifths = np.array_split(np.argsort(confidence, kind="stable"), 5)
    return [(float(confidence[fifth].mean()), float(matched[fifth].mean())) for fifth in fifths]
