"""Accuracy and speed, measured. Not shipped with the plugin."""
