"""The panel at the end of a game explains its own figures."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE
from tests.support.client import Person
from tests.support.meeting import shake_hands


def test_a_single_game_shows_its_guesses_and_no_points_or_seal(visit):
    person = visit(size=PHONE).start("mastermind", seats="me me")
    for player, code in [("Player 1", "1234"), ("Player 2", "1234")]:
        person.click(f"I am {player}")
        person.enter(code)
    expect(person.result).to_contain_text("in 1 guess")
    expect(person.result.locator(".points, .seal")).to_have_count(0)


def test_a_match_says_why_the_hider_has_the_points(visit, http):
    ana = Person(http, "Ana")
    table = ana.open("mastermind", "me", "open", games=2)
    ben = shake_hands(visit(size=PHONE), "Ben", f"/tables/{table['id']}")
    ana.play(ana.get(table), "1234")
    for number, guess in enumerate(["1122", "1234"], 1):
        expect(ben.status).to_contain_text(f"Guess {number}")
        ben.enter(guess)
    expect(ben.result).to_contain_text("Game 1 of 2 is over")
    expect(ben.result).to_contain_text("The hider scores a point for each guess: 2 points for Ana.")
    expect(ben.page.locator("#scores summary")).to_contain_text("Game 1 of 2")
    ben.check_access()


def race(http, visit, **terms):
    """A table at which Hal hides for Ana and Ben, and a spectator's page."""
    people = [Person(http, name) for name in ("Hal", "Ana", "Ben")]
    table = people[0].open("mastermind", "me", "open", "open", **terms)
    for racer in people[1:]:
        table = racer.join(table)

    def play(*moves):
        for person, own in zip(people, moves, strict=True):
            person.play(person.get(table), *own.split())

    return table, people, play, visit(size=PHONE)


def test_a_race_that_nobody_solves_has_no_winner(visit, http):
    table, _, play, spectator = race(http, visit, rows=1)
    play("1234", "1111", "2222")
    spectator.page.goto(f"/tables/{table['id']}")
    expect(spectator.result).to_contain_text("Nobody broke the code")


def test_a_leader_who_left_gets_no_place_and_each_figure_says_what_it_covers(visit, http):
    table, (_, ana, _), play, spectator = race(http, visit, games=2)
    play("1234", "1234", "1111 2222 1234")
    play("1234", "1234", "")
    ana.do(table, "resign")
    play("", "", "1111 1234")
    spectator.page.goto(f"/tables/{table['id']}")
    expect(spectator.result).to_contain_text("Ben wins the match")
    expect(spectator.result.locator(".points")).to_contain_text("Ana: 20 points (resigned)")
    expect(spectator.page.locator("#track h2")).to_have_text("Places in game 2 alone")
    expect(spectator.page.locator(".lane .place")).to_have_text(["1", ""])
    spectator.check_access()
