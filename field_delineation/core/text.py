"""The one door to translation. Inside QGIS the plugin puts Qt's catalogues behind it."""

from collections.abc import Callable

CONTEXT = "field_delineation"
_translate: Callable[[str], str] = str


def tr(text: str) -> str:
    """Return a text in the user's language. Give it a literal, so that it can be listed."""
    return _translate(text)


def translate_with(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate
