"""Runs a model's graph."""

import numpy as np
import onnxruntime

ROWS = "rows"
# Few enough for the hidden layers to stay in the processor's cache.
_ROWS_AT_ONCE = 512


def session(content: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])


def run(graph: onnxruntime.InferenceSession, rows: np.ndarray) -> list[np.ndarray]:
    parts = [
        graph.run(None, {ROWS: rows[i : i + _ROWS_AT_ONCE]})
        for i in range(0, len(rows), _ROWS_AT_ONCE)
    ]
    return [np.concatenate(output) for output in zip(*parts, strict=True)]
