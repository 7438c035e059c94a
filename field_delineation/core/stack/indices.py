"""Vegetation indices from reflectance."""

from collections.abc import Mapping

import numpy as np

from ..bands import INDEX_BANDS


def normalised_difference(high: np.ndarray, low: np.ndarray) -> np.ndarray:
    # Over-corrected dark pixels have negative reflectance, which would throw the ratio far out.
    high, low = np.maximum(high, 0), np.maximum(low, 0)
    return (high - low) / np.maximum(high + low, 1e-9)


def compute_index(name: str, bands: Mapping[str, np.ndarray]) -> np.ndarray:
    """Return NDVI, NDRE or EVI, between -1 and 1; NaN stays NaN.

    >>> compute_index("NDVI", {"B08": np.array([0.75]), "B04": np.array([0.25])})
    array([0.5])
    """
    if name != "EVI":
        return normalised_difference(*(bands[band] for band in INDEX_BANDS[name]))
    nir, red, blue = (bands[band] for band in INDEX_BANDS[name])
    return np.clip(2.5 * (nir - red) / np.maximum(nir + 6 * red - 7.5 * blue + 1, 1e-3), -1, 1)
