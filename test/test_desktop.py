"""Starts the real QGIS window, in which the tests of `desktop` run."""

import re
import shutil

import pytest

from scripts.desktop import NEEDS_DISPLAY, run_in_desktop
from scripts.package import ROOT

needs_a_screen = pytest.mark.skipif(
    NEEDS_DISPLAY and not shutil.which("xvfb-run"), reason="needs xvfb-run"
)


@needs_a_screen
def test_in_the_window(tmp_path):
    folder = str(ROOT / "test" / "desktop")
    # The plugin has to come from the profile, and not from the checkout.
    options = [
        "-o",
        "pythonpath=",
        "-o",
        "norecursedirs=",
        "--confcutdir",
        folder,
        "--import-mode=append",
        "--tb=short",
        "--show-capture=no",
    ]
    status, log = run_in_desktop(tmp_path, "pytest", f"main({[folder, *options, '-q']!r})")
    assert status == 0, log
    assert int(re.search(r"(\d+) passed", log)[1]) > 20


@needs_a_screen
def test_the_plugin_follows_a_language_given_at_the_start(tmp_path):
    check = 'tr("Segment Fields") != "Segmenter les champs"'
    status, log = run_in_desktop(tmp_path, "field_delineation.core.text", check, language="fr")
    assert status == 0, log
