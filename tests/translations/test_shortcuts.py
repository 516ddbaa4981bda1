"""Each language's shortcuts differ from one another, and are those that its rules name."""

import re

import pytest

from scripts.translations import compiling, updating

TOGETHER = {
    "mastermind/rules.html": ["a black key", "a white key", "a red key"],
    "bulls-and-cows/rules.html": ["a bull", "a cow"],
    "perry/web/templates/rules.html": ["north", "east", "south", "west"],
    "casino/web/templates/rules.html": ["the blue stack", "the red stack", "conceding"],
    None: ["a right statement", "a wrong statement"],
}
IN_EVERY_LANGUAGE = {
    "perry/web/templates/rules.html": "MP",
    "casino/web/templates/rules.html": "ADX",
}


@pytest.mark.parametrize(
    "path", [updating.TEMPLATE, *sorted(compiling.LOCALES.glob("*.po"))], ids=lambda path: path.name
)
def test_the_rules_name_the_shortcuts_and_none_has_two_meanings(path):
    messages = list(compiling.read_catalogue(path))
    shortcuts = {
        one.context.removeprefix("shortcut for "): one.string or one.id
        for one in messages
        if one.context and one.context.startswith("shortcut for ")
    }
    assert sorted(shortcuts) == sorted(use for uses in TOGETHER.values() for use in uses)
    for page, uses in TOGETHER.items():
        letters = {shortcuts[use] for use in uses}
        assert len(letters) == len(uses) and all(len(letter) == 1 for letter in letters), uses
        if page:
            assert letters_named(messages, page) == {*letters, *IN_EVERY_LANGUAGE.get(page, "")}


def letters_named(messages, page):
    rules = " ".join(
        one.string or one.id
        for one in messages
        if "<kbd>" in one.id and any(file.endswith(page) for file, _ in one.locations)
    )
    return set(re.findall(r"<kbd>([^\W\d])</kbd>", rules))
