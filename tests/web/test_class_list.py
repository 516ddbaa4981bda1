"""The preview of a class list, in which the host corrects how it is read."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE


def choose(page, data):
    page.set_input_files("#list-file", {"name": "7b.csv", "mimeType": "text/csv", "buffer": data})


def test_a_host_corrects_the_encoding_the_columns_and_the_rows(visit):
    host = visit(size=PHONE)
    page = host.page
    page.goto("/host")
    page.get_by_label("The room’s name").fill("Year 7")
    host.click("Open the room")
    host.click("Import a class list")
    choose(page, b"%PDF-1.7")
    expect(page.locator("#list-warning")).to_contain_text("This is a PDF")
    expect(page.locator("#do-import")).to_be_disabled()

    choose(page, "Иванова;Анна;Совы\nПетров;Борис;Ежи\nПопова;Вера;Лисы".encode("cp1251"))
    expect(page.locator("#preview")).to_contain_text("letters that look wrong")
    page.get_by_label("Encoding").select_option(label="Cyrillic")
    page.get_by_role("checkbox", name="Петров Борис").uncheck()
    page.locator('[data-key="Team"]').select_option("3")
    expect(page.get_by_role("checkbox", name="Иванова Анна Совы")).to_be_checked()
    page.locator('[data-key="Name"]').select_option("2")
    expect(page.get_by_role("checkbox", name="Борис Петров")).not_to_be_checked()
    expect(page.locator(".doubt")).to_have_count(0)
    host.check_access()

    host.click("Add 2 people")
    expect(page.locator("#members b")).to_have_text(["Анна Иванова", "Вера Попова"])
    expect(page.locator("#members")).to_contain_text("Лисы")
