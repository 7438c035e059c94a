"""Hectares per class: as mapped, and corrected by a random sample."""

from collections.abc import Sequence

import numpy as np

from ..colours import UNKNOWN
from .accuracy import Assessment

UNSEEN, MASKED, WHOLE_MAP = "unseen", "masked", "whole map"
_DRAWS = 4000


def adjusted(mapped: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Return each true class's estimated area, and the two ends of its 95% interval.

    `counts` has the sample's true classes by mapped ones, which are the strata. The intervals come
    from each stratum's Dirichlet distribution, as the usual formula is too narrow for rare errors.
    """
    classes, sampled = len(counts), counts.sum(0)
    # A stratum without a sample is taken as mapped, and its doubt goes into the intervals.
    unsampled = np.eye(classes, len(mapped))
    unsampled[:, classes:] = 1 / classes
    estimate = np.where(sampled > 0, counts / np.maximum(sampled, 1), unsampled) @ mapped
    shares = (
        np.random.default_rng(0).gamma(counts + 1 / classes, size=(_DRAWS, *counts.shape)) + 1e-300
    )
    low, high = np.percentile(shares / shares.sum(1, keepdims=True) @ mapped, [2.5, 97.5], axis=0)
    return np.array([estimate, np.minimum(low, estimate), np.maximum(high, estimate)])


def area_table(
    classes: Sequence[str], zones: Sequence[str], hectares: np.ndarray, sample: Assessment | None
) -> dict[str, list]:
    """`hectares` is the whole map and the zones, by the classes, unknown, unseen and masked."""
    extra = sample.classes[len(classes) :] if sample else ()
    names = [*classes, *extra, UNKNOWN, UNSEEN, MASKED]
    hectares = np.insert(hectares, [len(classes)] * len(extra), 0, axis=1)
    shares = hectares / np.maximum(hectares.sum(1, keepdims=True), 1e-12)
    # The whole map is shown beside zones only if the corrected figures need it.
    first = 1 if zones and not sample else 0
    table = {
        "zone": [zone for zone in [WHOLE_MAP, *zones][first:] for _ in names],
        "crop": names * (len(hectares) - first),
        "mapped_ha": hectares[first:].round(4).ravel().tolist(),
        "share": shares[first:].round(6).ravel().tolist(),
    }
    if sample:
        counts = (
            np.eye(len(sample.classes))[sample.truth].T
            @ np.eye(sample.votes.shape[1])[sample.votes.argmax(1)]
        )
        corrected = adjusted(hectares[0, :-2], counts).round(2).tolist()
        for name, values in zip(("adjusted_ha", "low_ha", "high_ha"), corrected, strict=True):
            table[name] = values + [None] * (len(table["zone"]) - len(values))
    return table
