import pytest

from tests.paper.roster.reading import notes, players, refusal, zipped

WESTERN = ["Zoë Müller", "José Muñoz", "Søren Åberg", "Élodie Straße"]
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((name, WESTERN) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        *((name, WESTERN) for name in ("utf-16-le", "utf-16-be", "mac_roman", "cp850")),
        ("cp1252", ["Zoë"]),
        ("cp1252", ["Mª José", "Seán O’Neil", "Ana D´Ávila", "João Gonçalves", "Þórður", "ÖZGÜR"]),
        ("cp1252", ["Miloš Žižek", "Väinö Määttä", "Chloé Lebœuf", "McÉlise"]),
        ("cp1250", ["Łukasz Wałęsa", "Michał Żak"]),
        ("cp1250", ["Jiří Dvořák", "Tomáš Černý", "Kateřina Němcová"]),
        ("cp1254", ["Ayşe Yılmaz", "Çağla Doğan", "İbrahim Şahin"]),
        ("cp1251", ["Анна Иванова", "Борис Петров", "Вера Сидорова"]),
        ("cp1253", ["Μαρία Παπαδοπούλου", "Γιώργος Νικολάου", "Ελένη Γεωργίου"]),
        ("cp932", ["山田 太郎", "佐藤 はなこ", "鈴木 一郎", "高橋 さくら"]),
        ("utf-16-le", ["Анна Иванова", "Борис Петров"]),
    ],
)
def test_names_survive_the_encodings_that_spreadsheets_save(encoding, names):
    assert players("\r\n".join(["name", *names]).encode(encoding)) == names


def test_a_guessed_encoding_is_named_with_the_way_to_avoid_it():
    assert "Windows-1252. If letters look wrong, save the list as CSV UTF-8" in notes(b"Zo\xeb")


def test_lines_in_two_encodings_and_garbled_accents_are_mended():
    assert players("Zoë\n".encode() + "José\n".encode("cp1252")) == ["Zoë", "José"]
    assert players("ZoÃ«\nJosÃ©") == ["Zoë", "José"]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (OLD_OFFICE, "such as xls"),
        (OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "password"),
        (zipped({"mimetype": "", "content.xml": ""}), "such as ods"),
        (zipped({"Index/Document.iwa": ""}), "Numbers"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "Word"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.bin": ""}), "xlsb"),
        (zipped({"class.csv": "Ana"}), "archive"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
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
