"""How people at different browsers come to one table."""

from playwright.sync_api import expect


def invite(person, game, name, **fields):
    person.page.goto(f"/invite/{game}")
    person.page.get_by_label("Your nickname").fill(name)
    for field, value in fields.items():
        control = person.page.locator(f'[name="{field}"]')
        control.check() if value is True else control.select_option(str(value))
    person.click("Offer these terms")
    expect(person.page.locator("#invite .qr")).to_be_visible()
    return person


def shake_hands(person, name, address=None):
    if address:
        person.page.goto(address)
    person.page.get_by_label("Your nickname").fill(name)
    person.click("Shake hands: good luck!")
    expect(person.page.locator("#handshake")).to_be_hidden()
    return person
