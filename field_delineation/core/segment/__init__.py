"""From a stack to field polygons."""
