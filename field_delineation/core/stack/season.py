"""Says how well a stack's dates cover the growing season."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from ..progress import Progress

# Months in the northern hemisphere. Crops ripen earlier in the subtropics, and between the
# tropics they follow the rains, which no latitude tells.
_TEMPERATE = {"green-up": (3, 4, 5), "ripening": (7, 8, 9)}
_SUBTROPICAL = {"green-up": (12, 1, 2, 3), "ripening": (4, 5, 6)}
_SHORTEST_TROPICAL_SEASON = 90
_MONTHS = "January February March April May June July August September October November December"


def report_season(days: Sequence[date], latitude: float, progress: Progress) -> None:
    counts = Counter(day.year * 12 + day.month - 1 for day in days)
    months = range(min(counts), max(counts) + 1)
    listed = ", ".join(f"{m // 12}-{m % 12 + 1:02}: {counts[m]}" for m in months)
    progress.info(f"Clear dates per month: {listed}")
    if len(days) > 1:
        start, end = max(pairwise(days), key=lambda pair: pair[1] - pair[0])
        progress.info(f"Longest gap: {(end - start).days} days, from {start} to {end}")
    for missing in missing_stages(days, latitude):
        progress.warn(
            f"{missing} Fields that differ only then will be joined; add dates if you can."
        )


def missing_stages(days: Sequence[date], latitude: float) -> list[str]:
    if abs(latitude) < 23.5:
        span = (max(days) - min(days)).days
        short = f"The dates span {span} days, too few to hold both green-up and ripening."
        return [short] if span < _SHORTEST_TROPICAL_SEASON else []
    names, seen = _MONTHS.split(), {day.month - 1 for day in days}
    missing = []
    for stage, northern in (_TEMPERATE if abs(latitude) > 38 else _SUBTROPICAL).items():
        months = [(month - 1 + 6 * (latitude < 0)) % 12 for month in northern]
        if not seen.intersection(months):
            usual = f"{names[months[0]]} to {names[months[-1]]}"
            missing.append(f"No clear date shows the {stage} (usually {usual} at this latitude).")
    return missing
