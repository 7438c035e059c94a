"""Network layers in numpy. Each goes forwards, goes backwards, and adds itself to a graph."""

import numpy as np
from numpy.random import Generator
from scipy.special import expit

from .graph import Graph


class Layer:
    weights: tuple[np.ndarray, ...] = ()
    gradients: tuple[np.ndarray, ...] = ()

    def forward(self, x: np.ndarray, rng: Generator | None) -> np.ndarray:
        """`rng` is given in training."""
        raise NotImplementedError

    def backward(self, gradient: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def export(self, graph: Graph, x: str) -> str:
        return x


def _glorot(rng: Generator, inputs: int, outputs: int) -> np.ndarray:
    return (rng.uniform(-1, 1, (inputs, outputs)) * np.sqrt(6 / (inputs + outputs))).astype(
        np.float32
    )


def _flat(x: np.ndarray) -> np.ndarray:
    return x.reshape(-1, x.shape[-1])


class Dense(Layer):
    """Acts on the last axis, so on dates by bands it is a convolution with a kernel of 1."""

    def __init__(
        self, rng: Generator, inputs: int, outputs: int, relu: bool = True, dates: int = 0
    ) -> None:
        self.weights = _glorot(rng, inputs, outputs), np.zeros(outputs, np.float32)
        self.relu, self.dates = relu, dates

    def forward(self, x: np.ndarray, rng: Generator | None) -> np.ndarray:
        self.x, self.y = x, _flat(x) @ self.weights[0] + self.weights[1]
        if self.relu:
            np.maximum(self.y, 0, out=self.y)
        return self.y.reshape(*x.shape[:-1], -1)

    def backward(self, gradient: np.ndarray) -> np.ndarray:
        gradient = _flat(gradient) * (self.y > 0) if self.relu else _flat(gradient)
        self.gradients = _flat(self.x).T @ gradient, gradient.sum(0)
        return (gradient @ self.weights[0].T).reshape(self.x.shape)

    def export(self, graph: Graph, x: str) -> str:
        inputs, outputs = self.weights[0].shape
        y = graph.affine(graph.op("Reshape", x, [-1, inputs]) if self.dates else x, *self.weights)
        y = graph.op("Relu", y) if self.relu else y
        return graph.op("Reshape", y, [-1, self.dates, outputs]) if self.dates else y


class Dropout(Layer):
    def __init__(self, rate: float) -> None:
        self.rate = rate

    def forward(self, x: np.ndarray, rng: Generator | None) -> np.ndarray:
        self.kept: np.ndarray | float = 1.0
        if rng:
            self.kept = (rng.random(x.shape, np.float32) >= self.rate) * np.float32(
                1 / (1 - self.rate)
            )
        return x * self.kept

    def backward(self, gradient: np.ndarray) -> np.ndarray:
        return gradient * self.kept


class MaxPool(Layer):
    """Takes the largest of each three dates, dropping those left over."""

    def __init__(self, dates: int) -> None:
        self.size = min(3, dates)
        self.count = dates // self.size

    def forward(self, x: np.ndarray, rng: Generator | None) -> np.ndarray:
        self.shape = x.shape
        pools = x[:, : self.count * self.size].reshape(len(x), self.count, self.size, -1)
        self.winner = pools.argmax(2)[:, :, None] == np.arange(self.size)[:, None]
        return pools.max(2)

    def backward(self, gradient: np.ndarray) -> np.ndarray:
        spread = (self.winner * gradient[:, :, None]).reshape(len(gradient), -1, self.shape[2])
        return np.pad(spread, ((0, 0), (0, self.shape[1] - spread.shape[1]), (0, 0)))

    def export(self, graph: Graph, x: str) -> str:
        end = self.count * self.size
        return graph.op(
            "Max", *(graph.op("Slice", x, [i], [end], [1], [self.size]) for i in range(self.size))
        )


class Lstm(Layer):
    """Returns its whole sequence. The gates lie in the order input, output, forget, cell."""

    def __init__(self, rng: Generator, inputs: int, units: int) -> None:
        recurrent = np.linalg.qr(rng.standard_normal((4 * units, units)))[0].T.astype(np.float32)
        bias = np.repeat(np.array([0, 0, 1, 0], np.float32), units)
        self.weights, self.units = (_glorot(rng, inputs, 4 * units), recurrent.copy(), bias), units

    def forward(self, x: np.ndarray, rng: Generator | None) -> np.ndarray:
        # With the pixels last, each gate is one contiguous block.
        self.x, units = x.transpose(1, 2, 0), self.units
        gates = self.weights[0].T @ self.x + self.weights[2][:, None]
        hidden, cell = np.zeros((2, len(gates) + 1, units, len(x)), gates.dtype)
        for t, now in enumerate(gates):
            now += self.weights[1].T @ hidden[t]
            expit(now[: 3 * units], out=now[: 3 * units])
            np.tanh(now[3 * units :], out=now[3 * units :])
            enter, show, keep, new = now.reshape(4, units, -1)
            cell[t + 1] = keep * cell[t] + enter * new
            hidden[t + 1] = show * np.tanh(cell[t + 1])
        self.gates, self.hidden, self.cell = gates, hidden, cell
        return hidden[1:].transpose(2, 0, 1)

    def backward(self, gradient: np.ndarray) -> np.ndarray:
        dates, count = len(self.gates), len(gradient)
        enter, show, keep, new = self.gates.reshape(dates, 4, self.units, count).swapaxes(0, 1)
        squashed = np.tanh(self.cell[1:])
        slopes = [
            new * enter * (1 - enter),
            squashed * show * (1 - show),
            self.cell[:-1] * keep * (1 - keep),
            enter * (1 - new**2),
        ]
        before, through = np.stack(slopes, 1), show * (1 - squashed**2)
        to_hidden, to_cell = np.zeros((2, self.units, count), before.dtype)
        for t in reversed(range(dates)):
            to_hidden = to_hidden + gradient[:, t].T
            to_cell = to_cell + to_hidden * through[t]
            before[t] *= (to_cell, to_hidden, to_cell, to_cell)
            to_hidden, to_cell = self.weights[1] @ before[t].reshape(-1, count), to_cell * keep[t]
        before = before.reshape(dates, -1, count)
        by_source = (
            (source @ before.swapaxes(1, 2)).sum(0) for source in (self.x, self.hidden[:-1])
        )
        self.gradients = (*by_source, before.sum((0, 2)))
        return (self.weights[0] @ before).transpose(2, 0, 1)

    def export(self, graph: Graph, x: str) -> str:
        """Written out step by step: with so few units, ONNX's own LSTM is much slower."""
        (direct, recurrent, bias), units, op = self.weights, self.units, graph.op
        dates = len(graph.layout.optical.days)
        gated, candidate = np.split(np.vstack([direct, recurrent]).T, [3 * units])
        gated_bias, candidate_bias = np.split(bias[:, None], [3 * units])
        by_date = op("Transpose", op("Flatten", x))
        steps, outputs = graph.split(by_date, dates), []
        hidden = cell = op("MatMul", np.zeros((units, len(direct))), steps[0])
        for step in steps:
            both = op("Concat", step, hidden, axis=0)
            enter, show, keep = graph.split(op("Sigmoid", op("Gemm", gated, both, gated_bias)), 3)
            new = op("Tanh", op("Gemm", candidate, both, candidate_bias))
            cell = op("Add", op("Mul", keep, cell), op("Mul", enter, new))
            hidden = op("Mul", show, op("Tanh", cell))
            outputs.append(hidden)
        return op("Reshape", op("Transpose", op("Concat", *outputs, axis=0)), [-1, dates, units])
