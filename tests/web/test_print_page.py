import httpx
import pytest
from playwright.sync_api import expect

from fewest.core import languages
from tests.paper.pdf.pages import pdf_of
from tests.support.browsing import DESKTOP, PHONE
from tests.support.parts import games_with

LOOKS = [{"size": PHONE, "dark": True}, {"size": DESKTOP, "dark": False}]


@pytest.mark.parametrize("look", LOOKS, ids=["phone-dark", "desktop-light"])
def test_a_rules_page_leads_to_its_paper_game_on_an_accessible_page(visit, look):
    person = visit(**look)
    person.page.goto("/rules/perry")
    person.page.get_by_role("link", name="Print the paper game").click()
    expect(person.page.get_by_role("button", name="PDF in A4: Master Perry")).to_be_in_viewport()
    letters = person.page.locator(".shelf").get_by_role("button", name="PDF in Letter")
    expect(letters).to_have_count(len(games_with("paper")))
    person.check_access()


def test_a_button_asks_for_the_chosen_options_and_paper(visit):
    page = visit().page
    page.goto("/print")
    box = page.locator("#mastermind")
    box.get_by_label("Pegs").select_option("5")
    box.get_by_label("No colour repeats").check()
    # The answer is fetched here, since a browser without a PDF viewer would only download it.
    page.route("**/*.pdf?*", lambda route: route.fulfill(status=204))
    with page.expect_request("**/*.pdf?*") as asked:
        box.get_by_role("button", name="PDF in Letter").click()
    reply = httpx.get(asked.value.url, timeout=60)
    assert reply.content == pdf_of("mastermind", {"pegs": 5, "no_repeats": True}, "letter")
    assert reply.headers["content-type"] == "application/pdf"
    assert reply.headers["content-disposition"] == 'inline; filename="mastermind-letter.pdf"'


@pytest.mark.parametrize("game", games_with("paper"))
def test_every_game_has_its_file(server, game):
    assert httpx.get(f"{server.url}/print/{game}.pdf", timeout=60).content.startswith(b"%PDF")


def test_a_remembered_file_goes_only_to_readers_of_its_language(http):
    files = {}
    for code in ("en", "es"):
        with languages.speaking(languages.available()[code]):
            files[code] = pdf_of("sorting", {"columns": 3})
    assert files["en"] != files["es"]
    for code in ("es", "en", "es"):
        reply = http.get("/print/sorting.pdf?columns=3", headers={"accept-language": code})
        assert (reply.headers["content-language"], reply.content) == (code, files[code])
    assert http.get("/print/sorting.pdf?columns=3&lang=es").content == files["es"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("chess.pdf", 404, "nothing at this address"),
        ("sorting.pdf?paper=a3", 400, "paper must be a4 or letter"),
        ("sorting.pdf?columns=many", 400, "columns must be from 3 to 10"),
        (f"sorting.pdf?columns={'9' * 5_000}", 400, "columns must be from 3 to 10"),
        ("casino.pdf?pegs=4", 400, "has no option 'pegs'"),
        ("mastermind.pdf?colours=3&no_repeats=on", 400, "4 pegs need 4 colours"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_address_is_explained(server, path, status, cause):
    reply = httpx.get(f"{server.url}/print/{path}", timeout=60)
    assert reply.status_code == status
    assert cause in reply.json()["error"]


def test_choices_that_do_not_go_together_come_back_in_the_form_with_the_reason(visit):
    person = visit(size=PHONE)
    person.page.goto("/print")
    box = person.page.locator("#mastermind")
    box.get_by_label("Pegs").select_option("8")
    box.get_by_label("No colour repeats").check()
    box.get_by_role("button", name="PDF in A4").click()
    expect(box.get_by_role("alert")).to_contain_text("8 pegs need 8 colours or more")
    expect(box.get_by_role("alert")).to_be_in_viewport()
    expect(box.get_by_label("Pegs")).to_have_value("8")
    expect(box.get_by_label("No colour repeats")).to_be_checked()
    person.check_access()
    person.page.goto("/print/casino.pdf?no_repeats=on")
    expect(person.page.locator("#casino").get_by_role("alert")).to_contain_text("Choose again")
    expect(person.page.locator("#casino").get_by_role("alert")).to_be_in_viewport()
