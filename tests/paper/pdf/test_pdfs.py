import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from unittest.mock import Mock

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat
from reportlab.lib.colors import HexColor
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

import fewest.web
from fewest import games
from fewest.core import languages
from fewest.core.messages import decimal
from fewest.core.refusals import Unreadable
from fewest.games.casino.paper.card_faces import CARD_COLOURS
from fewest.games.mastermind.palette import ALL_COLOURS
from fewest.games.mastermind.paper import pegs
from fewest.games.mastermind.rules import answer
from fewest.games.perry import paper as perry
from fewest.games.perry.notation import KINDS, ORIENTATIONS, Tile
from fewest.games.perry.paper import tiles as perry_tiles
from fewest.games.perry.rules import TILE_SET
from fewest.paper.pdf import PAPERS, make_pdf, pen
from fewest.paper.pdf.booklet import Booklet
from fewest.paper.pdf.box import Box
from tests.paper.pdf.pages import MM, grey, lines_of, pages_titled, pdf_of, printed, text_of
from tests.support.parts import games_with
from tests.support.pseudo_language import english_in

WEB = Path(fewest.web.__file__).parent
UNPRINTABLE_MM = 11
USUAL = [(game, {}) for game in games_with("paper")]
FULLEST = ("mastermind", {"pegs": 8, "colours": 10, "rows": 30, "no_repeats": True})
VARIED = (
    "mastermind",
    {"pegs": 8, "rows": 30, "palette": ",".join(ALL_COLOURS[2:-1]), "keys": "placed"}
    | dict.fromkeys(("blanks", "hard_mode", "red_keys", "no_repeats"), True),
)
EDITIONS = [
    *USUAL,
    FULLEST,
    VARIED,
    ("mastermind", {"pegs": 2, "colours": 2, "rows": 1}),
    ("bulls-and-cows", {"digits": 3, "rows": 30}),
    ("sorting", {"columns": 3}),
    ("sorting", {"columns": 10}),
    ("perry", {"orientations": 1, "guesses": 12}),
    ("casino", {"deck": "beginner", "players": 4}),
]


def overlap(one, other):
    return all(min(one[i + 2], other[i + 2]) - max(one[i], other[i]) > 0.5 for i in (0, 1))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "options"), EDITIONS, ids=str)
@pytest.mark.slow
def test_nothing_leaves_the_printable_area_and_no_text_runs_into_other_text(game, options, paper):
    for number, page in enumerate(printed(game, paper, **options)):
        width, height = page.get_size()
        assert (width / MM, height / MM) == pytest.approx(PAPERS[paper], abs=0.01)
        left, top, right, bottom = ImageChops.invert(grey(page)).getbbox()
        assert min(left, top, width - right, height - bottom) >= UNPRINTABLE_MM * MM
        if (game, number) != ("casino", 0):  # where the cards on the lid are fanned out
            pairs = combinations(lines_of(page), 2)
            assert [(a, b) for (a, here), (b, there) in pairs if overlap(here, there)] == []


@pytest.mark.parametrize(("game", "options"), [*USUAL, FULLEST, VARIED], ids=str)
@pytest.mark.slow
def test_longer_text_is_all_translated_and_keeps_its_place(game, options, pseudo_language):
    with languages.speaking(pseudo_language):
        document = pypdfium2.PdfDocument(pdf_of(game, options, "letter"))
    bookmarks = [bookmark.get_title() for bookmark in document.get_toc()]
    texts = [document.get_metadata_value("Title"), *bookmarks, *map(text_of, document)]
    assert english_in(" ".join(texts), "SortingCasino") == []
    assert re.findall("[A-Z]{2,}", " ".join(texts)) == []
    check_places(game, document)


@pytest.mark.parametrize("code", [*languages.available()][1:])
@pytest.mark.parametrize("game", games_with("paper"))
@pytest.mark.slow
def test_each_language_keeps_its_place(game, code):
    with languages.speaking(languages.available()[code]):
        check_places(game, pypdfium2.PdfDocument(pdf_of(game, {}, "letter")))


def check_places(game, document):
    for number, page in enumerate(document):
        (width, height), lines = page.get_size(), lines_of(page)
        for text, (left, bottom, right, top) in lines:
            assert min(left, bottom, width - right, height - top) >= UNPRINTABLE_MM * MM, text
        if (game, number) != ("casino", 0):
            pairs = combinations(lines, 2)
            assert [(a, b) for (a, here), (b, there) in pairs if overlap(here, there)] == []


@pytest.mark.parametrize("language", languages.available())
@pytest.mark.parametrize("game", games_with("paper"))
def test_every_font_is_in_the_file_and_has_every_letter(game, language, monkeypatch):
    missing, split = set(), TTFont.splitString

    def watched(font, text, *rest):
        missing.update(c for c in text if ord(c) not in font.face.charToGlyph)
        return split(font, text, *rest)

    monkeypatch.setattr(TTFont, "splitString", watched)
    with languages.speaking(languages.available()[language]):
        pdf = pdf_of(game, {})
    assert missing == set()
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") == 3


