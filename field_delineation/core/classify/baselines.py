"""The paper's random forest and support vector machine, trained by scikit-learn."""

from functools import partial
from itertools import combinations
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.svm import SVC

from ..progress import Progress
from .graph import Fitted, Graph
from .runtime import ROWS
from .samples import Samples

_TREES, _TREES_AT_ONCE = 200, 20
# Its training time grows with the square of the pixels.
_MOST_SVM_PIXELS = 20_000


def paper_forest(trees: int = _TREES) -> RandomForestClassifier:
    return RandomForestClassifier(
        trees, criterion="entropy", max_depth=8, max_features="sqrt", random_state=0
    )


def fit_forest(samples: Samples, progress: Progress) -> Fitted:
    forest = paper_forest().set_params(warm_start=True)
    for trees in range(_TREES_AT_ONCE, _TREES + 1, _TREES_AT_ONCE):
        progress.check()
        forest.set_params(n_estimators=trees).fit(samples.rows, samples.label)
    return partial(_export_forest, forest, len(samples.classes))


def _export_forest(forest: Any, classes: int, graph: Graph) -> str:
    columns: dict[str, Any] = {}
    for number, tree in enumerate(estimator.tree_ for estimator in forest.estimators_):
        is_leaf = tree.children_left < 0
        shares = tree.value[:, 0] / tree.value[:, 0].sum(1, keepdims=True) / len(forest.estimators_)
        leaf, position = np.nonzero(shares * is_leaf[:, None])
        # Rounding a threshold up could send a pixel down the other branch.
        limits = tree.threshold.astype(np.float32)
        limits = np.where(limits > tree.threshold, np.nextafter(limits, -np.inf), limits)
        described = {
            "nodes_treeids": np.full(tree.node_count, number),
            "nodes_nodeids": np.arange(tree.node_count),
            "nodes_featureids": tree.feature.clip(0),
            "nodes_values": limits,
            "nodes_modes": np.where(is_leaf, "LEAF", "BRANCH_LEQ"),
            "nodes_truenodeids": tree.children_left.clip(0),
            "nodes_falsenodeids": tree.children_right.clip(0),
            "target_treeids": np.full(len(leaf), number),
            "target_nodeids": leaf,
            "target_ids": forest.classes_[position],
            "target_weights": shares[leaf, position],
        }
        for name, values in described.items():
            columns.setdefault(name, []).extend(values.tolist())
    return graph.op(
        "TreeEnsembleRegressor", ROWS, domain="ai.onnx.ml", n_targets=classes, **columns
    )


def fit_svm(samples: Samples) -> Fitted:
    samples = samples.thinned(_MOST_SVM_PIXELS)
    gamma = 1 / (samples.layout.size * float(samples.rows.var()) or 1)
    machine = SVC(C=1, kernel="poly", gamma=gamma).fit(samples.rows, samples.label)
    return partial(_export_svm, machine, len(samples.classes))


def _export_svm(machine: Any, classes: int, graph: Graph) -> str:
    """Each pair of classes holds a duel, and the most wins decide."""
    pairs = list(combinations(range(len(machine.classes_)), 2))
    owner = np.repeat(np.arange(len(machine.classes_)), machine.n_support_)
    # With only two classes, scikit-learn turns the sign round.
    sign = -1 if len(pairs) == 1 else 1
    weights, sides = np.zeros((len(owner), len(pairs))), np.zeros((len(pairs), classes))
    for duel, (first, second) in enumerate(pairs):
        weights[owner == first, duel] = machine.dual_coef_[second - 1, owner == first]
        weights[owner == second, duel] = machine.dual_coef_[first, owner == second]
        sides[duel, machine.classes_[[first, second]]] = 1, -1
    dots = graph.op("MatMul", ROWS, machine.support_vectors_.T * machine.gamma)
    margins = graph.affine(
        graph.op("Mul", graph.op("Mul", dots, dots), dots),
        sign * weights,
        sign * machine.intercept_,
    )
    ties = graph.op("Mul", graph.op("Softsign", graph.op("MatMul", margins, sides)), 0.6)
    wins = graph.affine(graph.op("Sign", margins), sides, np.where(sides.any(0), 0, -100))
    return graph.op("Softmax", graph.op("Add", wins, ties))
