"""How results are drawn when they arrive in a project.

A look is given a result's address while the algorithm runs, and may read it. What it returns is
applied to the layer, on the main thread.
"""

import json
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from qgis.core import (
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsExpression,
    QgsFillSymbol,
    QgsMultiBandColorRenderer,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRuleBasedRenderer,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ..core import colours
from ..core.progress import LOGGED
from ..core.text import tr
from ..core.work import Work
from .columns import ACCEPTED, EDITED, REJECTED, REVIEW, position

Styler = Callable[[Any], None]
Look = Callable[[str], Styler]
CLASSES_PROPERTY = "field_delineation/classes"
# Bright enough to stand out on imagery.
_LOW, _MIDDLE, _HIGH, _REVIEWED = "#e60000", "#ffe600", "#101010", "#ffffff"


def stack(path: str) -> Styler:
    from ..core.stack.composite import composite
    from ..core.stack.file import open_stack

    return partial(_composite, composite(open_stack(path), Work.on(None, LOGGED)))


def _composite(channels: list, layer: QgsRasterLayer) -> None:
    provider = layer.dataProvider()
    renderer = QgsMultiBandColorRenderer(provider, *(c.position + 1 for c in channels))
    for colour, channel in zip(("Red", "Green", "Blue"), channels, strict=True):
        # Pale and muted, so that outlines of any colour show everywhere.
        stretch = QgsContrastEnhancement(provider.dataType(channel.position + 1))
        stretch.setMinimumValue(channel.low - 0.6 * (channel.high - channel.low))
        stretch.setMaximumValue(channel.high + 0.1 * (channel.high - channel.low))
        stretch.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        getattr(renderer, f"set{colour}ContrastEnhancement")(stretch)
    layer.setRenderer(renderer)
    layer.hueSaturationFilter().setSaturation(-40)


def boundary(path: str) -> Styler:
    return partial(_ramp, [QColor(0, 0, 0, 0), QColor(0, 0, 0, 150), QColor("black")])


def confidence(path: str) -> Styler:
    return partial(_ramp, [QColor(name) for name in ("#440154", "#21918c", "#fde725")])


def _ramp(stops: list[QColor], layer: QgsRasterLayer) -> None:
    ramp, shader = QgsColorRampShader(0, 1), QgsRasterShader(0, 1)
    values = (i / (len(stops) - 1) for i in range(len(stops)))
    ramp.setColorRampItemList(
        [
            QgsColorRampShader.ColorRampItem(v, c, f"{v:g}")
            for v, c in zip(values, stops, strict=True)
        ]
    )
    ramp.setSourceColorRamp(ramp.createColorRamp())
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(1)
    layer.setRenderer(renderer)


def crop_map(classes: Iterable[str], path: str) -> Styler:
    def paletted(layer: QgsRasterLayer) -> None:
        named = enumerate(colours.legend(list(classes)), 1)
        entries = [QgsPalettedRasterRenderer.Class(i, QColor(c), name) for i, (name, c) in named]
        layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, entries))

    return paletted


def fields(address: str) -> Styler:
    return _by_confidence


def _by_confidence(layer: QgsVectorLayer) -> None:
    rules = []
    at = position(layer.fields(), "confidence")
    if at >= 0 and isinstance(layer.maximumValue(at), float):
        rules = [
            (tr("Confidence under 0.4"), '"confidence" < 0.4', _outline(_LOW, 0.8)),
            (
                tr("0.4 to 0.7"),
                '"confidence" >= 0.4 AND "confidence" < 0.7',
                _outline(_MIDDLE, 0.6),
            ),
            (tr("0.7 or more"), '"confidence" >= 0.7', _outline(_HIGH, 0.25)),
        ]
    rest = (tr("No confidence"), colours.BLUE) if rules else (tr("Fields"), _HIGH)
    _apply(layer, [*rules, (rest[0], "ELSE", _outline(rest[1], 0.25))])


def parcels(address: str) -> Styler:
    return lambda layer: _apply(layer, [(tr("Parcels"), "", _outline(colours.BLUE, 0.4))])


def rejected(address: str) -> Styler:
    return lambda layer: _apply(layer, [(tr("Rejected"), "", _crossed_out())])


def verdicts(address: str) -> Styler:
    def by_verdict(layer: QgsVectorLayer) -> None:
        present = layer.uniqueValues(position(layer.fields(), "verdict"))
        named = {v: entry for v, entry in colours.verdicts().items() if v in present}
        rules = [
            (name, _equals("verdict", v), _filled(colour)) for v, (name, colour) in named.items()
        ]
        _apply(layer, [*rules, (tr("Not judged"), "ELSE", _outline(_HIGH, 0.25))])

    return by_verdict


def crops(classes: Iterable[str], address: str) -> Styler:
    def by_crop(layer: QgsVectorLayer) -> None:
        layer.setCustomProperty(CLASSES_PROPERTY, json.dumps(list(classes)))
        rules = [(n, _equals("crop", n), _filled(c)) for n, c in colours.legend(list(classes))]
        _apply(layer, [*rules, (tr("No crop"), "ELSE", _outline(_HIGH, 0.25))])

    return by_crop


def show_review(layer: QgsVectorLayer) -> None:
    """Add what the review decided to a layer that is drawn by rules, once."""
    if not isinstance(renderer := layer.renderer(), QgsRuleBasedRenderer):
        return
    root, out = renderer.rootRule(), f"attribute('{REVIEW}') = '{REJECTED}'"
    if all(rule.filterExpression() != out for rule in root.children()):
        done = f"attribute('{REVIEW}') IN ('{ACCEPTED}', '{EDITED}')"
        root.appendChild(_rule(tr("Reviewed"), done, _outline(_REVIEWED, 0.7)))
        root.appendChild(_rule(tr("Rejected"), out, _crossed_out()))
        layer.emitStyleChanged()
        layer.legendChanged.emit()


def _equals(column: str, value: str) -> str:
    return str(QgsExpression.createFieldEqualityExpression(column, value))


def _outline(colour: str, millimetres: float) -> QgsFillSymbol:
    look = {"style": "no", "outline_color": colour, "outline_width": str(millimetres)}
    return QgsFillSymbol.createSimple(look)


def _filled(colour: str) -> QgsFillSymbol:
    return QgsFillSymbol.createSimple(
        {"color": colour, "outline_color": "#333333", "outline_width": "0.15"}
    )


def _crossed_out() -> QgsFillSymbol:
    return QgsFillSymbol.createSimple(
        {"style": "diagonal_x", "color": _HIGH, "outline_color": _HIGH}
    )


def _rule(label: str, expression: str, symbol: QgsFillSymbol) -> QgsRuleBasedRenderer.Rule:
    return QgsRuleBasedRenderer.Rule(symbol, 0, 0, expression, label)


def _apply(layer: QgsVectorLayer, rules: list[tuple[str, str, QgsFillSymbol]]) -> None:
    root = QgsRuleBasedRenderer.Rule(None)
    for rule in rules:
        root.appendChild(_rule(*rule))
    layer.setRenderer(QgsRuleBasedRenderer(root))
    if position(layer.fields(), REVIEW) >= 0:
        show_review(layer)
