"""The catalogues match the source, and are complete."""

import json
import subprocess

import pytest
from babel.messages import Message

from fewest.core import languages
from fewest.core.messages import translated, trn
from scripts.translations import compiling, extracting, updating

CATALOGUES = sorted(compiling.LOCALES.glob("*.po"))
EVERY_CATALOGUE = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.name)
STALE = "Run `python -m scripts.translations`, and translate what it lists."


def differences(one, other):
    ours, theirs = updating.outline(one), updating.outline(other)
    return sorted(str(key) for key in ours | theirs if ours.get(key) != theirs.get(key))


def test_the_template_holds_exactly_the_messages_of_the_source():
    template = compiling.read_catalogue(updating.TEMPLATE)
    assert len(template) > 2_000
    assert differences(template, extracting.extract()) == [], STALE


@EVERY_CATALOGUE
def test_a_catalogue_is_current_complete_and_compiled(path, tmp_path):
    catalogue, code = compiling.read_catalogue(path), path.stem.replace("_", "-")
    assert differences(catalogue, compiling.read_catalogue(updating.TEMPLATE)) == [], STALE
    assert list(updating.faults(catalogue)) == []
    compiling.compile_catalogue(catalogue, tmp_path / code)
    installed = languages.available()[code].folder
    for name in (languages.SCRIPT_FILE, languages.FORMATS_FILE):
        assert (tmp_path / code / name).read_bytes() == (installed / name).read_bytes(), STALE


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} won.", "Ganó {name}.", None),
        ("{name} won.", "", "Not translated"),
        ("{name} won.", "Ganó {nombre}.", "placeholders"),
        ("{name} won.", "Ganó.", "placeholders"),
        ("{name} won.", "Ganó {name} {", "placeholders"),
        ("Press <b>B</b>.", "Pulsa <b>B.", "tags"),
        ("Press B.", "Pulsa <a>B</a>.", "tags"),
        ("Try [1122].", "Prueba [1123].", "pieces"),
        (("{count} peg", "{count} pegs"), ("una ficha", "{count} fichas"), None),
        (("{count} peg", "{count} pegs"), ("una ficha", "fichas"), "placeholders"),
        (("{count} peg", "{count} pegs"), ("{count} ficha", ""), "Not translated"),
        (("A peg", "Pegs"), ("Una ficha", "Fichas", "Fichas"), "Not translated"),
    ],
)
def test_a_translation_that_could_not_be_shown_is_a_fault(english, translation, fault):
    found = updating.fault_of(Message(english, translation), plural_forms=2)
    assert found is None if fault is None else fault in found


def test_a_translation_that_needs_work_is_a_fault():
    assert updating.fault_of(Message("Play", "Jugar", flags=["fuzzy"]), 2)


SOURCES = {
    "a.py": """
# Translators: a note
tr("One {a}", a=trn("{count} b", "{count} " "bs", 2))
trc("verb", "Play")
""",
    "a.js": """
// Translators: a note
const a = `${tr("One {a}", { a: trn("{count} b", "{count} " + "bs", /"/.test(c)) })}`;
el("tr", {}, str("no"), trc("verb", 'Play'));
""",
    "a.html": """
{# Translators: a note #}
<tr title="{{ tr("One {a}", a=trn("{count} b", "{count} bs", 2)) }}">{{ trc("verb", "Play") }}
""",
}


@pytest.mark.parametrize("name", SOURCES)
def test_messages_are_found_in_each_kind_of_source(name, tmp_path):
    (tmp_path / name).write_text(SOURCES[name])
    first, *rest = extracting.messages_in(tmp_path / name)
    assert (first.text, first.comments) == ("One {a}", ["a note"])
    assert [one[:3] for one in rest] == [("{count} b", "{count} bs", None), ("Play", None, "verb")]


@pytest.mark.parametrize(
    ("name", "source", "cause"),
    [
        ("a.py", 'tr(f"Hello {name}")', "write the text"),
        ("a.py", 'tr("Hello {name}", nmae=1)', "no value is given for name"),
        ("a.js", "tr(`Hello ${name}`)", "write the text"),
        ("a.js", 'tr(isMine ? "Yours" : "Theirs")', "write the text"),
        ("a.js", 'tr("Hello " + name)', "write the text"),
        ("a.html", "{{ tr(label) }}", "write the text"),
    ],
)
def test_a_message_that_no_catalogue_could_hold_is_refused(name, source, cause, tmp_path):
    (tmp_path / name).write_text(source)
    with pytest.raises(extracting.Unextractable, match=f"{name}, line 1: {cause}"):
        extracting.messages_in(tmp_path / name)


def test_a_new_language_with_other_plurals_needs_no_code(tmp_path):
    found = [extracting.Found("{count} peg", "{count} pegs"), extracting.Found("Play")]
    files = [extracting.PACKAGE / name for name in ("a.py", "a.js")]
    template = extracting.template_of((file, found) for file in files)
    catalogue = updating.new_catalogue("pl", template)
    forms = ["{count} pionek", "{count} pionki", "{count} pionków"]
    catalogue["{count} peg"].string = (*forms, forms[1])[: catalogue.num_plurals]
    updating.write_catalogue(catalogue, tmp_path / "pl.po")
    catalogue = compiling.read_catalogue(tmp_path / "pl.po")
    assert list(updating.faults(catalogue)) == ["Not translated: 'Play'"]
    compiling.compile_catalogue(catalogue, tmp_path / "pl")

    polish, counts = languages.load(tmp_path / "pl"), [1, 2, 5, 22, 1012]
    written = [translated(trn("{count} peg", "{count} pegs", count), polish) for count in counts]
    assert written == ["1 pionek", "2 pionki", "5 pionków", "22 pionki", "1\xa0012 pionków"]
    assert (polish.name, polish.pattern(None, "Play", None, 0)) == ("Polski", "Play")
    script = (polish.folder / languages.SCRIPT_FILE).read_text(encoding="utf-8")
    script += f"console.log(JSON.stringify({counts}.map(fewestCatalogue.form)));"
    assert json.loads(subprocess.check_output(["node", "-e", script])) == [0, 1, 2, 1, 2]
