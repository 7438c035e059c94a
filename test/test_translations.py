import ast
import json
import re
from string import Formatter

import pytest

from scripts.headless import QgisProcess
from scripts.package import ROOT
from scripts.translations import CATALOGUES, texts, translated
from scripts.vectors import read_layer

_SPEAKERS = re.compile(r"(?<!Import)Error$|^(info|warn|paragraph|heading|advice|setText)$")


def blanks(text):
    return sorted(
        (name, spec.replace(",", ""))
        for _, name, spec, _ in Formatter().parse(text)
        if name is not None
    )


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_text_is_translated_with_the_same_blanks(catalogue):
    known = translated(catalogue)
    assert list(known) == texts(), "run `make translations`"
    assert "Machine-translated" in catalogue.read_text("utf-8")[:200]
    for text, translation in known.items():
        assert translation, text
        assert blanks(translation) == blanks(text), text


def test_no_message_goes_round_the_translation():
    for path in (ROOT / "field_delineation").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(node, ast.Call)
                and node.args
                and _SPEAKERS.search(ast.unparse(node.func).split(".")[-1])
            ):
                first = node.args[0]
                parts = first.values if isinstance(first, ast.JoinedStr) else [first]
                words = [part.value for part in parts if isinstance(part, ast.Constant)]
                assert not re.search("[a-z]{3}", " ".join(words)), f"{path}:{node.lineno}"


def test_the_zip_speaks_french_and_keeps_its_names(season, tmp_path):
    french = QgisProcess(tmp_path)
    french.configure({"locale/overrideFlag": True, "locale/userLocale": "fr"})
    listed = json.loads(french.call("list", "--json").stdout)["providers"]["field_delineation"][
        "algorithms"
    ]
    assert listed["field_delineation:segmentfields"]["name"] == "Segmenter les champs"
    assert (
        listed["field_delineation:stacktovalidatedfields"]["name"]
        == "De la pile aux champs validés"
    )
    outputs = {"fields_with_verdicts": tmp_path / "f.gpkg", "report": tmp_path / "r.html"}
    french.run("stacktovalidatedfields", INPUT=season.stack, PARCELS=season.parcels, **outputs)
    assert "Qualité panoptique" in (tmp_path / "r.html").read_text("utf-8")
    assert "matched" in {row["verdict"] for row in read_layer(tmp_path / "f.gpkg")[1]}
    with pytest.raises(RuntimeError, match="ne peuvent pas fournir 'VV'"):
        french.run(
            "buildtemporalstack", FOLDER=season.images, LAYERS="VV", OUTPUT=tmp_path / "s.tif"
        )
