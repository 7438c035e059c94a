"""The ready chains: modeler files in the assets, listed in the toolbox."""

from pathlib import Path

from qgis.core import QgsProcessingAlgorithm, QgsProcessingModelAlgorithm

from .core.text import tr

FILES = sorted((Path(__file__).parent / "assets" / "models").glob("*.model3"))


class Chain(QgsProcessingModelAlgorithm):
    """A model's id is its title. This one's is its file's name, whatever the language."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.fromFile(str(path))
        self.setName(tr(super().name()))
        for parameter in self.parameterDefinitions():
            parameter.setDescription(tr(parameter.description()))
        for step in map(self.childAlgorithm, self.childAlgorithms()):
            step.setDescription(tr(step.description()))

    def name(self) -> str:
        return self.path.stem

    def group(self) -> str:
        return tr("Ready chains")

    def groupId(self) -> str:
        return "chains"

    def shortHelpString(self) -> str:
        return tr(self.helpContent()["ALG_DESC"])

    def canExecute(self) -> tuple[bool, str]:
        """Pass on what a step says of its packages."""
        steps = (child.algorithm().canExecute() for child in self.childAlgorithms().values())
        return next((answer for answer in steps if not answer[0]), (True, ""))

    def createInstance(self) -> QgsProcessingAlgorithm:
        return Chain(self.path)
