"""The work itself, on arrays and shapely geometries. Never imports QGIS, Qt or osgeo."""
