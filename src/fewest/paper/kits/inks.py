"""The screen's colours. Shape or lettering repeats whatever one says, for a printer without it."""

from reportlab.lib.colors import Color, HexColor, Whiter

INK = HexColor("#2a231c")
SOFT = HexColor("#62574a")
FAINT = HexColor("#a89d8b")
WHITE = HexColor("#ffffff")
CARD_INKS = {"blue": HexColor("#1e4fa8"), "red": HexColor("#b0232a")}
ACCENTS = {
    "mastermind": HexColor("#a8391f"),
    "bulls-and-cows": HexColor("#1f5f82"),
    "sorting": HexColor("#865208"),
    "perry": HexColor("#61409a"),
    "casino": HexColor("#17663f"),
}


def wash(colour: Color, strength: float = 0.09) -> Color:
    """Pale enough to write on, and to spare the ink."""
    paler: Color = Whiter(colour, strength)
    return paler
