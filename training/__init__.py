"""Scene simulator and training of the boundary network. Not shipped with the plugin."""
