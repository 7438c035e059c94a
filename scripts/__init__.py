"""Commands behind the Makefile. Not shipped with the plugin."""
