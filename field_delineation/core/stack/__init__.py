"""Puts a season of scenes on one grid, in one file."""
