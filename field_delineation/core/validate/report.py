"""A validation as one self-contained page."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapely

from ..colours import BLUE, YELLOW, verdicts
from ..crs import centre_in_degrees
from ..pages import advice, decimal, gallery, heading, key, paragraph, table, write_page
from ..polygons import M2_PER_HA
from ..text import tr
from . import details, maps
from .score import Validation
from .tally import figures
from .words import meanings, which_way

_WORST = 8
_NOT_SCORED = ("no area", "outside area", "duplicate", "too small", "no reference")


def write_report(
    path: str | Path, result: Validation, fields: str = "fields", parcels: str = "parcels"
) -> None:
    """Write the page. `fields` and `parcels` are the layers' names."""
    parts = [
        paragraph(tr("Fields: {0}. Parcels: {1}.").format(fields, parcels)),
        advice(which_way(result)),
        *_figures(result),
    ]
    if result.counts["scored parcels"]:
        parts += [
            *_map(result),
            *_fit(result),
            *_sizes(result),
            *_distances(result),
            *_worst(result),
        ]
    write_page(path, tr("Validation against parcels"), [*parts, *_verdicts(result)])


def _figures(result: Validation) -> Iterator[str]:
    spans = details.intervals(result.workings)
    rows = [
        (
            name,
            decimal(result.figures[figure]),
            " – ".join(decimal(x, 2) for x in spans.get(figure, ())),
            meaning,
        )
        for figure, (name, meaning) in meanings(result).items()
    ]
    yield table(rows, [tr("Figure"), tr("Value"), tr("95% interval"), tr("Meaning")], "explained")
    yield paragraph(
        tr("The intervals come from resampling the parcels, those that share a field together.")
    )


def _map(result: Validation) -> Iterator[str]:
    yield heading(tr("Map"))
    drawn = ~shapely.is_empty(result.workings.parcels)
    if drawn.sum() <= maps.MOST_SHAPES:
        present = set(result.parcels.verdict[drawn])
        yield key(entry for verdict, entry in verdicts().items() if verdict in present)
        yield maps.verdict_map(result)
    else:
        yield key((tr("matched: {0:.0%} or more").format(s), colour) for s, colour in maps.SHADES)
        yield maps.share_map(result)


def _fit(result: Validation) -> Iterator[str]:
    fit = details.fit(result.workings)
    rows = [
        (tr("Found"), fit.found, tr("share of the parcels that a field matches")),
        (tr("Mean IoU"), fit.iou, tr("1 is a perfect fit")),
        (
            tr("Over-segmentation"),
            fit.over,
            tr("share of a parcel in fields other than its main one"),
        ),
        (tr("Under-segmentation"), fit.under, tr("share of that main field on other parcels")),
        (tr("Left out"), fit.missed, tr("share of a parcel in no field")),
    ]
    yield heading(tr("By count and by area"))
    yield table(
        [
            (name, decimal(v.mean()), decimal(np.average(v, weights=fit.m2)), text)
            for name, v, text in rows
        ],
        [tr("Figure"), tr("By count"), tr("By area"), tr("Meaning")],
        "explained",
    )


def _sizes(result: Validation) -> Iterator[str]:
    sums, names = details.by_size(result.workings), meanings(result)
    found, shown = figures(sums), ("f1", "pq", "mean_iou", "covered")
    limits = np.maximum([0, *details.SIZE_LIMITS_HA], result.settings.min_area)
    sizes = [*(f"{low:g} – {high:g}" for low, high in pairwise(limits)), f"≥ {limits[-1]:g}"]
    rows = [
        (
            sizes[i],
            f"{sums['scored'][i]:,.0f}",
            f"{sums['m2'][i] / M2_PER_HA:,.1f}",
            *(decimal(found[f][i], 2) for f in shown),
        )
        for i in np.flatnonzero(sums["scored"])
    ]
    yield heading(tr("By parcel size"))
    yield table(
        rows, [tr("Size (ha)"), tr("Parcels"), tr("Area (ha)"), *(names[f][0] for f in shown)]
    )


def _distances(result: Validation) -> Iterator[str]:
    names = (
        tr("From the parcels' outlines to the fields'"),
        tr("From the fields' outlines to the parcels'"),
    )
    rows = [
        (
            name,
            *(decimal(x, 1) for x in (np.median(m), m.mean(), np.percentile(m, 90))),
            f"{(m <= 10).mean():.0%}",
        )
        for name, m in zip(names, details.boundary_distances(result.workings), strict=True)
        if len(m)
    ]
    yield heading(tr("Boundary distance"))
    yield table(
        rows, ["", tr("Median (m)"), tr("Mean (m)"), tr("90% under (m)"), tr("Within 10 m")]
    )


def _worst(result: Validation) -> Iterator[str]:
    workings, iou = result.workings, result.parcels.iou
    terms, pictures = workings.tally.parcels, []
    lost = terms["m2"] * (1 - iou) * ~terms["hit"]
    for parcel in np.argsort(-lost, kind="stable")[: min(_WORST, np.count_nonzero(lost))]:
        inside = shapely.get_coordinates(shapely.point_on_surface(workings.parcels[parcel]))
        longitude, latitude = centre_in_degrees(inside, workings.crs)
        caption = tr("{0}: {1:.1f} ha, IoU {2:.2f}, at latitude {3:.4f}, longitude {4:.4f}").format(
            verdicts()[result.parcels.verdict[parcel]][0],
            terms["m2"][parcel] / M2_PER_HA,
            iou[parcel],
            latitude,
            longitude,
        )
        pictures.append((maps.case_picture(result, parcel), caption))
    if pictures:
        yield heading(tr("The worst cases"))
        yield paragraph(tr("The unmatched parcels in which the most land is drawn wrongly."))
        yield key(
            [(tr("the parcel"), YELLOW), (tr("other parcels"), "#e8e8e8"), (tr("fields"), BLUE)]
        )
        yield gallery(pictures)


def _verdicts(result: Validation) -> Iterator[str]:
    workings, names = result.workings, verdicts()
    sides = [
        (tr("Parcels"), result.parcels.verdict, workings.comparison.parcel_m2),
        (tr("Fields"), workings.field_verdict, workings.comparison.field_m2),
    ]
    for title, left_out in ((tr("Verdicts"), False), (tr("What the filters left out"), True)):
        rows = [
            (
                f"{side}: {names[verdict][0]}",
                f"{count:,}",
                f"{hectares:,.1f}" if (hectares := m2[given == verdict].sum() / M2_PER_HA) else "",
            )
            for side, given, m2 in sides
            for verdict, count in Counter(given.tolist()).most_common()
            if (verdict in _NOT_SCORED) == left_out
        ]
        yield heading(title)
        yield table(rows, ["", tr("Count"), tr("Area (ha)")]) if rows else paragraph(tr("Nothing."))
    small = workings.comparison.parcel_m2
    small = small[(small > 0) & ~workings.tally.parcels["large"]]
    yield paragraph(
        tr(
            "Matched, split and spanning leave out the {0:,} parcels under {1:g} ha, which hold "
            "{2:,.1f} ha."
        ).format(len(small), result.settings.share_min_area, small.sum() / M2_PER_HA)
    )
