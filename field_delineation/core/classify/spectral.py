"""Normalised differences of bands, as nodes of a graph."""

from collections.abc import Sequence

import numpy as np

from .graph import Graph

NDVI = ("B08", "B04")
# Greenness, chlorophyll, water, colour, straw, and the shape of the red edge.
CONTRASTS = (
    NDVI,
    ("B08", "B05"),
    ("B08", "B11"),
    ("B03", "B04"),
    ("B11", "B12"),
    ("B07", "B06"),
    ("B03", "B02"),
)


def contrasts(graph: Graph, pairs: Sequence[tuple[str, str]]) -> str | None:
    """Return pixels by dates by those pairs that the layout has, or None if it has none."""
    days, layers = graph.layout.optical.shape
    names = graph.layout.optical.layers
    present = [
        (names.index(high), names.index(low)) for high, low in pairs if {high, low} <= {*names}
    ]
    if not present:
        return None
    signs = np.zeros((layers, len(present)))
    for column, pair in enumerate(present):
        signs[pair, column] = 1, -1
    bands = graph.op("Clip", graph.op("Reshape", graph.block(0), [-1, layers]), 1e-3)
    ratios = graph.op(
        "Div", graph.op("MatMul", bands, signs), graph.op("MatMul", bands, np.abs(signs))
    )
    return graph.op("Reshape", ratios, [-1, days, len(present)])


def greenness(graph: Graph) -> str:
    """Return pixels by dates by one: NDVI, or else the layer that is nearest to it."""
    names = graph.layout.optical.layers
    position = names.index("NDVI") if "NDVI" in names else 0
    return contrasts(graph, [NDVI]) or graph.op("Gather", graph.block(0), [position], axis=2)
