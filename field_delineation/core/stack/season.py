"""Says how well a stack's dates cover the growing season."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from ..progress import Progress
from ..text import tr

# Months in the northern hemisphere. Crops ripen earlier in the subtropics, and between the
# tropics they follow the rains, which no latitude tells.
_TEMPERATE = {"green-up": (3, 4, 5), "ripening": (7, 8, 9)}
_SUBTROPICAL = {"green-up": (12, 1, 2, 3), "ripening": (4, 5, 6)}
_SHORTEST_TROPICAL_SEASON = 90


def report_season(days: Sequence[date], latitude: float, progress: Progress) -> None:
    counts = Counter(day.year * 12 + day.month - 1 for day in days)
    months = range(min(counts), max(counts) + 1)
    listed = ", ".join(f"{m // 12}-{m % 12 + 1:02}: {counts[m]}" for m in months)
    progress.info(tr("Clear dates per month: {0}").format(listed))
    if len(days) > 1:
        start, end = max(pairwise(days), key=lambda pair: pair[1] - pair[0])
        progress.info(
            tr("Longest gap: {0} days, from {1} to {2}").format((end - start).days, start, end)
        )
    for missing in missing_stages(days, latitude):
        progress.warn(
            tr("{0} Fields that differ only then will be joined; add dates if you can.").format(
                missing
            )
        )


def missing_stages(days: Sequence[date], latitude: float) -> list[str]:
    if abs(latitude) < 23.5:
        span = (max(days) - min(days)).days
        short = tr("The dates span {0} days, too few to hold both green-up and ripening.").format(
            span
        )
        return [short] if span < _SHORTEST_TROPICAL_SEASON else []
    names = tr(
        "January February March April May June July August September October November December"
    ).split()
    texts = {
        "green-up": tr("No clear date shows the green-up (usually {0} to {1} at this latitude)."),
        "ripening": tr("No clear date shows the ripening (usually {0} to {1} at this latitude)."),
    }
    seen = {day.month - 1 for day in days}
    missing = []
    for stage, northern in (_TEMPERATE if abs(latitude) > 38 else _SUBTROPICAL).items():
        months = [(month - 1 + 6 * (latitude < 0)) % 12 for month in northern]
        if not seen.intersection(months):
            missing.append(texts[stage].format(names[months[0]], names[months[-1]]))
    return missing
