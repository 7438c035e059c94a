"""A validation in words: lines for the log, and one self-contained page."""

from collections import Counter
from pathlib import Path

from ..pages import heading, paragraph, table, write_page
from .score import Validation


def figure_rows(result: Validation) -> list[tuple[str, str, str]]:
    """Return each figure's name, value, and meaning with its thresholds."""
    settings, counts = result.settings, result.counts
    scored = f"the {counts['scored parcels']:,} parcels of {settings.min_area:g} ha or more"
    large = f"the {counts['large parcels']:,} parcels of {settings.share_min_area:g} ha or more"
    farmed = f"the {counts['fields on large parcels']:,} fields that lie half on those parcels"
    meanings = {
        "matched": ("Matched", f"share of {large} that one field covers to {settings.match:.0%}"),
        "split": ("Split", "share of those parcels that no field covers so far"),
        "spanning": ("Spanning", f"share of {farmed}, of which two each fill {settings.span:.0%}"),
        "f1": ("F1", f"object F1 on {scored}; a match has an IoU above 0.5"),
        "f1_all": ("F1, all fields", "the same, counting every field in the area (needs the area)"),
        "pq": ("Panoptic quality", "F1 times the mean IoU of the matches"),
        "mean_iou": ("Mean IoU", "each parcel's best intersection over union, averaged"),
        "covered": ("Covered", "share of the parcels' area that lies in a field"),
    }
    return [
        (name, "none" if (value := result.figures[key]) is None else f"{value:.3f}", meaning)
        for key, (name, meaning) in meanings.items()
    ]


def write_report(path: str | Path, result: Validation, fields: str, parcels: str) -> None:
    """Write the page. `fields` and `parcels` are the layers' names."""
    parts = [
        paragraph(f"Fields: {fields}. Parcels: {parcels}."),
        table(figure_rows(result), style="explained"),
    ]
    for title, verdicts in (("Parcels", result.parcels), ("Fields", result.fields)):
        counts = Counter(verdicts.verdict.tolist()).most_common()
        parts += [heading(title), table((name, f"{count:,}") for name, count in counts)]
    write_page(path, "Validation against parcels", parts)
