import copy
import datetime
import json
import pickle
from dataclasses import asdict, dataclass
from typing import NamedTuple

import pytest
from babel import dates, lists, numbers
from hypothesis import given, settings
from hypothesis import strategies as st

import fewest
from fewest.core import languages, messages
from fewest.core.messages import all_of, any_of, decimal, joined, percentage, tr, translated, trn
from fewest.core.stored_messages import from_stored, to_stored

SPANISH = languages.available()["es"]
EVERY_LANGUAGE = pytest.mark.parametrize("code", languages.available())


def refusal_of(work):
    with pytest.raises(fewest.Refusal) as caught:
        work()
    return caught.value


def too_many_pegs():
    return refusal_of(lambda: fewest.game("mastermind").settle({"pegs": 99}))


def test_a_refusal_is_english_to_a_program_whatever_the_reader_speaks():
    with languages.speaking(SPANISH):
        refusal = too_many_pegs()
        assert str(refusal) == refusal.args[0] == "pegs must be from 2 to 8, not 99."
        assert json.dumps(refusal.message) == '"pegs must be from 2 to 8, not 99."'
        assert translated(refusal.message) == "pegs debe ser de 2 a 8, no 99."
    assert translated(refusal.message) == str(refusal)


@pytest.mark.parametrize(
    "carry",
    [
        lambda message: pickle.loads(pickle.dumps(fewest.Illegal(message))).message,
        copy.deepcopy,
        lambda message: from_stored(json.loads(json.dumps(to_stored({"a": (message,)}))))["a"][0],
    ],
)
def test_a_message_stays_translatable_between_processes_and_in_storage(carry):
    message = joined([too_many_pegs().message, None, "", any_of([1296, percentage(0.5)])])
    assert carry(message) == "pegs must be from 2 to 8, not 99. 1,296 or 50%"
    assert translated(carry(message), SPANISH) == "pegs debe ser de 2 a 8, no 99. 1.296 o 50\xa0%"


@pytest.mark.parametrize(
    "parts", [[], 7, ["__init__"], ["decimal", "x", 2], ["sentence", None, "{a}", None, {}]]
)
def test_a_damaged_stored_message_is_a_value_error(parts):
    with pytest.raises(ValueError):
        from_stored({"@message": parts})


def test_data_is_translated_in_depth_and_left_as_it_was():
    class Pair(NamedTuple):
        id: str
        label: str

    @dataclass(frozen=True)
    class Reply:
        by_name: dict

    word = tr("Language")
    reply = Reply({word: [Pair("Language", word), (word, 1.5, None)]})
    spanish = {"Language": [Pair("Language", "Idioma"), ("Idioma", 1.5, None)]}
    assert translated(reply, SPANISH) == Reply(spanish)
    assert translated(asdict(reply), SPANISH) == {"by_name": spanish}
    assert reply.by_name[word][0].label == "Language"


def test_a_value_is_never_read_as_a_placeholder():
    assert tr("{a} and {b}", a="{b}", b="{0.__class__} %s") == "{b} and {0.__class__} %s"


@pytest.mark.parametrize(
    ("count", "english", "spanish"),
    [(0, "0 games", "0 partidas"), (1, "1 game", "1 partida"), (-1, "-1 game", "-1 partida")],
)
def test_the_form_follows_the_count(count, english, spanish):
    message = trn("{count} game", "{count} games", count)
    assert (message, translated(message, SPANISH)) == (english, spanish)


@EVERY_LANGUAGE
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 10**9), st.lists(st.sampled_from("ABC"), max_size=4), st.dates())
def test_numbers_lists_and_dates_are_written_as_babel_writes_them(code, number, items, day):
    language, locale = (
        languages.available()[code],
        "en_GB" if code == "en" else code.replace("-", "_"),
    )
    day = day.replace(year=2028)
    moment = datetime.datetime(day.year, day.month, day.day)
    pairs = [
        (joined([number]), numbers.format_decimal(number, locale=locale)),
        (decimal(number / 100, 2), numbers.format_decimal(number / 100, "#,##0.00", locale)),
        (percentage(number % 101 / 100), numbers.format_percent(number % 101 / 100, None, locale)),
        (all_of(items), lists.format_list(items, locale=locale)),
        (any_of(items), lists.format_list(items, "or", locale)),
        (messages.date(day, "day"), dates.format_skeleton("MMMMd", moment, locale=locale)),
    ]
    assert [translated(ours, language) for ours, _ in pairs] == [babel for _, babel in pairs]


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["es_MX.UTF-8"], "es"), ([None, "tlh", "ES-419", "en"], "es"), (["en-US", "es"], "en")],
)
def test_the_first_known_language_is_chosen(tags, code):
    assert languages.first_known(tags).code == code
