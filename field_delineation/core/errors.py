"""The ways in which work ends early."""


class InputError(ValueError):
    """Something the user can put right. The message names it, and says how."""


class ApartError(InputError):
    """Layers do not show the same ground."""


class CancelledError(Exception):
    """The user stopped the work."""
