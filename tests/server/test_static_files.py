"""Static files are compressed, and are kept for good only under an address that is theirs alone."""

import gzip
import re
import shutil

import pytest

from fewest.web import static_files

PLAIN = {"Accept-Encoding": "identity"}


def root_of(http):
    return re.search(r'"(/static/\w+/)icon.svg"', http.get("/").text)[1]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the shared files, which the site serves instead."""
    copy = shutil.copytree(static_files.SHARED_FOLDER, tmp_path / "static")
    monkeypatch.setattr(static_files, "SHARED_FOLDER", copy)
    return copy


def test_only_an_address_with_the_version_is_kept_for_good(http):
    root = root_of(http)
    kinds = {"api.js": "text/javascript", "games.css": "text/css", "icon.svg": "image/svg+xml"}
    for path, kind in (kinds | {"games/casino/cards.json": "application/json"}).items():
        kept, checked = http.get(root + path), http.get(f"/static/{path}")
        assert kept.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert checked.headers["cache-control"] == "no-cache"
        assert kept.text.replace(root, "/static/") == checked.text
        for reply in (kept, checked):
            assert reply.headers["content-type"].startswith(kind)
            assert reply.headers["content-encoding"] == "gzip"
            assert "default-src 'self'" in reply.headers["content-security-policy"]
            again = http.get(reply.url, headers={"If-None-Match": f"W/{reply.headers['etag']}"})
            assert (again.status_code, again.content) == (304, b"")
            assert again.headers["cache-control"] == reply.headers["cache-control"]
    assert http.head(f"{root}api.js").status_code == 200


@pytest.mark.parametrize("path", ["", "none.js", "table", "games/none/board.js", "%2e%2e/site.py"])
def test_a_missing_file_is_not_kept(http, path):
    for root in (root_of(http), "/static/"):
        reply = http.get(root + path)
        assert (reply.status_code, reply.headers["cache-control"]) == (404, "no-store")


def test_gzip_goes_only_to_those_who_accept_it(http):
    accepting = ["gzip", "br, GZIP;q=0.5", "*", "deflate;q=0,gzip"]
    refusing = ["", "identity", "br", "gzip;q=0", "gzip; q=0.000, *", "*;q=0"]
    source, tags = (static_files.SHARED_FOLDER / "dom.js").read_bytes(), set()
    for codings in accepting + refusing:
        reply = http.get("/static/dom.js", headers={"Accept-Encoding": codings})
        assert ("content-encoding" in reply.headers) == (codings in accepting), codings
        assert (reply.content, reply.headers["vary"]) == (source, "Accept-Encoding")
        tags.add(reply.headers["etag"])
    assert len(tags) == 2


def test_a_file_is_compressed_only_once(http, monkeypatch):
    address = root_of(http) + "games/perry/board.js"
    first = http.get(address)
    monkeypatch.delattr(gzip, "compress")
    assert http.get(address).content == first.content


def test_only_a_strangers_page_is_compressed(http, ana):
    table = ana.open("mastermind", "me", "open")
    for page in ("/", "/me", f"/tables/{table['id']}"):
        assert http.get(page).headers["content-encoding"] == "gzip"
        assert "content-encoding" not in http.get(page, headers=PLAIN).headers
        own = http.get(page, headers=ana.headers)
        assert "content-encoding" not in own.headers
        assert own.headers["cache-control"] == "no-store"
    http.post("/api/players", json={"name": "Ben"}, headers={"Origin": "http://testserver"})
    assert "content-encoding" not in http.get("/").headers


def test_every_reference_in_every_file_leads_to_a_file_under_the_same_root():
    files, root, references = static_files.current(), "/under/a/path/", 0
    for path in files.sources:
        text = files.read(path, root).decode()
        assert not re.search(r"(?<!web)/static/", text), path
        for name in re.findall(rf"{root}([\w/.-]+)[\"')]", text):
            assert name in files.sources, path
            references += 1
    assert references > 50


def test_a_page_names_no_plain_address_and_leaves_a_players_words_alone(http, ana):
    name = ' src="/static/x'
    http.patch("/api/me", json={"name": "A" + name}, headers=ana.headers)
    table, root = ana.open("casino", "me", "open"), root_of(http)
    for page in ("/", "/explorer", "/reference", "/helper/perry", "/rules/sorting", "/goodies"):
        assert "/static/" not in http.get(page).text.replace(root, ""), page
    own = http.get(f"/tables/{table['id']}", headers=ana.headers).text
    assert set(re.findall(r"/static/\w*", own.replace(root, ""))) == {"/static/x"}


@pytest.mark.parametrize("change", ["edit", "add", "remove"])
def test_any_change_moves_the_address_at_the_next_page(http, folder, change):
    before, icon = root_of(http), folder / "goodies" / "waves.svg"
    source, added = icon.read_bytes(), folder / "new.js"
    if change == "edit":
        icon.write_bytes(source.swapcase())
    elif change == "add":
        added.touch()
    else:
        icon.unlink()
    assert root_of(http) != before
    icon.write_bytes(source)
    added.unlink(missing_ok=True)
    (folder / ".api.js.swp").touch()
    assert root_of(http) == before


def test_an_old_address_never_keeps_a_newer_file(http, folder):
    (folder / "late.js").write_text('import "/static/dom.js"; // first')
    old = root_of(http)
    (folder / "late.js").write_text('import "/static/dom.js"; // second')
    assert http.get(f"{old}late.js").text.endswith("first")
    assert http.get("/static/late.js").text.endswith("second")
    late = http.get(f"{old}late.js")
    assert late.headers["cache-control"] == "no-store"
    assert late.text == f'import "{old}dom.js"; // second'


def test_imports_are_followed_through_both_kinds_of_address():
    sources = {
        "a/main.js": b'import {\n  x,\n} from "../b.js";\nimport "/static/c.js";\n'
        b'/** @import { T } from "./types.js" */\nconst late = () => import("./late.js");',
        "b.js": b"export { y } from './a/main.js';\nexport * from './d.js';\nimport './none.js';",
    } | dict.fromkeys(["c.js", "d.js", "a/types.js", "a/late.js"], b"")
    found = static_files.StaticFileSet(sources).modules.with_imports(["a/main.js", "missing.js"])
    assert found == ["a/main.js", "b.js", "c.js", "d.js"]
