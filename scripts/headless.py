"""Runs algorithms through `qgis_process`, from the built zip in a profile of its own."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

from .package import NAME, build_zip, configure, install


class QgisProcess:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        install(build_zip(self.folder / f"{NAME}.zip"), self.folder / "profiles" / "default")
        self.environment = {
            **os.environ,
            "QGIS_CUSTOM_CONFIG_PATH": str(self.folder),
            "QT_QPA_PLATFORM": "offscreen",
        }

    def configure(self, values: dict[str, object]) -> None:
        configure(self.folder / "profiles" / "default", values)

    def call(
        self, *arguments: str, text: str = "", **more: Any
    ) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            ["qgis_process", *arguments],
            input=text,
            capture_output=True,
            encoding="utf-8",
            env=self.environment,
            cwd=self.folder,
            check=False,
            **more,
        )

    def run(self, algorithm: str, **inputs: object) -> dict[str, Any]:
        """Return an algorithm's or a model's results, with its messages under `log`."""
        name = algorithm if algorithm.endswith(".model3") else f"{NAME}:{algorithm}"
        done = self.call("run", name, "-", text=json.dumps({"inputs": inputs}, default=str))
        if done.returncode:
            raise RuntimeError(done.stderr.strip() or done.stdout)
        answer = json.loads(done.stdout)
        log = answer.get("log", {})
        return {**answer["results"], "log": [*log.get("info", []), *log.get("warning", [])]}
