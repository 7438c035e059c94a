"""Finds the settings that suit some reference parcels."""
