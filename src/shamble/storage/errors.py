"""How storage fails."""


class StorageError(Exception):
    """The database could not be opened, read or written. Nothing has changed."""


class Uncertain(Exception):
    """The database was lost or hung during a commit, which may or may not have happened."""


class Overtaken(Exception):
    """The stored room is no longer at the version that a write builds on."""


class Full(Exception):
    """The store takes nothing new, so that the games in it can go on. The message says why."""
