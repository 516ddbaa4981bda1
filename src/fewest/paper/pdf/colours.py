"""The screen's colours. Shapes or letters repeat what a colour says, for printing in grey."""

from reportlab.lib.colors import Color, HexColor, Whiter

INK = HexColor("#2a231c")
SOFT = HexColor("#62574a")
FAINT = HexColor("#a89d8b")
WHITE = HexColor("#ffffff")


def tint(colour: Color, strength: float = 0.09) -> Color:
    """Make a colour pale enough to write on, which also spares ink."""
    paler: Color = Whiter(colour, strength)
    return paler
