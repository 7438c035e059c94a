"""One simulated season, stored as each source stores it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

import numpy as np
from rasterio.io import MemoryFile
from rasterio.transform import Affine, array_bounds

from field_delineation.core.api import Extent
from training.simulator import BANDS, Style, simulate

from .helpers import UTM, at

COARSE = ("B05", "B06", "B07", "B8A", "B11", "B12", "SCL")
OFFSET_SINCE = date(2022, 1, 25)


@dataclass(frozen=True)
class Take:
    """One tile on one day."""

    day: date
    numbers: dict
    """Reflectance times 10,000, and SCL, at each band's own pixel size."""
    baseline: str
    transform: Affine = at()  # noqa: RUF009
    crs: str = UTM
    tile: str = "31UFU"
    strip: str = "103000"

    @property
    def has_offset(self):
        return float(self.baseline) >= 4

    @property
    def product(self):
        number = self.baseline.replace(".", "")
        day = f"{self.day:%Y%m%d}"
        return f"S2A_MSIL2A_{day}T103021_N{number}_R108_T{self.tile}_{day}T{self.strip}"

    @property
    def extent(self):
        return Extent(*array_bounds(*self.numbers["B04"].shape, self.transform), self.crs)

    def file(self, band, offset, driver="GTiff", scale_tags=False):
        numbers = self.numbers[band]
        stored = np.where(numbers > 0, numbers + 1000, 0) if offset and band != "SCL" else numbers
        transform = self.transform * Affine.scale(2 if band in COARSE else 1)
        units = (1e-4, -0.1) if scale_tags and band != "SCL" else None
        return image(stored.astype(numbers.dtype), transform, self.crs, driver, units)

    def cut(self, columns, **changes):
        """Return the part in a slice of 10 m columns."""
        halved = slice(columns.start // 2, columns.stop // 2)
        numbers = {b: v[:, halved if b in COARSE else columns] for b, v in self.numbers.items()}
        return replace(
            self,
            numbers=numbers,
            transform=self.transform * Affine.translation(columns.start, 0),
            **changes,
        )


def image(values, transform, crs, driver="GTiff", units=None, nodata=0):
    side = min(512, max(32, len(values) // 64 * 16))
    options = {"tiled": True, "compress": "deflate", "nodata": nodata}
    if driver != "GTiff":
        options = {"codec": "JP2", "reversible": "YES", "quality": 100}
    height, width = values.shape
    with MemoryFile() as memory:
        with memory.open(
            driver=driver,
            width=width,
            height=height,
            count=1,
            dtype=values.dtype,
            crs=crs,
            transform=transform,
            blockxsize=side,
            blockysize=side,
            **options,
        ) as file:
            if units:
                file.scales, file.offsets = units[:1], units[1:]
            file.write(values, 1)
        return memory.read()


def simulated_takes(dates=6, pixels=96, every=45):
    """Return a season that crosses the change of baseline. Its third date is under cloud."""
    days = [date(2021, 11, 10) + timedelta(every * i) for i in range(dates)]
    of_year = np.array([day.timetuple().tm_yday for day in days])
    scene = simulate(np.random.default_rng(5), Style(), of_year, pixels, 0.4, cloudiness=0)
    takes = []
    for i, (day, reflectance) in enumerate(zip(days, scene.reflectance, strict=True)):
        numbers = dict(zip(BANDS, (reflectance * 10_000).astype(np.uint16), strict=True))
        numbers["SCL"] = np.where(reflectance[6] > 2.5 * reflectance[2], 4, 5).astype(np.uint8)
        numbers["SCL"][: {1: pixels // 8, 2: pixels * 3 // 4}.get(i, 0)] = 9
        numbers |= {band: numbers[band][::2, ::2] for band in COARSE}
        takes.append(Take(day, numbers, "04.00" if day >= OFFSET_SINCE else "03.01"))
    return takes


def save_safe(take, folder):
    root = folder / f"{take.product}.SAFE"
    for band in take.numbers:
        size = "20m" if band in COARSE else "10m"
        name = f"T{take.tile}_{take.day:%Y%m%d}T103021_{band}_{size}.jp2"
        path = root / "GRANULE" / f"L2A_T{take.tile}_A1" / "IMG_DATA" / f"R{size}" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(take.file(band, take.has_offset, "JP2OpenJPEG"))
    masks = path.parents[2] / "QI_DATA"
    masks.mkdir()
    (masks / "MSK_DETFOO_B04.jp2").write_bytes(b"not needed")
    offsets = "".join(f'<BOA_ADD_OFFSET band_id="{i}">-1000</BOA_ADD_OFFSET>' for i in range(13))
    (root / "MTD_MSIL2A.xml").write_text(
        f"<Product><PROCESSING_BASELINE>{take.baseline}</PROCESSING_BASELINE>"
        '<BOA_QUANTIFICATION_VALUE unit="none">10000</BOA_QUANTIFICATION_VALUE>'
        f"{offsets * take.has_offset}</Product>"
    )
    return root
