from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from fewest.core import languages
from fewest.core.messages import tr
from fewest.web.templating import environment
from tests.support.browsing import PHONE, SMALL_PHONE

CHOSE_SPANISH, CHOSE_ENGLISH = ({"cookie": f"fewest-language={code}"} for code in ("es", "en"))


def accepting(value):
    return {"accept-language": value}


@pytest.mark.parametrize(
    ("query", "headers", "code"),
    [
        ("", {}, "en"),
        ("", accepting("es-MX,es;q=0.9,en;q=0.8"), "es"),
        ("", accepting("tlh, en;q=0.4, es;q=0.5"), "es"),
        ("", accepting("es;q=0, *"), "en"),
        ("", accepting(";;q=,es;q=x,,../es"), "en"),
        ("", accepting("en") | CHOSE_SPANISH, "es"),
        ("", accepting("es") | CHOSE_ENGLISH, "en"),
        ("", accepting("es") | {"cookie": "fewest-language=tlh"}, "es"),
        ("?lang=es", CHOSE_ENGLISH, "es"),
        ("?lang=en", accepting("es") | CHOSE_SPANISH, "en"),
        ("?lang=%00tlh", CHOSE_SPANISH, "es"),
    ],
)
def test_the_address_comes_first_then_the_choice_then_the_browser(http, query, headers, code):
    page = http.get(f"/rules/mastermind{query}", headers=headers)
    assert f'<html lang="{code}"' in page.text
    assert page.headers["content-language"] == code
    assert ("locales/es.js" in page.text) == (code == "es")
    refusal = http.get(f"/api/learn/strategy{query}", headers=headers | {"referer": page.url.host})
    assert refusal.json()["error"].startswith({"en": "Part of this", "es": "A este enlace"}[code])


def test_a_translation_adds_only_bare_tags_and_a_value_stays_text():
    message = tr('<b>{name}</b> <a>x</a> <img src=x> <b onclick="x">', name="<b>{name}&")
    template = environment.from_string("{{ message }}|{{ message | tags(href='/a?b&c') }}")
    with languages.speaking(languages.available()["es"]):
        plain, tagged = template.render(message=message).split("|")
    assert "<" not in plain
    assert tagged == (
        '<b>&lt;b&gt;{name}&amp;</b> <a href="/a?b&amp;c">x</a> '
        "&lt;img src=x&gt; &lt;b onclick=&#34;x&#34;&gt;"
    )


def test_the_switch_keeps_the_game_and_the_choice_lasts(visit):
    person = visit(size=PHONE).start("mastermind")
    page, english = person.page, person.page.locator("html[lang=en]")
    person.type("12")
    page.select_option("#language", "es")
    page.wait_for_selector("html[lang=es] #table[data-version]")
    assert "lang=" not in page.url
    assert person.enter("34")["view"]["history"][0]["move"] == "1234"
    page.goto("/helper/mastermind")
    page.wait_for_selector(".dock")
    person.type("1234\n")
    expect(page.locator('[data-key="key-0"]')).to_be_visible()
    person.type("nbw\n")  # Negra and blanca. W clashes with neither, so it is still white.
    page.wait_for_url(lambda url: "1234=1,2" in unquote(url))
    page.goto("/?lang=en")
    expect(english).to_have_count(1)
    page.goto("/learn")
    expect(page.get_by_label("Idioma")).to_have_value("es")
    page.goto("/learn?lang=es")
    page.select_option("#language", "en")
    expect(english).to_have_count(1)


def test_the_cards_and_their_example_fit_a_small_phone_in_every_language(visit):
    person = visit(size=SMALL_PHONE)
    for code in languages.available():
        person.page.goto(f"/rules/casino?lang={code}")
        person.page.evaluate("""async () => {
          const { CARDS, face } = await import("/static/games/casino/cards.js");
          CARDS.wide = { ...CARDS.stable, title: "Nombreuse" }; // Nine wide letters.
          document.querySelector(".felt").append(...Object.keys(CARDS).map((id) => face(id)));
        }""")
        assert person.broken_words(".card") == [], code
        assert person.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), code


@pytest.mark.parametrize(
    ("link", "shown"),
    [("/review/sorting?secret=10432", "[data-key=copy]"), ("/helper/mastermind?pegs=3", ".dock")],
)
def test_the_language_in_a_link_is_no_option_of_the_game(link, shown, visit):
    page = visit().page
    page.goto(f"{link}&lang=de")
    expect(page.locator(f"html[lang=de] {shown}").first).to_be_visible()


def test_a_link_to_a_language_holds_for_the_next_page(visit):
    page = visit().page
    page.goto("/rules/mastermind?lang=es")
    page.click(".brand")
    expect(page.locator("html[lang=es] .home")).to_be_visible()