@pytest.mark.parametrize("font", [pen.SANS, pen.BOLD, pen.SERIF])
def test_a_french_number_has_a_space_that_the_font_can_draw(font):
    canvas = Mock()
    with languages.speaking(languages.available()["fr"]):
        pen.Pen(canvas).text(0, 0, decimal(1296, 0), 10, font)
    assert canvas.drawString.call_args.args[2] == "1\u00a0296"
    assert 0xA0 in pdfmetrics.getFont(font).face.charToGlyph


def test_the_bounds_have_glyphs_in_each_font():
    for font in (pen.SANS, pen.BOLD, pen.SERIF):
        assert set(map(ord, "ΘΩ²")) <= set(pdfmetrics.getFont(font).face.charToGlyph)


def test_the_same_options_give_the_same_file():
    assert pdf_of("Sorting", {"columns": 5}, "A4") == pdf_of("sorting", {})


def test_the_colours_and_shapes_are_those_of_the_screen():
    sprites = WEB / "templates" / "sprites"
    on_screen = re.findall(
        r'\("(\w+)", "(#\w+)", "(#\w+)", "(.*)"\)',
        (sprites / "pegs.svg").read_text(encoding="utf-8").replace('"#fff",', '"#ffffff",'),
    )
    assert [(name, *look) for name, look in pegs.PEG_STYLES.items()] == on_screen
    assert (*pegs.PEG_STYLES, "blank") == ALL_COLOURS
    tiles = games.find("perry").web_folder / "templates" / "sprites.svg"
    assert perry_tiles.ARROWHEAD in tiles.read_text(encoding="utf-8")
    styles = "".join(path.read_text(encoding="utf-8") for path in WEB.parent.rglob("*.css"))
    card_colours = re.findall(r"--card-(blue|red): (#\w+)", styles)
    assert {name: HexColor(value) for name, value in card_colours} == CARD_COLOURS


def test_a_game_without_a_paper_part_is_refused():
    with pytest.raises(Unreadable, match="Mastermind has no paper version"):
        make_pdf(games.game("mastermind"), None, "#000000", {})


def assert_all_differ_in_grey(draw, pieces):
    booklet = Booklet(games.game("perry"), "#000000", (60, 60))
    for piece in pieces:
        booklet.plain_page("Piece")
        draw(booklet.pen, piece)
    pictures = [
        grey(page).crop((57, 57, 113, 113)) for page in pypdfium2.PdfDocument(booklet.finish())
    ]
    for (one, picture), (other, second) in combinations(zip(pieces, pictures, strict=True), 2):
        stark = ImageChops.difference(picture, second).point(lambda level: level > 100)
        assert ImageStat.Stat(stark).sum[0] > 30, (one, other)


def test_every_tile_orientation_and_set_can_be_told_apart_in_grey():
    tiles = [(Tile(kind, turn), perry_tiles.PLAIN) for kind in KINDS for turn in ORIENTATIONS]
    tiles += [(Tile(1, "n"), f) for f, _ in perry.SETS.values() if f is not perry_tiles.PLAIN]
    assert_all_differ_in_grey(lambda p, one: perry_tiles.tile(p, Box(20, 20, 20, 20), *one), tiles)


def test_every_peg_can_be_told_apart_in_grey():
    assert_all_differ_in_grey(lambda p, colour: pegs.peg(p, 30, 30, 10, colour), ALL_COLOURS)


def test_each_set_of_perry_has_the_twelve_tiles(monkeypatch):
    drawn = Counter()

    def count(pen, box, tile, finish):
        if box.width == pytest.approx(perry.TILE - 2) and pen.canvas.getPageNumber() == 2:
            drawn[finish, tile.kind] += 1

    monkeypatch.setattr(perry, "tile", count)
    pdf_of("perry", {})
    assert drawn == Counter(
        (finish, kind) for finish, _ in perry.SETS.values() for kind in TILE_SET
    )
    maps = " ".join(map(text_of, pages_titled(printed("perry"), "map")))
    assert all(f"{name} map" in maps for name in ("Board", "Guess", "Secret"))


@pytest.mark.parametrize(("pegs", "colours"), [(2, 2), (3, 3), (4, 4), (4, 6), (8, 8)])
def test_the_example_in_the_rules_is_legal_and_rightly_scored(pegs, colours):
    options = {"pegs": pegs, "colours": colours, "rows": 1, "no_repeats": True}
    secret, guess, black, white = re.search(
        r"secret is (\d+) and the guess is (\d+). That earns (\d) black keys? and (\d)",
        text_of(printed("mastermind", **options)[0]),
    ).groups()
    assert len(set(secret)) == len(set(guess)) == pegs
    assert answer(secret, guess) == (int(black), int(white))


def test_the_sheets_follow_the_options():
    boards = Counter(text for text, _ in lines_of(printed("bulls-and-cows", rows=12)[1]))
    assert (boards["Name"], boards["12"], boards["13"]) == (6, 6, 0)
    sorting = printed("sorting", columns=10)
    assert "45 less the tally" in text_of(sorting[0])
    sheets = pages_titled(sorting, "guesser’s sheet")
    assert sum(text == ">" for page in sheets for text, _ in lines_of(page)) == 5 * 45
    assert text_of(pages_titled(sorting, "Tokens")[0]).count("A B C D E F G H I J") == 2
    rules = text_of(printed("perry", orientations=2, guesses=7)[0])
    assert "points up or right." in rules
    assert "within 7 guesses" in rules
