"""Accuracy by pixel and by field, with intervals from resampling fields."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import ratio

_RESAMPLES = 500


def confusion(truth: np.ndarray, predicted: np.ndarray, classes: int) -> np.ndarray:
    """Return true classes by mapped ones, of which the last is "unknown"."""
    return np.bincount(
        truth * (classes + 1) + predicted, minlength=classes * (classes + 1)
    ).reshape(classes, -1)


def figures(matrix: np.ndarray) -> dict[str, Any]:
    """Return the figures of a confusion matrix. Macro F1 is over the classes that truly occur.

    >>> figures(np.array([[3, 1], [0, 4]]))["kappa"]
    0.75
    """
    right, true, mapped = np.diagonal(matrix), matrix.sum(1), matrix.sum(0)[: len(matrix)]
    f1, accuracy = ratio(2 * right, true + mapped), right.sum() / true.sum()
    chance = (true / true.sum()) @ (mapped / true.sum())
    return {
        "accuracy": float(accuracy),
        "macro_f1": float(f1[true > 0].mean()),
        "kappa": float((accuracy - chance) / (1 - chance)) if chance < 1 else 0.0,
        "users": np.where(mapped > 0, ratio(right, mapped), np.nan),
        "producers": np.where(true > 0, ratio(right, true), np.nan),
        "f1": np.where(true > 0, f1, np.nan),
    }


@dataclass(frozen=True)
class Assessment:
    """How the pixels of each tested field were mapped."""

    classes: tuple[str, ...]
    truth: np.ndarray
    votes: np.ndarray
    """Fields by classes, then "unknown"."""
    group: np.ndarray

    def summary(self) -> dict[str, Any]:
        """Return, ready for JSON, each figure with the two ends of its 95% interval."""
        winners = np.eye(self.votes.shape[1])[self.votes.argmax(1)]
        return {
            "classes": list(self.classes),
            "pixels": self._with_intervals(self.votes),
            "fields": self._with_intervals(winners),
        }

    def _with_intervals(self, votes: np.ndarray) -> dict[str, Any]:
        group, rng = np.unique(self.group, return_inverse=True)[1], np.random.default_rng(0)
        members, count = np.eye(len(self.classes))[self.truth].T, group.max() + 1
        draws = [
            figures(
                members
                * np.bincount(rng.integers(count, size=count), minlength=count)[group]
                @ votes
            )
            for _ in range(_RESAMPLES)
        ]
        result: dict[str, Any] = {"matrix": (members @ votes).astype(int).tolist()}
        for name, value in figures(members @ votes).items():
            drawn = np.sort([draw[name] for draw in draws], axis=0)
            ranks = (np.multiply.outer([0.025, 0.975], np.isfinite(drawn).sum(0))).astype(int)
            ends = np.take_along_axis(drawn, ranks, 0)
            triples = np.moveaxis(np.array([value, *ends]), 0, -1)
            result[name] = np.where(np.isnan(triples), None, triples.round(4)).tolist()  # type: ignore[call-overload]
        return result


def votes_of(field: np.ndarray, predicted: np.ndarray, fields: int, classes: int) -> np.ndarray:
    return np.bincount(field * (classes + 1) + predicted, minlength=fields * (classes + 1)).reshape(
        fields, classes + 1
    )
