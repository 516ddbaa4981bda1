import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.paper.pdf.pages import text_of
from tests.support.rooms import Room

pytestmark = pytest.mark.slow


def test_a_host_saves_sheets_for_the_rooms_names_and_nobody_else_can(visit, http):
    room = Room.open(http, "Zoë", "Ana", "Rude")
    room.deed("remove", room.people[2])
    assert room.ask("worksheets", room.people[0]).status_code == 403
    page = visit().page
    page.goto(f"/rooms/{room.id}/host?tab=assignments&lang=es#{room.key}")
    form = page.locator("#worksheets")
    for kind in ("code", "question"):
        form.locator(f"[value={kind}]").uncheck()
    with page.expect_download(timeout=60_000) as saved:
        form.locator("[value=a4]").click()
    ana, zoe, key = map(text_of, pypdfium2.PdfDocument(saved.value.path()))
    assert ("Hoja 1 Ana" in ana, "Hoja 2 Zoë" in zoe, "Soluciones" in key) == (True, True, True)


def test_the_print_page_reads_pasted_names_and_shows_a_refusal(visit, http):
    asked = {"names": "Name\nAna Lee\nBen Fox", "puzzles": ["sweep"]}
    pages = pypdfium2.PdfDocument(http.post("/api/worksheets", json=asked, timeout=60).content)
    assert (len(pages), "Sheet 2 Ben Fox" in text_of(pages[1])) == (3, True)
    page = visit().page
    page.goto("/print")
    page.get_by_label("Sheets, if there are no names").fill("200")
    page.get_by_role("button", name="PDF in A4: Worksheets").click()
    expect(page.locator("#worksheets [role=alert]")).to_contain_text("at most 400 puzzles")
