"""The core's public names for crops. Apart from `api`, since they need further packages."""

from .classify.apply import CropMap, Extras, classify
from .classify.model import Model, open_model
from .classify.report import write_report
from .classify.survey import Survey
from .classify.train import train_model
from .settings import CropMethod, TrainSettings

__all__ = [
    "CropMap",
    "CropMethod",
    "Extras",
    "Model",
    "Survey",
    "TrainSettings",
    "classify",
    "open_model",
    "train_model",
    "write_report",
]
