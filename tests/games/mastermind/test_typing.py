"""Palettes, codes and answers may be typed as people write them."""

import pytest

import fewest
from fewest import games
from fewest.core import languages
from fewest.core.languages import speaking
from fewest.core.refusals import Refusal, Unreadable

BOX = "red,blue,green,yellow,purple,orange"


def board_of(**options):
    return games.game("mastermind").start(options).board


def spanish():
    return speaking(languages.available()["es"])


@pytest.mark.parametrize(
    ("keys", "answer", "ways"),
    [
        (
            "counted",
            "1,2",
            "12|1 2|(1, 2)|1-2|１,２|1A2B|2b1a|1 bull 2 cows|1b2c|bcc|1b2w|bww",
        ),
        ("counted", "1,2", "1 black 2 white|2 whites, 1 black|1 red 2 white|bulls: 1, cows: 2|●○○"),
        ("counted", "1,2", "one black key and two white|una negra y dos blancas|1 toro 2 vacas"),
        ("counted", "0,2", "2 white|ww|w-w-|2c|0A2B|no bulls, 2 cows|white white"),
        ("counted", "2,0", "2 black|bb|2A|2 bulls|2r"),
        ("counted", "0,0", "none|nada|0|----|0B|no black"),
        ("black", "2", "2|2b|bb|2 red|two black|2A|2,0|2 negras"),
        ("black", "0", "0|none|-"),
        ("placed", "b-ww", "b-ww|B - W W|b.ww|b_ww|bxww|b0ww|r-ww|g-yy|black none white white"),
        ("placed", "-bw-", "-bw-|⬜🟩🟨⬜|· ● ○ ·|nada negra blanca nada"),
        ("placed", "----", "----|none|0000|xxxx|0"),
    ],
)
def test_an_answer_may_be_typed_in_many_ways(keys, answer, ways):
    read = {way: board_of(keys=keys).read_answer("1122", way) for way in ways.split("|")}
    assert read == dict.fromkeys(read, answer)


@pytest.mark.parametrize(
    ("keys", "ways", "why"),
    [
        ("counted", "2B|2 b", "bulls or blacks, but in 1A2B it means cows.*Write 2,0 or 0,2"),
        ("counted", "|2|1,2,3|-1,2|1b2|1w2w|1 black 2|bcw|and|1x2y|²w²", "is not an answer"),
        ("counted", "3 black 2 white|bbbww", "at most 4 keys, not 5"),
        ("black", "|1,2|bw|1A1B|x", "write one number"),
        ("black", "5|" + "9" * 900, "at most 4 keys"),
        ("placed", "|1,2|bww|b-ww-|-|1b2w|gybb", "for each of the 4 pegs"),
    ],
)
def test_a_doubtful_answer_is_refused_with_the_reason(keys, ways, why):
    for way in ways.split("|"):
        with pytest.raises(Unreadable, match=why):
            board_of(keys=keys).read_answer("1122", way)


def test_initials_follow_the_readers_language_and_notation_does_not():
    with spanish():
        assert [board_of().read_move(code) for code in ("RVNB", "RGWB")] == ["1356", "1365"]
        assert {board_of().read_answer("1122", way) for way in ("1n2b", "nbb", "bww")} == {"1,2"}
        assert board_of(keys="placed").read_answer("1122", "bb--") == "bb--"
        with pytest.raises(Unreadable, match="depending on the language"):
            board_of().read_answer("1122", "bb")


def test_initials_spell_a_code():
    board = board_of(palette=BOX, blanks=True)
    assert {board.read_move(way) for way in ("RRGY", "r, r, g, y", "red 1GY")} == {"1134"}
    assert board.read_move("_B blank O") == "_2_6"


@pytest.mark.parametrize(
    ("options", "guess", "why"),
    [
        ({"palette": "red,blue,black,brown"}, "RRBR", "B could be blue, black or brown.*2, 3 or 4"),
        ({}, "red blue red red", "use 1 to 6, or red, cyan.*--palette"),
        ({"palette": BOX}, "cyan 111", "use 1 to 6, or red, blue, green.*--palette"),
        ({"palette": "red,pink"}, "1 10 1 1", "'10' is not a colour"),
        ({}, "12_4", "cannot have an empty hole"),
        ({"blanks": True}, "____", "at least one peg"),
        ({"palette": "red,teal"}, "", "no colour 'teal'; choose from red, .* or blank"),
        ({"palette": "grey,red,gray"}, "", "has grey twice"),
        ({"palette": "red"}, "", "from 2 to 10 colours.*has 1"),
        ({"palette": f"{BOX},cyan,pink,grey,brown,blank"}, "", "from 2 to 10 colours.*has 11"),
        ({"palette": BOX, "colors": 8}, "", "has 6 colours, but the board has 8"),
        ({"palette": "red,blank", "blanks": True}, "", "can hold blanks already"),
        ({"palette": 6}, "", "palette must be text"),
    ],
)
def test_a_bad_code_or_palette_is_refused_with_the_reason(options, guess, why):
    with pytest.raises(Refusal, match=why):
        board_of(**options).read_move(guess)


def test_a_secret_has_no_empty_hole_and_repeated_digits_point_to_mastermind():
    with pytest.raises(Unreadable, match="cannot have an empty hole"):
        board_of(blanks=True).read_secret("12_4")
    with pytest.raises(Refusal, match="Mastermind with 10 colours") as refused:
        games.game("bulls-and-cows").start({}).board.read_move("1123")
    assert refused.value.reason == "1 is used twice, and this game allows no repeats."


@pytest.mark.parametrize("palette", [" Red, GRAY  marrón", ["rojo", "grey", "Brown"]])
def test_a_palette_is_stored_as_ids_and_sets_the_number_of_colours(palette):
    options = games.game("mastermind").settle({"palette": palette})
    assert (options["palette"], options["colours"]) == ("red,grey,brown", 3)


def test_a_players_own_box_gets_advice():
    rows = ["red blue green yellow=1,1", "BGYP=2 white", "orange blue purple green=1A0B"]
    assert fewest.hint("mastermind", rows, palette=BOX.split(",")).left == 6
