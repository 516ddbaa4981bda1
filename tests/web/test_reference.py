import pytest
from playwright.sync_api import expect

import fewest
from fewest.games.casino.cards import ALGORITHMS
from tests.support.browsing import DESKTOP, PHONE


def book(visit, address="", **settings):
    person = visit(**settings)
    person.page.goto(f"/reference{address}")
    expect(person.page.locator("#screen .film")).to_be_visible()
    return person


def bars_from_left_to_right(film):
    """The labels in the order in which they are really drawn."""
    drawn = {
        bar.text_content(): bar.bounding_box()["x"] for bar in film.locator(".item text").all()
    }
    return sorted(drawn, key=drawn.get)


@pytest.mark.parametrize(
    "look", [{"size": PHONE, "dark": True}, {"size": DESKTOP}], ids=["phone-dark", "desktop-light"]
)
def test_the_page_and_both_kinds_of_evidence_are_accessible(visit, look):
    person = book(visit, **look)
    person.check_access()
    for pairing, exhibit in [("heap-sort/stable", ".film"), ("merge-sort/in-place", ".plot")]:
        person.page.locator(f'a[href="#{pairing}"]').click()
        expect(person.page.get_by_role("dialog").locator(exhibit)).to_be_visible()
        person.check_access()
        person.click("Close")


def test_the_ticks_are_the_referees_table(visit):
    ticks = (
        book(visit).page.locator("#pairing-table .yes").evaluate_all("all => all.map(a => a.hash)")
    )
    table = fewest.facts()["holds"]
    assert ticks == [f"#{name}/{card}" for name in table for card in table[name]]


def test_every_algorithm_plays_by_itself_until_the_keys_are_sorted(visit):
    person = book(visit, moving=True)
    person.page.get_by_label("Keys", exact=True).fill("31 12 23")
    person.click("Sort")
    person.click("Speed 1×")
    person.click("Speed 2×")
    for algorithm in ALGORITHMS:
        person.page.locator(f'input[value="{algorithm}"]').check()
        expect(person.page.locator("#listing")).to_contain_text(
            f"def {algorithm}".replace("-", "_")
        )
        expect(person.page.locator(".narration")).to_have_text("Sorted: 12 23 31.")


def test_with_reduced_motion_a_film_waits_and_steps_with_its_line_of_code(visit):
    person = book(visit, "#insertion-sort")
    film = person.page.locator(".film")
    expect(film.get_by_role("button", name="Play")).to_be_visible()
    assert bars_from_left_to_right(film)[:2] == ["42", "17"]
    person.click("Step forward")
    expect(film).to_contain_text("Compare 17 with 42.")
    expect(person.page.locator(".running")).to_contain_text("item < a[place - 1]")
    film.get_by_role("slider").press("End")
    assert bars_from_left_to_right(film) == ["17", "23", "36", "42", "54", "68", "85", "91"]


def test_the_table_works_by_keyboard_alone(visit):
    page = book(visit).page
    page.get_by_role("button", name="Sort", exact=True).focus()
    for key in ["Tab", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Cocktail sort is stable")
    page.keyboard.press("Escape")
    expect(page.locator('a[href="#cocktail-sort/unstable"]')).to_be_focused()
    for key in ["ArrowLeft", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#listing")).to_contain_text("def cocktail_sort")


def test_a_link_opens_a_pairing_with_its_plot_and_says_that_it_is_no_proof(visit):
    dialog = book(visit, "#quick-sort/worst-o-nlogn").page.get_by_role("dialog", name="No capture")
    expect(dialog.get_by_role("img", name="32,640 for 256 keys")).to_be_visible()
    expect(dialog.locator("polyline.claimed")).to_be_visible()
    expect(dialog).to_contain_text("they do not prove it")


def test_the_film_of_an_unstable_sort_ends_with_equal_keys_changed_round(visit):
    film = book(visit, "#selection-sort/stable").page.get_by_role("dialog").locator(".film")
    film.get_by_role("slider").press("End")
    assert bars_from_left_to_right(film) == ["1", "2b", "2a"]


def test_bad_keys_and_unknown_cards_are_explained_as_text(visit):
    person = book(visit, "#quiksort/stable")
    expect(person.page.get_by_role("dialog")).to_contain_text("did you mean quick-sort")
    person.click("Close")
    person.page.get_by_label("Keys", exact=True).fill("3 <b>1</b>")
    person.click("Sort")
    expect(person.page.get_by_role("alert")).to_contain_text("'<b>1</b>' is not a whole number")
    person.click("Ties")
    expect(person.page.locator(".item")).to_have_count(8)
    expect(person.page.locator("#keys-fault")).to_be_empty()


def test_the_beginner_deck_has_a_smaller_book_and_an_unknown_deck_none(visit):
    page = book(visit).page
    page.get_by_role("link", name="Beginner deck").click()
    expect(page.locator("#pairing-table td a")).to_have_count(6 * 7)
    assert page.goto("/reference?deck=tarot").status == 400
    expect(page.get_by_role("heading")).to_contain_text("standard or beginner")
