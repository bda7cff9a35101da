"""The base of every error whose message is meant for the user."""


class UserError(Exception):
    """Bad input or settings. Commands print the message alone, with no traceback."""
