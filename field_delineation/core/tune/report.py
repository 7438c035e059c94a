"""A tuning in words, and as one self-contained page."""

from html import escape
from pathlib import Path

import numpy as np

from ..colours import BLUE, GREY, VERMILION
from ..pages import advice, decimal, heading, key, paragraph, table, write_page
from ..text import tr
from .choose import FOLDS, Tuning
from .sweep import Setting

_LEFT, _RIGHT, _TOP, _BOTTOM = 60, 700, 15, 400


def in_words(setting: Setting) -> str:
    if not setting.threshold:
        return tr("Detail {0:g}, without merging").format(setting.detail)
    return tr("Detail {0:g}, then Merge Segments at {1:g}").format(
        setting.detail, setting.threshold
    )


def conclusion(tuning: Tuning) -> str:
    if tuning.best == tuning.default:
        text = tr(
            "Keep the defaults: {0}. On parcels that were not tuned on, tuning changes the score "
            "by "
            "{1:+.3f} (90% interval {2:+.3f} to {3:+.3f}), which is no gain beyond noise."
        )
    else:
        text = tr(
            "Use {0}. On parcels that were not tuned on, tuning changes the score by {1:+.3f} "
            "(90% interval {2:+.3f} to {3:+.3f})."
        )
    return text.format(in_words(tuning.best), *tuning.gain)


def write_report(path: str | Path, tuning: Tuning, parcels: str = "parcels") -> None:
    """Write the page. `parcels` is the layer's name."""
    shown = {
        "pq": tr("Panoptic quality"),
        "f1": "F1",
        "split": tr("Split"),
        "spanning": tr("Spanning"),
    }
    compared = {tr("The defaults"): tuning.trials[tuning.default], tr("Tuned"): tuning.unseen}
    by_quality = sorted(tuning.trials.items(), key=lambda trial: -trial[1]["pq"])
    parts = [
        paragraph(
            tr(
                "{0} settings were tried on {1:,} parcels of {2}. The score is panoptic quality, "
                "less "
                "{3:g} times the share of spanning fields."
            ).format(len(tuning.trials), tuning.parcels, parcels, tuning.settings.span_penalty)
        ),
        advice(conclusion(tuning)),
        heading(tr("On parcels that were not tuned on")),
        paragraph(
            tr(
                "The land is cut into {0} strips. Each is scored with the setting that is best on "
                "the others."
            ).format(FOLDS)
        ),
        table(
            [
                (name, *(decimal(found[figure]) for figure in shown))
                for name, found in compared.items()
            ],
            ["", *shown.values()],
        ),
        heading(tr("Split against spanning")),
        paragraph(
            tr(
                "Lower left is better. Each line is one Detail, and its points are merge "
                "thresholds. A "
                "split field can be merged later, while a spanning one mixes two crops."
            )
        ),
        key([(tr("The defaults"), BLUE), (tr("Highest score"), VERMILION)]),
        _chart(tuning),
        heading(tr("All settings")),
        paragraph(tr("These are on all the parcels, which flatters the highest.")),
        table(
            [
                (in_words(s), *(decimal(found[figure]) for figure in shown))
                for s, found in by_quality
            ],
            [tr("Setting"), *shown.values()],
        ),
    ]
    write_page(path, tr("Tuning the segmentation"), parts)


def _chart(tuning: Tuning) -> str:
    shares = np.nan_to_num(
        [(found["split"], found["spanning"]) for found in tuning.trials.values()]
    )
    highest = np.ceil(np.maximum(shares.max(0), 0.01) * 20) / 20
    points = (_LEFT, _BOTTOM) + shares / highest * (_RIGHT - _LEFT, _TOP - _BOTTOM)
    places, parts = dict(zip(tuning.trials, points.round(1).tolist(), strict=True)), []
    for step in np.linspace(0, 1, 6):
        x, y = _LEFT + step * (_RIGHT - _LEFT), _BOTTOM + step * (_TOP - _BOTTOM)
        parts += [
            f'<path d="M{x:.0f} {_TOP}V{_BOTTOM}M{_LEFT} {y:.0f}H{_RIGHT}" stroke="#e4e4e4"/>',
            f'<text x="{x:.0f}" y="{_BOTTOM + 18}" '
            f'text-anchor="middle">{step * highest[0]:.0%}</text>',
            f'<text x="{_LEFT - 6}" y="{y + 4:.0f}" '
            f'text-anchor="end">{step * highest[1]:.0%}</text>',
        ]
    for detail in sorted({setting.detail for setting in places}):
        own = [place for setting, place in places.items() if setting.detail == detail]
        line = " ".join(f"{x},{y}" for x, y in own)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{GREY}"/>')
        parts.append(f'<text x="{own[0][0] + 7}" y="{own[0][1] - 5}">{detail:g}</text>')
    marks = [
        *((s, 3, GREY) for s in places),
        (tuning.default, 8, BLUE),
        (tuning.leading, 5, VERMILION),
    ]
    for setting, radius, colour in marks:
        (x, y), title = places[setting], f"<title>{escape(in_words(setting))}</title>"
        parts.append(f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}">{title}</circle>')
    across, up = escape(tr("Parcels that are split")), escape(tr("Fields that span parcels"))
    parts += [
        f'<text x="{(_LEFT + _RIGHT) // 2}" y="{_BOTTOM + 40}" '
        f'text-anchor="middle">{across}</text>',
        f'<text transform="translate(14 {_BOTTOM // 2}) rotate(-90)" '
        f'text-anchor="middle">{up}</text>',
    ]
    return (
        f'<svg viewBox="0 0 740 {_BOTTOM + 50}" width="740" '
        f'height="{_BOTTOM + 50}">{"".join(parts)}</svg>'
    )
