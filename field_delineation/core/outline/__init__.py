"""Turns a raster of labels into smooth polygons that share their edges exactly."""
