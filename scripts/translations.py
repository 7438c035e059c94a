"""Lists the plugin's texts in the catalogues under `i18n`, and compiles those."""

import ast
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[1]
CATALOGUES = sorted((ROOT / "i18n").glob("*.ts"))
_PLUGIN = ROOT / "field_delineation"
_OF_MODELS = ("ALG_DESC", "model_name", "description")


def texts() -> list[str]:
    """Return the literals given to `tr`, and what the chains show. Qt's own tool misses both."""
    return list(dict.fromkeys([*_in_code(), *_in_chains()]))


def _in_code() -> Iterator[str]:
    for path in sorted(_PLUGIN.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(func=ast.Name("tr"), args=[ast.Constant(str(text))]):
                    yield text


def _in_chains() -> Iterator[str]:
    for path in sorted(_PLUGIN.rglob("*.model3")):
        for option in ElementTree.parse(path).iter("Option"):
            if option.get("name") in _OF_MODELS and option.get("value"):
                yield option.attrib["value"]


def translated(catalogue: Path) -> dict[str, str]:
    messages = ElementTree.parse(catalogue).iter("message")
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def update(catalogue: Path, known: dict[str, str]) -> None:
    """Give it today's texts. Those that are not known are left for Qt Linguist."""
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem)
    root.append(ElementTree.Comment(" Machine-translated. Corrections are welcome. "))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = _PLUGIN.name
    for text in texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root, "")
    content = ElementTree.tostring(root, "unicode")
    catalogue.write_text(
        f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{content}\n', "utf-8"
    )


def compiled(catalogue: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder) / "catalogue.qm"
        subprocess.run(["lrelease", "-silent", catalogue, "-qm", target], check=True)
        return target.read_bytes()


if __name__ == "__main__":
    for each in CATALOGUES:
        update(each, translated(each))
