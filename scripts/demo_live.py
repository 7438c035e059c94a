"""Delineates part of Flevoland from the live services, beside the guide's published figures."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from field_delineation.core.settings import BRP_URL

from .demo import run_chain
from .headless import QgisProcess
from .package import ROOT

# From the guide "How to delineate field boundaries from imagery in Python": 20 m NDRE, merged.
_PUBLISHED = [
    ("Dates kept", "DATES_KEPT", "d", 19),
    ("Parcels in one field", "MATCHED", ".1%", 0.832),
    ("Parcels split", "SPLIT", ".1%", 0.168),
    ("Fields that span two parcels", "SPANNING", ".1%", 0.306),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--catalogue", help="a STAC API in place of Earth Search")
    parser.add_argument("--register", default=BRP_URL)
    parser.add_argument("--extent", default="5.55,5.75,52.48,52.56", help="west,east,south,north")
    parser.add_argument("--start", default="2025-03-01")
    parser.add_argument("--end", default="2025-09-30")
    parser.add_argument("--out", type=Path, default=ROOT / "build" / "demo-live")
    arguments = parser.parse_args()
    out, extent = arguments.out.resolve(), f"{arguments.extent} [EPSG:4326]"
    out.mkdir(parents=True, exist_ok=True)
    source = {"EXTENT": extent, "START": arguments.start, "END": arguments.end}
    source |= {"MAX_CLOUD": 0.2, "CATALOG_URL": arguments.catalogue}
    with tempfile.TemporaryDirectory() as profile:
        qgis, parcels = QgisProcess(Path(profile)), out / "register.gpkg"
        try:
            print(
                *qgis.run("downloadparcels", EXTENT=extent, URL=arguments.register, OUTPUT=parcels)[
                    "log"
                ],
                sep="\n",
            )
            figures = run_chain(qgis, source, parcels, out)
        except RuntimeError as error:
            sys.exit(str(error))
    (out / "figures.json").write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    print(f"\n{'':30}{'Ours':>8}{'The guide':>12}")
    for label, name, form, theirs in _PUBLISHED:
        ours = "none" if figures.get(name) is None else format(figures[name], form)
        print(f"{label:30}{ours:>8}{theirs:>12{form}}")
    print(f"\nSee fields.gpkg, fields.png and report.html in {out}")


if __name__ == "__main__":
    main()
