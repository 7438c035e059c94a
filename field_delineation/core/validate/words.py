"""A validation in words, for the log and the report."""

import numpy as np

from ..text import tr
from .details import fit
from .score import Validation

_NEGLIGIBLE, _MUCH_MISSED, _LOPSIDED = 0.03, 0.2, 1.5


def meanings(result: Validation) -> dict[str, tuple[str, str]]:
    """Return each figure's name, and its meaning with the thresholds used."""
    settings, counts = result.settings, result.counts
    return {
        "pq": (tr("Panoptic quality"), tr("F1 times the mean IoU of the matches")),
        "f1": (
            "F1",
            tr(
                "object F1 on the {0:,} parcels of {1:g} ha or more; a match has an IoU above 0.5"
            ).format(counts["scored parcels"], settings.min_area),
        ),
        "f1_all": (
            tr("F1, all fields"),
            tr("the same, counting every field in the area (needs the area)"),
        ),
        "mean_iou": (tr("Mean IoU"), tr("each parcel's best intersection over union, averaged")),
        "covered": (tr("Covered"), tr("share of the parcels' area that lies in a field")),
        "matched": (
            tr("Matched"),
            tr(
                "share of the {0:,} parcels of {1:g} ha or more that one field covers to {2:.0%}"
            ).format(counts["large parcels"], settings.share_min_area, settings.match),
        ),
        "split": (tr("Split"), tr("share of those parcels that no field covers so far")),
        "spanning": (
            tr("Spanning"),
            tr(
                "share of the {0:,} fields that lie half on those parcels, of which two each fill "
                "{1:.0%}"
            ).format(counts["fields on large parcels"], settings.span),
        ),
    }


def which_way(result: Validation) -> str:
    """Say in a sentence which way to adjust."""
    if not result.counts["scored parcels"]:
        return tr("No parcel is large enough to be scored: lower the smallest parcel size.")
    found = fit(result.workings)
    # By area: a small parcel inside a large field would otherwise outweigh many that are cut up.
    over, under, missed = np.average([found.over, found.under, found.missed], 1, found.m2)
    if missed > max(_MUCH_MISSED, over, under):
        return tr(
            "Much of the parcels lies in no field, which Detail will not mend: check the area, the "
            "mask, the filters and the clouds, or add dates."
        )
    if max(over, under) < _NEGLIGIBLE:
        return tr("Few parcels are cut up or joined: leave the settings as they are.")
    if over > _LOPSIDED * under:
        return tr("Parcels are cut up more than they are joined: lower Detail, or merge more.")
    if under > _LOPSIDED * over:
        return tr("Parcels are joined more than they are cut up: raise Detail, or merge less.")
    return tr(
        "Parcels are cut up about as much as they are joined: leave Detail, and add dates if you "
        "can."
    )
