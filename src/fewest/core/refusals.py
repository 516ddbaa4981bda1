"""The two ways in which the rules say no. A refusal's text is fit to show to the player."""


class Refusal(ValueError):
    """Input that was not accepted; nothing has changed."""


class Unreadable(Refusal):
    """The text is not in the game's notation, or an option is out of range."""


class Illegal(Refusal):
    """The text was understood, but the rules do not allow it here."""


def quoted(text: object, longest: int = 24) -> str:
    """Someone's input, cut short and with control characters escaped, to cite in a refusal."""
    text = str(text)
    return repr(text if len(text) <= longest else text[:longest] + "…")
