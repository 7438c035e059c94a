"""A watershed by steepest descent, many times quicker than flooding."""

import numpy as np
from scipy import ndimage


def basins(height: np.ndarray, floor: float) -> np.ndarray:
    """Label each cell by the hollow that it drains to. All that lies below `floor` is level.

    Cells of infinite height get 0.
    """
    padded = np.pad(height, 1, constant_values=np.inf)
    flat, width = padded.ravel(), padded.shape[1]
    slope = np.flatnonzero((flat > floor) & (flat < np.inf))
    lowest, step = flat[slope], np.zeros(len(slope), np.intp)
    for offset in (-width, -1, 1, width):
        neighbour = flat[slope + offset]
        step += (neighbour < lowest) * (offset - step)
        np.minimum(lowest, neighbour, out=lowest)
    hollow = padded <= floor
    hollow.ravel()[slope[step == 0]] = True
    labels = ndimage.label(hollow)[0].ravel()
    waiting, below = slope[step != 0], (slope + step)[step != 0]
    drains_to = np.empty(len(flat), np.intp)
    while len(waiting):
        labels[waiting] = found = labels[below]
        waiting, below = waiting[found == 0], below[found == 0]
        # Cells still waiting look twice as far downhill each time.
        drains_to[below] = below
        drains_to[waiting] = below
        below = drains_to[below]
    return labels.reshape(padded.shape)[1:-1, 1:-1]
