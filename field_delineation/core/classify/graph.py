"""Builds ONNX graphs. Every method predicts through one, in testing as in use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from .layout import Layout
from .runtime import ROWS, run, session

# Pinned, so that a model saved beside a new onnx opens beside an old onnxruntime.
_IR_VERSION, _OPSET, _ML_OPSET = 8, 15, 2
Operand = str | np.ndarray | float | list[int]
"""A name, or a constant: a list stays whole numbers, and all else becomes floats."""


class Graph:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def op(self, kind: str, *inputs: Operand, **attributes: Any) -> str:
        """Add a node, and return the name of its output."""
        return self._node(kind, inputs, 1, attributes)[0]

    def split(self, tensor: str, parts: int) -> list[str]:
        """Cut the first axis into equal parts."""
        return self._node("Split", [tensor], parts, {})

    def _node(
        self, kind: str, inputs: Sequence[Operand], outputs: int, attributes: dict
    ) -> list[str]:
        names = [given if isinstance(given, str) else self._constant(given) for given in inputs]
        results = [f"{kind}{len(self.nodes)}_{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(kind, names, results, **attributes))
        return results

    def _constant(self, value: np.ndarray | float | list[int]) -> str:
        array = np.asarray(value, np.int64 if isinstance(value, list) else np.float32)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return str(self.constants[-1].name)

    def affine(self, rows: str, weights: np.ndarray, bias: np.ndarray) -> str:
        return self.op("Gemm", rows, weights, bias)

    def block(self, number: int) -> str:
        """Return a block of the layout as pixels by dates by layers."""
        block, rows = self.layout.blocks[number], ROWS
        if self.layout.radar:
            start = self.layout.optical.size * number
            rows = self.op("Slice", ROWS, [start], [start + block.size], [1])
        return self.op("Reshape", rows, [-1, *block.shape])

    def squared_distances(self, rows: str, centres: np.ndarray) -> str:
        cross = self.affine(rows, -2 * centres.T, (centres**2).sum(1))
        return self.op("Add", cross, self.op("ReduceSumSquare", rows, axes=[1]))

    def serialised(self, outputs: Mapping[str, str]) -> bytes:
        nodes = self.nodes + [
            helper.make_node("Identity", [inner], [name]) for name, inner in outputs.items()
        ]
        rows = helper.make_tensor_value_info(ROWS, TensorProto.FLOAT, ["pixels", self.layout.size])
        results = [
            helper.make_tensor_value_info(name, TensorProto.FLOAT, ["pixels", None])
            for name in outputs
        ]
        opsets = [helper.make_opsetid("", _OPSET), helper.make_opsetid("ai.onnx.ml", _ML_OPSET)]
        graph = helper.make_graph(nodes, "crops", [rows], results, self.constants)
        return bytes(
            helper.make_model(
                graph, ir_version=_IR_VERSION, opset_imports=opsets
            ).SerializeToString()
        )


Fitted = Callable[[Graph], str]
"""A trained method: it adds itself to a graph, and returns the name of its probabilities."""


def evaluate(fitted: Fitted, layout: Layout, rows: np.ndarray) -> np.ndarray:
    graph = Graph(layout)
    return run(session(graph.serialised({"result": fitted(graph)})), rows)[0]
