import os
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from field_delineation import classFactory
from field_delineation.core.api import (
    Connection,
    Login,
    Polygons,
    Provider,
    StackSettings,
    build_stack,
    fetch_stack,
)
from field_delineation.core.net.client import Patience
from field_delineation.core.progress import LOGGED
from scripts.headless import QgisProcess
from scripts.running import start_qgis
from scripts.vectors import write_layer
from training.simulator import Style, simulate
from training.simulator.export import CRS, save_images, true_parcels

from .doors import door  # noqa: F401
from .helpers import layers_of
from .products import simulated_takes
from .server import Server
from .services import PASSWORD, USER


@pytest.fixture(scope="session")
def qgis(tmp_path_factory):
    """A running QGIS with the plugin and the Processing framework loaded."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = start_qgis(str(tmp_path_factory.mktemp("profile")), widgets=True)
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = classFactory(None)
    plugin.initGui()
    yield application
    plugin.unload()


@pytest.fixture(scope="session")
def qgis_process(tmp_path_factory):
    return QgisProcess(tmp_path_factory.mktemp("installed"))


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the real sites: set DATA to their folder")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def season(tmp_path_factory):
    """A simulated season as images, as a stack, and as its true parcels."""
    folder = tmp_path_factory.mktemp("season")
    days = [date(2025, 3, 10) + timedelta(28 * i) for i in range(8)]
    of_year = np.array([day.timetuple().tm_yday for day in days])
    style = Style(woods=0.2, villages=0.1)
    scene = simulate(np.random.default_rng(7), style, of_year, 160, misplacement=0, cloudiness=0.3)
    save_images(scene, days, folder / "images")
    build_stack(folder / "images", folder / "stack.tif")
    truth = true_parcels(scene)
    return SimpleNamespace(
        scene=scene,
        days=days,
        images=folder / "images",
        stack=folder / "stack.tif",
        truth=Polygons.repaired(truth, CRS),
        parcels=write_layer(folder / "parcels.gpkg", truth, CRS),
    )


@pytest.fixture(scope="session")
def ndvi(season):
    """The season's NDVI: band names, and values."""
    layers = {
        name: layer for name, layer in layers_of(season.stack).items() if name.endswith("NDVI")
    }
    return list(layers), np.array(list(layers.values()))


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def takes():
    return simulated_takes()


@pytest.fixture
def fetch(takes, tmp_path):
    """Build a stack from a service, with a cache of this test's own and short waits."""

    def fetched(
        service, layers="B04, NDRE", extent=None, link=None, catalogue=None, progress=LOGGED, **more
    ):
        settings = StackSettings(layers, **{"start": takes[0].day, "end": takes[-1].day, **more})
        usual = {
            "login": Login(USER, PASSWORD) if service.provider == Provider.DATA_SPACE else None
        }
        usual |= {"cache_folder": tmp_path / "cache", "patience": Patience(first_wait_s=0.002)}
        return fetch_stack(
            extent or takes[0].extent,
            tmp_path / "fetched.tif",
            settings,
            service.catalogue(**catalogue or {}),
            Connection(**usual | (link or {})),
            progress=progress,
        )

    return fetched
