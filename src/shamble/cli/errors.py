"""How a command reports a mistake."""


class Mistake(Exception):
    """Something the user can put right. It is shown as one line, and the exit status is 2."""
