"""The two ways in which the rules say no. A refusal's text is fit to show to the player."""

from typing import Self

from fewest.core.messages import joined, tr


class Refusal(ValueError):
    """Input that was not accepted; nothing has changed. `str` gives the reason in English."""

    remedy = ""

    def suggesting(self, remedy: str) -> Self:
        """Adds a sentence that tells a person what to do instead."""
        self.remedy = remedy
        return self

    @property
    def reason(self) -> str:
        """The text without its remedy, for an agent, which cannot choose another game."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else super().__str__()

    @property
    def message(self) -> str:
        """The whole text, as a `Message` that can still be translated."""
        return joined([self.reason, self.remedy]) if self.remedy else self.reason

    def __str__(self) -> str:
        return str(self.message)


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
