"""Softens rasters whose edges are sharper than any lens gives.

Repeated pixels and drawn rasters step from one field to the next within a pixel. In real images
only the seams of composites do, and so the network has learned to pass over such steps.
"""

import numpy as np

_STEPS = 30
# Beside a steep step of a real image, the next two add up to half as much or more.
_LEAST_SHOULDERS = 0.25
_SIDE_WEIGHT = np.float32(0.18)


def is_too_sharp(tiles: np.ndarray) -> bool:
    """Judge planes by tiles by rows by columns."""
    shoulders = []
    for plane in tiles[:: len(tiles) // 4 + 1]:
        step, beside = np.hstack([_steps(plane), _steps(plane.swapaxes(1, 2))])
        # Among the very steepest, some are sharp only because they happen to lie between pixels.
        steep = step > (np.partition(step, -_STEPS)[-_STEPS] / 2 if len(step) > _STEPS else np.inf)
        if steep.any():
            shoulders.append(np.median(beside[steep] / step[steep]))
    return bool(shoulders and np.median(shoulders) < _LEAST_SHOULDERS)


def _steps(tiles: np.ndarray) -> np.ndarray:
    """Return the steps along rows, and the sum of the two beside each."""
    steps = np.abs(np.diff(tiles))
    beside = (steps[..., :-2] + steps[..., 2:]).ravel()
    return np.array([np.nan_to_num(steps[..., 1:-1].ravel() + 0 * beside), beside])


def softened(values: np.ndarray) -> np.ndarray:
    """Blur the last two axes about as Sentinel-2 does. Gaps neither grow nor shrink."""
    for _ in range(2):
        steps = np.nan_to_num(np.diff(values)) * _SIDE_WEIGHT
        values = values.copy()
        values[..., :-1] += steps
        values[..., 1:] -= steps
        values = values.swapaxes(-1, -2)
    return np.ascontiguousarray(values)
