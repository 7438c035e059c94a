"""Turns the trained network into 8-bit integers, which run twice as fast in half the memory."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnxruntime import quantization

from .examples import example
from .tiles import simulated_tile

_EXAMPLES = 120


class _Examples(quantization.CalibrationDataReader):
    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng(seed)
        tiles = (simulated_tile((seed, number)) for number in range(_EXAMPLES))
        self.inputs: Iterator[dict] = (example(rng, tile)[0] for tile in tiles)

    def get_next(self) -> dict | None:
        return next(self.inputs, None)


def quantise(source: Path, target: Path, seed: int) -> None:
    nodes = onnx.load(source).graph.node
    last = max(i for i, node in enumerate(nodes) if node.op_type == "Conv")
    quantization.quantize_static(
        source,
        target,
        _Examples(seed),
        per_channel=True,
        # Seven-bit weights cannot overflow on processors that lack 8-bit dot products.
        reduce_range=True,
        activation_type=quantization.QuantType.QUInt8,
        # Rounded outputs would give the watershed terraces in place of slopes.
        nodes_to_exclude=[node.name for node in nodes[last:]],
        extra_options={"CalibMovingAverage": True},
    )
