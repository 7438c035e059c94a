"""The review panel, the dependency check, and the menu that opens them."""
