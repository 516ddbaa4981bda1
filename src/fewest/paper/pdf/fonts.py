"""The typefaces of the PDFs and the environments' pictures, which never use the machine's fonts.

The standard PDF fonts would not do: they lack Θ and Ω, or take them from whatever is installed.
"""

from importlib.resources import files

SANS, BOLD, SERIF = "SourceSansPro-Regular", "SourceSansPro-Bold", "SourceSerifPro-Bold"
CAPITAL_HEIGHT = 0.66


def file_of(font: str) -> str:
    package = "font_source_serif_pro" if font == SERIF else "font_source_sans_pro"
    return str(files(package) / "files" / f"{font}.ttf")
