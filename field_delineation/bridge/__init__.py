"""QGIS's side of the core's interfaces."""
