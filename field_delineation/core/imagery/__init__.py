"""Finds scenes, and turns their stored numbers into reflectance."""
