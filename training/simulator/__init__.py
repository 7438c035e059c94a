"""Seasons of Sentinel-2-like imagery with exact field outlines."""

from .scene import BANDS, Scene, simulate
from .style import Style, random_style

__all__ = ["BANDS", "Scene", "Style", "random_style", "simulate"]
