import re
from itertools import combinations, permutations, product

import pypdfium2
import pytest

from fewest.core.refusals import Unreadable
from fewest.games.casino.cards import CARDS
from fewest.games.casino.state import captures
from fewest.games.course import paper_kinds
from fewest.games.worksheets import make_worksheets, read_order
from fewest.paper.worksheets.dealing import deal
from tests.paper.pdf.pages import text_of

pytestmark = pytest.mark.slow


def keys(secret, guess):
    black = sum(map(str.__eq__, secret, guess))
    return f"{black},{sum(min(secret.count(c), guess.count(c)) for c in set(guess)) - black}"


def codes(position):
    every = map("".join, product("123456", repeat=4))
    return [code for code in every if all(keys(code, g) == k for g, k in position["turns"])]


def questions(position):
    def halves(orders, x, y):
        return [[o for o in orders if (o.index(x) < o.index(y)) == side] for side in (False, True)]

    def safe(orders, left):
        for x, y in combinations("ABCDE", 2):
            parts = halves(orders, x, y)
            if all(parts) and all(fits(part, left - 1) for part in parts):
                yield x + y

    def fits(orders, left):
        return len(orders) == 1 or (len(orders) <= 2**left and any(safe(orders, left)))

    orders = [
        order
        for order in permutations("ABCDE")
        if all(max(pair, key=order.index) == bigger for pair, bigger in position["turns"])
    ]
    return list(safe(orders, 7 - len(position["turns"])))


def sweeps(position):
    table = position["table"]
    return [CARDS[c].name for c in position["hand"] if len(captures(c, table)) == len(table)]


def test_each_sheet_is_named_and_numbered_and_the_key_has_the_only_answers():
    names = ["Zoë Lee", "<b>Иван</b> 🎉", "李明"]
    order = read_order(names, None, "easy", 3, 7, "letter")
    made = make_worksheets(order, "en")
    assert made == make_worksheets(order, "en")
    *pages, key = map(text_of, pypdfium2.PdfDocument(made))
    shown = ["Zoë Lee", "<b>Иван</b>", ""]
    sheets = deal(order, list(paper_kinds().values()))
    solvers = {"code": codes, "question": questions, "sweep": sweeps}
    for number, (name, page, sheet) in enumerate(zip(shown, pages, sheets, strict=True), 1):
        assert f"Sheet {number} {name or 'Name'} Find the code" in page
        assert "seed" not in page
        answers = [answer for one in sheet for answer in solvers[one.kind.id](one.position)]
        assert len(answers) == 3
        assert " ".join(f"{number} {name} {' '.join(answers)}".split()) in key
        code, question, sweep = (one.position for one in sheet)
        assert "".join(guess for guess, _ in code["turns"]) in page.replace(" ", "")
        told = [(bigger, pair.replace(bigger, "")) for pair, bigger in question["turns"]]
        assert re.findall(r"([A-E]) ?> ?([A-E])", page) == told
        assert all(CARDS[card].title in page for card in sweep["hand"] + sweep["table"])
    assert "seed 7" in key


def test_the_largest_class_gets_different_sheets_of_the_kind_that_has_fewest():
    order = read_order([""] * 256, ["sweep"], "easy", 1, 1, "a4")
    kind = paper_kinds()["sweep"]
    positions = [sheet[0].position for sheet in deal(order, [kind])]
    assert len({(frozenset(p["hand"]), frozenset(p["table"])) for p in positions}) == 256
    assert {kind.grade(position) for position in positions} == {"easy"}


@pytest.mark.parametrize(
    ("sheets", "kinds", "count", "cause"),
    [
        (0, None, 6, "1 to 256 sheets"),
        (67, None, 6, "at most 400 puzzles"),
        (1, None, 7, "at most 6 puzzles"),
        (1, ["code", "sweep"], 1, "one of each kind"),
        (1, [], 6, "at least one kind"),
        (1, ["maze"], 6, "maze"),
    ],
)
def test_what_cannot_be_made_is_refused(sheets, kinds, count, cause):
    with pytest.raises(Unreadable, match=cause):
        read_order([""] * sheets, kinds, "easy", count, 1, "a4")
