"""What can be wrong with what a person or a program hands us."""


class CribbageError(ValueError):
    """Bad input. The message names the cause, in words fit to show a player."""


class CardError(CribbageError):
    """Text that is not cards, or cards that one deck cannot hold."""


class RulesError(CribbageError):
    """An option that does not exist, or options that cannot go together."""


class IllegalMoveError(CribbageError):
    """A move that the rules do not allow here."""


class UnseenCardError(CribbageError):
    """A step that depends on a card that nobody wrote down."""


def quoted(text: str) -> str:
    """Someone's text for a message: short, on one line, and harmless to a terminal."""
    return repr(text if len(text) <= 40 else text[:40] + "…")


def sentence(error: Exception) -> str:
    """An error's message, to stand alone on a page."""
    text = str(error)
    return f"{text[:1].upper()}{text[1:]}."
