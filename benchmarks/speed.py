"""Times every algorithm through Python and through Processing, beside its peers, in one run.

`python -m benchmarks.speed [SIZE ...] [--steps STEP ...]` prints the tables of the docs.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from field_delineation.core import api
from scripts.vectors import read_layer

from . import peers
from .jobs import to_merge
from .scenes import save_season

SIZES = {"0.25": (500, 13), "4": (2000, 13), "40": (6325, 13), "tile": (10_980, 20)}
"""Pixels each way, and dates."""
STEPS = {
    "stack": ("Build Temporal Stack", ["GDAL"]),
    "segment": ("Segment Fields", ["recipe", "Orfeo", "GRASS"]),
    "felzenszwalb": ("with Felzenszwalb", ["recipe"]),
    "slic": ("with SLIC", ["recipe"]),
    "watershed": ("with the watershed", ["recipe"]),
    "merge": ("Merge Segments", ["recipe"]),
    "filter": ("Filter Fields", []),
    "validate": ("Validate Against Parcels", ["recipe"]),
    "tune": ("Tune Segmentation", []),
    "train": ("Train Cereal Model", ["scikit-learn"]),
    "classify": ("Classify Cereals", ["scikit-learn"]),
    "export": ("Export to fiboa", []),
}
_OF_A_TILE = ("stack", "segment", "merge", "filter", "validate")
_PROGRAMS = {"Orfeo": "otbcli_Segmentation", "GRASS": "grass"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:,.0f} MB"


def cost(step: str, tool: str, folder: Path, small: Path) -> Cost:
    # A child's peak starts at its parent's size, so a small process stands between.
    report = "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
    report += "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    job = [sys.executable, "-m", "benchmarks.jobs", step, tool, str(folder), str(small)]
    done = subprocess.run(
        [sys.executable, "-c", report, *job], capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{step} by {tool} failed:\n{done.stderr}")
    seconds, kilobytes = map(float, done.stdout.split()[-2:])
    return Cost(seconds, kilobytes / 1000)


def can_run(step: str, tool: str, size: str) -> bool:
    """Past 4 megapixels most peers need many minutes, or more memory than a laptop has."""
    if tool in _PROGRAMS and not peers.installed(_PROGRAMS[tool]):
        print(f"{tool} is not installed", file=sys.stderr)
        return False
    return size in ("0.25", "4") or (size == "40" and step in ("stack", "validate"))


def measure(size: str, steps: list[str], folder: Path, small: Path) -> None:
    theirs: dict[tuple[str, str], Cost] = {}
    for step in steps:
        title, tools = STEPS[step]
        work = "segment" if title.startswith("with") else step
        keys = [(work, tool) for tool in tools if can_run(work, tool, size)]
        # The peers go first, since the recipe's merge leaves the segments that both work on.
        theirs |= {key: cost(*key, folder, small) for key in keys if key not in theirs}
        through = cost(step, "Processing", folder, small)
        direct = None if size == "tile" else cost(step, "Python", folder, small)
        beside = "; ".join(
            f"{tool} {theirs[work, tool]}: "
            + ", ".join(
                f"{theirs[work, tool].seconds / own.seconds:.1f}"
                for own in (direct, through)
                if own
            )
            for _, tool in keys
        )
        counted = {"merge": to_merge(folder), "validate": folder / "parcels.gpkg"}
        if step in counted:
            title += f", {len(read_layer(counted[step])[0]):,} polygons"
        print(f"| {title} | {size} | {direct or ''} | {through} | {beside} |", flush=True)


def prepared(size: str, root: Path) -> Path:
    if not (folder := root / size).exists():
        save_season(folder, *SIZES[size])
    if size in ("0.25", "4") and not (folder / "filled.tif").exists():
        # The peers know nothing of clouds.
        api.build_stack(folder / "images", folder / "filled.tif", api.StackSettings(fill_gaps=True))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", default=list(SIZES), metavar="SIZE")
    parser.add_argument("--steps", nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--keep", type=Path, help="a folder in which the scenes stay for next time")
    arguments = parser.parse_args()
    print(f"{os.cpu_count()} cores\n")
    print(
        "| Step | Megapixels | Python | Processing | Peers, and how many times as fast the two "
        "are |"
    )
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        root = arguments.keep or Path(scratch)
        small = prepared("0.25", root)
        for size in arguments.sizes:
            steps = [s for s in arguments.steps if size != "tile" or s in _OF_A_TILE]
            measure(size, steps, prepared(size, root), small)


if __name__ == "__main__":
    main()
