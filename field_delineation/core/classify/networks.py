"""CerealNet, and the paper's CNN and LSTM."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.random import Generator

from ..settings import CropMethod
from .graph import Graph
from .layers import Dense, Dropout, Layer, Lstm, MaxPool
from .layout import Layout
from .spectral import greenness


@dataclass(frozen=True)
class Branch:
    source: Callable[[Graph], str]
    """Gives pixels by dates by layers."""
    layers: Sequence[Layer]
    width: int
    channels: int


@dataclass(frozen=True)
class Network:
    """Branches side by side, flattened and joined, then a head that gives logits."""

    branches: Sequence[Branch]
    head: Sequence[Layer]

    @property
    def layers(self) -> list[Layer]:
        return [*(layer for branch in self.branches for layer in branch.layers), *self.head]

    @property
    def weights(self) -> list[np.ndarray]:
        return [array for layer in self.layers for array in layer.weights]

    def forward(self, inputs: Sequence[np.ndarray], rng: Generator | None = None) -> np.ndarray:
        joined = []
        for branch, x in zip(self.branches, inputs, strict=True):
            for layer in branch.layers:
                x = layer.forward(x, rng)
            joined.append(x.reshape(len(x), -1))
        x = np.hstack(joined)
        for layer in self.head:
            x = layer.forward(x, rng)
        return x

    def gradients(self, gradient: np.ndarray) -> list[np.ndarray]:
        """Return those of `weights`, from that of the last logits."""
        for layer in reversed(self.head):
            gradient = layer.backward(gradient)
        parts = np.split(
            gradient, np.cumsum([branch.width for branch in self.branches[:-1]], dtype=int), 1
        )
        for branch, part in zip(self.branches, parts, strict=True):
            part = part.reshape(len(part), -1, branch.channels)
            for layer in reversed(branch.layers):
                part = layer.backward(part)
        return [array for layer in self.layers for array in layer.gradients]

    def export(self, scalings: Sequence[tuple[np.ndarray, np.ndarray]], graph: Graph) -> str:
        joined = []
        for branch, (mean, spread) in zip(self.branches, scalings, strict=True):
            x = graph.op("Mul", graph.op("Sub", branch.source(graph), mean), 1 / spread)
            for layer in branch.layers:
                x = layer.export(graph, x)
            joined.append(graph.op("Flatten", x))
        x = graph.op("Concat", *joined, axis=1)
        for layer in self.head:
            x = layer.export(graph, x)
        return graph.op("Softmax", x)


def build(
    method: CropMethod, layout: Layout, classes: int, rng: Generator, lstm_layers: int = 1
) -> Network:
    def convolution(block: int, filters: int, pooled: bool) -> Branch:
        dates, bands = layout.blocks[block].shape
        pool, dense = MaxPool(dates), Dense(rng, bands, filters, dates=dates)
        source = partial(Graph.block, number=block)
        return Branch(
            source,
            [dense, pool] if pooled else [dense],
            (pool.count if pooled else dates) * filters,
            filters,
        )

    def recurrent(count: int) -> Branch:
        stacked = [Lstm(rng, 8 if i else 1, 8) for i in range(count)]
        return Branch(greenness, stacked, 8 * len(layout.optical.days), 8)

    def last(inputs: int) -> Dense:
        return Dense(rng, inputs, classes, relu=False)

    if method == CropMethod.CNN:
        branch = convolution(0, 16, pooled=False)
        return Network([branch], [Dropout(0.5), Dense(rng, branch.width, 8), last(8)])
    if method == CropMethod.LSTM:
        branch = recurrent(1)
        return Network([branch], [Dropout(0.5), last(branch.width)])
    branches = [convolution(0, 8, pooled=True), recurrent(lstm_layers)]
    if layout.radar:
        branches.append(convolution(1, 8, pooled=True))
    width = sum(branch.width for branch in branches)
    return Network(
        branches,
        [Dense(rng, width, 512), Dropout(0.3), Dense(rng, 512, 128), Dense(rng, 128, 32), last(32)],
    )
