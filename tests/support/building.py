"""Uses the strategy builder's page as a player does."""

from itertools import combinations


def settled(person):
    person.page.wait_for_selector("#builder:not([aria-busy]) #position .paper")
    return person


def choose(person, *questions):
    """Taps each question's columns, and goes on to the next open position."""
    for question in questions:
        for key in (*(f"column-{letter}" for letter in question), "next"):
            settled(person).tap(key)
    settled(person)


def finish(person):
    """At each open position, types questions until one is neither needless nor loses a title."""
    page = settled(person).page
    letters = page.locator(".columns-field button").count()
    while not page.locator('[data-key="export"]').count():
        for question in combinations("abcdef"[:letters], 2):
            person.type("".join(question))
            if not settled(person).page.locator("#bench .warning:not(:empty)").count():
                break
        person.type("\n")
        settled(person)
