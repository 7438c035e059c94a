import json
import subprocess
import sys

import pytest
from qgis.core import QgsProcessingException

from scripts.package import ROOT
from scripts.vectors import read_layer

from .helpers import UTM, Feedback, box, polygons, process
from .services import EarthSearch, serve_register

AREA = f"600000,601000,5799000,5800000 [{UTM}]"


@pytest.fixture
def register(server):
    shapes = polygons(
        *(box(100 * i, 0, 100 * i + 90, 300) for i in range(8)), box(9000, 0, 9100, 100)
    )
    categories = ["Bouwland", "Sloot", "Grasland", "Landschapselement", *["Bouwland"] * 5]
    rows = [
        {
            "category": category,
            "gewas": "Maïs, snij-",
            "gewascode": 250 + i,
            "jaar": 2025,
            "size": i / 2 if i % 2 else i,
        }
        for i, category in enumerate(categories)
    ]
    rows[7] |= {"notes": {"by": "=1+1"}, "gewas": None}
    return serve_register(server, shapes.to_crs("EPSG:4326").geometries, rows)


def test_all_pages_once_without_ditches_and_hedges(qgis, register, tmp_path):
    feedback = Feedback()
    results = process(
        "downloadparcels", feedback, EXTENT=AREA, URL=register, OUTPUT=tmp_path / "p.gpkg"
    )
    parcels, rows = read_layer(results["OUTPUT"])
    assert [row["gewascode"] for row in rows] == [250, 252, 254, 255, 256, 257]
    assert rows[0] == {
        "category": "Bouwland",
        "gewas": "Maïs, snij-",
        "gewascode": 250,
        "jaar": 2025,
        "size": 0,
        "notes": None,
    }
    assert (rows[-1]["size"], rows[-1]["gewas"], rows[-1]["notes"]) == (3.5, None, '{"by": "=1+1"}')
    assert parcels.to_crs(UTM).geometries[0].hausdorff_distance(box(0, 0, 90, 300)) < 0.01
    assert results["YEAR"] == "2025"
    assert "6 parcels of 2025" in feedback.textLog()


def test_everything_on_request_from_an_items_address(qgis, register):
    url = f"{register}/items?f=html&limit=5&crs=28992"
    results = process("downloadparcels", EXTENT=AREA, URL=url, ONLY_FIELDS=False, OUTPUT="memory:")
    assert results["OUTPUT"].featureCount() == 8


@pytest.mark.parametrize(
    ("extent", "ending", "message"),
    [
        ("10,10.1,50,50.1 [EPSG:4326]", "", "has no parcels in this area"),
        ("-20,50,-35,37 [EPSG:4326]", "", "the limit is 100,000 km²"),
        (AREA, "x", "HTTP 404: No such thing"),
    ],
)
def test_errors_say_what_is_wrong(extent, ending, message, qgis, register):
    with pytest.raises(QgsProcessingException, match=message):
        process("downloadparcels", EXTENT=extent, URL=register + ending, OUTPUT="memory:")


def test_the_live_demo_against_loopback(server, register, takes, tmp_path):
    west, south, east, north = takes[0].extent.in_degrees()
    options = {
        "catalogue": EarthSearch(server, takes).catalogue().url,
        "register": register,
        "extent": f"{west},{east},{south},{north}",
        "start": takes[0].day,
        "end": takes[-1].day,
        "out": tmp_path,
    }
    command = [
        sys.executable,
        "-m",
        "scripts.demo_live",
        *(f"--{k}={v}" for k, v in options.items()),
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    figures = json.loads((tmp_path / "figures.json").read_text())
    assert figures["DATES_KEPT"] == 5
    (row,) = [line for line in done.stdout.splitlines() if line.startswith("Parcels in one field")]
    assert row.split()[-2:] == [f"{figures['MATCHED']:.1%}", "83.2%"]
