"""The shop and the leaderboard in Chromium, and what goodies do to real boards."""

from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from fewest.play.goodies import of_kind
from tests.support.browsing import DESKTOP, PHONE
from tests.support.client import Person
from tests.support.rewards import duel, grant

_NOTE_FIRST_LOOK = """new MutationObserver(() => {
  if (document.body) window.firstLook ??= document.documentElement.dataset.worn ?? "";
}).observe(document, { childList: true, subtree: true })"""
_LOAD_BACKGROUNDS = r"""Promise.all([...document.querySelectorAll(".felt, .back")]
  .flatMap((node) => [...getComputedStyle(node).backgroundImage.matchAll(/url\("(.+?)"/g)])
  .map(([, src]) => Object.assign(new Image(), { src }).decode()))"""
_HIDE = "(nodes) => nodes.forEach((node) => (node.style.opacity = 0))"


def signed_in(visit, player, **look):
    person, key = visit(**look), player.post("/api/me/link").json()["link"].partition("#")[2]
    person.page.request.post("/api/devices", data={"key": key}, headers={"origin": person.url})
    return person


def pixels(part):
    picture = part.page.screenshot(clip=part.bounding_box())
    return np.asarray(Image.open(BytesIO(picture)).convert("RGB"), dtype=float)


def assert_all_differ(looks):
    for one, other in combinations(looks, 2):
        assert (abs(one - other).max(axis=2) > 10).mean() > 0.1


@pytest.fixture
def outfits(visit, http, server):
    """A game's page with its usual look, and then in each goodie of these kinds."""

    def each(game, seats, *kinds, **options):
        ana = Person(http)
        grant(server.db, ana.id, 100)
        table = ana.open(game, *seats, **options)
        page = signed_in(visit, ana, size=PHONE, painted=True).page
        for outfit in [(), *zip(*map(of_kind, kinds), strict=True)]:
            for goodie in outfit:
                assert ana.post(f"/api/goodies/{goodie.id}/buy").is_success
            page.goto(f"/tables/{table['id']}")
            page.wait_for_selector("#table[data-version]")
            page.evaluate(_LOAD_BACKGROUNDS)
            yield page

    return each


def luminance(colours):
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def test_three_games_buy_a_peg_set_which_every_board_wears_from_its_first_frame(visit, http):
    ana = Person(http)
    tables = [ana.play(ana.open("mastermind", "me", "me"), "1234", "1234") for _ in range(3)]
    person = signed_in(visit, ana, size=PHONE, dark=True, painted=True)
    page, sweets = person.page, person.page.locator("#sweets")
    page.add_init_script(_NOTE_FIRST_LOOK)
    page.goto(table := f"/tables/{tables[0]['id']}")
    usual = pixels(page.locator(".secret"))

    page.goto("/me")
    expect(page.locator("#balance")).to_have_text("3 points")
    page.get_by_role("link", name="goodies").click()
    expect(page.locator("#chips")).to_contain_text("3 games to go")
    sweets.get_by_role("button", name="Buy for 3 points").dblclick()
    expect(sweets).to_contain_text("Wearing")
    expect(page.locator("#balance")).to_have_text("0 points")
    person.check_access()

    for address in ("/learn/reading-keys", "/puzzles/daily", f"{table}/review", table):
        assert page.goto(address).ok
        assert page.evaluate("window.firstLook") == "sweets"
    assert not np.array_equal(pixels(page.locator(".secret")), usual)

    page.goto("/goodies")
    person.click("Take off: Sweets")
    expect(sweets.get_by_role("button")).to_have_text("Wear")
    page.goto(table)
    assert page.evaluate("window.firstLook") == ""


def test_the_shop_explains_when_the_points_were_spent_elsewhere(visit, http, server):
    ana = Person(http)
    grant(server.db, ana.id, 4)
    person = signed_in(visit, ana)
    person.page.goto("/goodies")
    person.check_access()
    ana.post("/api/goodies/pencils/buy")
    person.click("Buy for 3 points: Chalkboard")
    expect(person.warning).to_have_text("That costs 3 points, and you have 1.")
    expect(person.page.locator("#pencils")).to_contain_text("Wearing")


def test_each_peg_set_has_its_own_look_and_each_peg_its_own_symbol_in_greyscale(outfits):
    looks = []
    for page in outfits("mastermind", ("easy", "me"), "pegs", colours=10):
        supply = page.locator(".supply")
        corner, pegs = supply.bounding_box(), supply.locator(".peg").all()
        looks.append(pixels(supply))
        page.locator(".peg-symbol").evaluate_all(_HIDE)
        marked = abs((looks[-1] - pixels(supply)) @ (0.3, 0.59, 0.11)) > 60
        boxes = (peg.bounding_box() for peg in pegs)
        places = [[round(box[axis] - corner[axis]) for axis in "xy"] for box in boxes]
        symbols = [marked[y : y + 43, x : x + 43] for x, y in places]
        assert len(symbols) == 10
        assert min(symbol.sum() for symbol in symbols) > 50
        assert min((one ^ other).sum() for one, other in combinations(symbols, 2)) > 20
    assert_all_differ(looks)


def test_each_board_and_card_back_has_its_own_look_and_text_keeps_its_contrast(outfits):
    backs, boards = [], []
    for page in outfits("casino", ("me", "easy"), "board", "backs"):
        backs.append(pixels(page.locator(".stacks")))
        felt = page.locator(".felt")
        felt.locator("> *").evaluate_all(_HIDE)
        for scheme in ("dark", "light"):
            page.emulate_media(color_scheme=scheme)
            board = pixels(felt)[20:-20, 20:-20]
            ink = felt.evaluate("(node) => getComputedStyle(node).color")[4:-1].split(",")
            # All but the specks that are stars.
            lightest = np.percentile(luminance(board), 99)
            assert (luminance([*map(int, ink)]) + 0.05) / (lightest + 0.05) > 4.5
        boards.append(board[:200])
    assert_all_differ(backs)
    assert_all_differ(boards)


def test_each_tile_set_has_its_own_look(outfits):
    pages = outfits("perry", ("easy", "me"), "tiles")
    assert_all_differ([pixels(page.locator(".supply .tile").last) for page in pages])


@pytest.mark.parametrize("look", [{"size": PHONE}, {"size": DESKTOP, "dark": True}])
def test_a_rated_match_shows_on_the_leaderboard_and_on_ones_own_page(visit, http, look):
    ana, rival = Person(http, "Ana"), Person(http, "<b>WWWWWWWWWWWWWWWW</b>")
    duel(rival, ana)
    person = signed_in(visit, ana, **look)
    page = person.page
    page.goto("/me")
    expect(page.locator(".own-rating")).to_contain_text("927")
    person.check_access()
    page.locator(".own-rating").click()
    expect(page.locator("tr.mine > *")).to_contain_text(["", "Ana You", "1", "927"])
    expect(page.get_by_role("row", name="<b>WWWWWWWWWWWWWWWW</b>").first).to_contain_text("1138")
    person.check_access()
    page.get_by_role("link", name="Master Perry").click()
    expect(page.locator("#game")).to_have_text("Master Perry")
    expect(page.locator("tr.mine")).to_have_count(0)
