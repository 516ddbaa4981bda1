"""The two ways in which the rules say no. A refusal's text is fit to show to the player."""

from fewest.core.messages import tr


class Refusal(ValueError):
    """Input that was not accepted; nothing has changed. `str` gives the reason in English."""

    @property
    def message(self) -> str:
        """The reason as it was given, so that a `Message` can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class Unreadable(Refusal):
    """The text is not in the game's notation, or an option is out of range."""


class Illegal(Refusal):
    """The text was understood, but the rules do not allow it here."""


class MistypedLink(Unreadable):
    def __init__(self) -> None:
        super().__init__(
            tr("Part of this link is missing or mistyped. Check that it was copied whole.")
        )


def quoted(text: object, longest: int = 24) -> str:
    """Someone's input, cut short and with control characters escaped, to cite in a refusal."""
    text = str(text)
    return repr(text if len(text) <= longest else text[:longest] + "…")
