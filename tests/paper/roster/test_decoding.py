import pytest

from fewest.paper.roster import preview_roster
from tests.paper.roster.reading import notes, players, refusal, zipped

WESTERN = ["Zoë Müller", "José Muñoz", "Søren Åberg", "Élodie Straße", "Zoë", "Mª José", "Æsa"]
WESTERN += ["Seán O’Neil", "Ana D´Ávila", "Sæþór", "ÖZGÜR", "Miloš Žižek", "Määttä", "Lebœuf"]
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_the_usual_encodings_are_right_even_for_one_name(encoding, end):
    for names in (WESTERN, *([name] for name in WESTERN)):
        assert players(("\r\n".join(names) + end).encode(encoding)) == names


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("names", [["Zoë"], WESTERN, ["Анна Иванова", "Борис Петров"]])
def test_utf_16_needs_no_byte_order_mark(encoding, names):
    assert players("".join(f"{name}\r\n" for name in names).encode(encoding)) == names


def test_an_accent_at_the_end_of_a_long_list_is_seen():
    assert players(("Ana" + "\n" * 500_000 + "Zoë Park").encode("cp1252")) == ["Ana", "Zoë Park"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac_roman", WESTERN[:4]),
        ("cp850", WESTERN[:4]),
        ("cp1250", ["Łukasz Wałęsa", "Michał Żak"]),
        ("cp1251", ["Анна Иванова", "Борис Петров"]),
        ("cp1253", ["Μαρία Παπαδοπούλου", "Γιώργος Νικολάου"]),
        ("cp932", ["山田 太郎", "佐藤 はなこ"]),
        ("cp936", ["Ana Lee", "李玥"]),
    ],
)
def test_a_rarer_code_page_is_asked_for_and_then_read(encoding, names):
    data = "\r\n".join(["name", *names]).encode(encoding)
    assert "has letters that look wrong" in refusal(data)
    assert preview_roster(data).doubts[0].settled_by == ("encoding",)
    assert players(data, encoding=encoding) == names


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [
        *((name, "is not an encoding") for name in ("klingon", "rot13", "punycode", "a\0")),
        ("utf-8", "This is not utf-8 text"),
    ],
)
def test_an_encoding_that_does_not_fit_is_refused(encoding, cause):
    assert cause in refusal(b"Zo\xeb Park", encoding=encoding)


def test_a_guessed_encoding_is_named_with_the_way_to_avoid_it():
    assert "Windows-1252. If letters look wrong, save the list as CSV UTF-8" in notes(b"Zo\xeb")


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (OLD_OFFICE, "is no workbook"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"mimetype": "", "content.xml": ""}), "is no workbook"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "xlsb"),
        (zipped({"class.csv": "Ana"}), "archive"),
        (b"\x89PNG\r\n\x1a\n", "neither text nor"),
        (b"{\\rtf1 Ana}", "RTF"),
        (b"\n<HTML><table><tr><td>Ana", "web page"),
        (b'[{"name": "Ana"}]', "JSON"),
        (bytes(range(256)), "neither text nor"),
        ("Ana\nBen".encode("utf-16")[:-1], "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_another_kind_of_file_is_known_by_its_bytes(data, kind):
    assert kind in refusal(data)
