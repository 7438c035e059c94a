"""Finds and removes the small shifts between the dates of a season.

Crops change colour from date to date, but their edges stay. So dates are matched on the direction
of their edges, whichever side is the brighter, each against the mean of all the others.
"""

import numpy as np
from scipy import fft

from ..progress import LOGGED, Progress

LARGEST_SHIFT = 3
"""Pixels. A better match further away than this is taken for chance."""
REACH = LARGEST_SHIFT + 2
_SMALLEST_SHIFT = 0.1
_FEWEST_PIXELS = 1500
# A true match stands this many standard deviations above what unrelated images give.
_LEAST_SIGNIFICANCE = 12
_LEAST_CORRELATION = 0.08
_LEAST_VARIETY = 0.3
_LAGS = np.arange(-16, 17)


def edge_spectra(samples: np.ndarray) -> np.ndarray:
    """Return what `estimate_shifts` needs of one date, from windows by rows by columns."""
    across = samples[:, :, 2:] - samples[:, :, :-2]
    down = samples[:, 2:] - samples[:, :-2]
    across = 3 * (across[:, 2:] + across[:, :-2]) + 10 * across[:, 1:-1]
    down = 3 * (down[:, :, 2:] + down[:, :, :-2]) + 10 * down[:, :, 1:-1]
    strength = across**2 + down**2
    usable = strength > 0
    edges = np.zeros(strength.shape, np.complex64)
    if usable.sum() < _FEWEST_PIXELS:
        return edges
    # Squaring doubles the angle, so opposite gradients agree; the divisor tames roofs and clouds.
    tamed = 1 / (strength + 9 * np.median(strength[usable][::7]))
    np.multiply(across**2 - down**2, tamed, out=edges.real)
    np.multiply(across * down, 2 * tamed, out=edges.imag)
    edges[~usable] = 0
    # On an even slope all edges point one way, and only the outlines of the gaps would be matched.
    mean = edges.sum((1, 2), keepdims=True) / np.maximum(usable.sum((1, 2), keepdims=True), 1)
    whole = _norm(edges)
    np.subtract(edges, mean.astype(np.complex64), out=edges, where=usable)
    if _norm(edges) < _LEAST_VARIETY * whole:
        return edges * 0
    spectra = fft.fft2(edges, overwrite_x=True)
    rows, columns = _frequencies(spectra)
    # Broad patterns say little about position, and fine ones are aliased.
    frequency = np.hypot(rows[:, None], columns)
    spectra *= (np.sqrt(frequency) * np.exp(-((frequency / 0.3) ** 2))).astype(np.float32)
    spectra *= 1 / max(_norm(spectra), 1e-30)
    return spectra


def _norm(values: np.ndarray) -> float:
    """Unlike numpy's, this wakes no BLAS threads, which spin while the cores are needed."""
    parts = values.view(np.float32).ravel()
    return float(np.sqrt(np.einsum("n,n", parts, parts)))


def estimate_shifts(spectra: np.ndarray, progress: Progress = LOGGED) -> np.ndarray:
    """Return the rows and columns by which to move each date, from its `edge_spectra`.

    A date with too little to match on gets zero, as does one that is within a tenth of a pixel.
    The median shift is zero, so that the stack as a whole stays where it is.
    """
    shifts = np.zeros((len(spectra), 2))
    matched = np.zeros(len(spectra), bool)
    if len(spectra) < 2 or not spectra.size:
        return shifts
    total = spectra.sum(0)
    least = max(_LEAST_CORRELATION, _LEAST_SIGNIFICANCE / np.sqrt(spectra[0].size))
    for _ in range(3):
        for i, own in enumerate(spectra):
            progress.check()
            others = total - _moved(own, shifts[i])
            shift, peak = _best_shift((others * own.conj()).sum(0))
            significant = peak > least * max(_norm(others), 0.5)
            matched[i] = significant and np.abs(shift).max() < LARGEST_SHIFT
            shifts[i] = shift if matched[i] else 0
            total = others + _moved(own, shifts[i])
    if matched.any():
        shifts[matched] -= np.median(shifts[matched], 0)
    shifts[np.hypot(*shifts.T) < _SMALLEST_SHIFT] = 0
    return shifts.clip(-LARGEST_SHIFT, LARGEST_SHIFT).round(2)


def shifted(padded: np.ndarray, shift: tuple[float, float]) -> np.ndarray:
    """Move an image by cubic interpolation, and cut `REACH` pixels off each side."""
    return _shifted_rows(_shifted_rows(padded, shift[0]).T, shift[1]).T


def _shifted_rows(padded: np.ndarray, shift: float) -> np.ndarray:
    whole, t = divmod(-float(shift), 1)
    count = len(padded) - 2 * REACH
    taps = [padded[REACH + int(whole) + k :][:count] for k in (-1, 0, 1, 2)]
    if not t:
        return taps[1]
    weights = (
        ((2 - t) * t - 1) * t / 2,
        ((3 * t - 5) * t * t + 2) / 2,
        ((4 - 3 * t) * t + 1) * t / 2,
        (t - 1) * t * t / 2,
    )
    result = taps[0] * weights[0]
    for tap, weight in zip(taps[1:], weights[1:], strict=True):
        result += tap * weight
    # Beside a gap the nearest pixel stands in, so that gaps move but do not grow.
    np.copyto(result, taps[1 if t < 0.5 else 2], where=np.isnan(result))
    return result


def _frequencies(spectra: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return fft.fftfreq(spectra.shape[-2]), fft.fftfreq(spectra.shape[-1])


def _moved(spectra: np.ndarray, shift: np.ndarray) -> np.ndarray:
    rows, columns = (
        np.exp(-2j * np.pi * frequency * offset).astype(np.complex64)
        for frequency, offset in zip(_frequencies(spectra), shift, strict=True)
    )
    return spectra * (rows[:, None] * columns)


def _best_shift(cross: np.ndarray) -> tuple[np.ndarray, float]:
    """Search the correlation coarsely, then finely round its peak."""
    best, peak = np.zeros(2), 0.0
    whole = fft.ifft2(cross, norm="forward").real
    near = whole.take(_LAGS, 0, mode="wrap").take(_LAGS, 1, mode="wrap")
    for span in (LARGEST_SHIFT + 1, 0.4):
        steps = np.linspace(-span, span, 33)
        # The spectra hold no fine patterns, so whole lags tell what lies between them.
        rows, columns = np.sinc((best[:, None] + steps)[..., None] - _LAGS)
        correlation = rows @ near @ columns.T
        best += steps[list(np.unravel_index(correlation.argmax(), correlation.shape))]
        peak = float(correlation.max())
    return best, peak
