"""Compares fields with reference parcels."""
