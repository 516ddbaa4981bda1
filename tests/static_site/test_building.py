"""`fewest site`, apart from the slow work. tests/web/static_site/ tries a site that was built."""

import asyncio
import json
import os
import re
import subprocess
import sys
from urllib.parse import urljoin, urlsplit

import pytest

from fewest import games
from fewest.core import languages
from fewest.core.refusals import Refusal, Unreadable
from fewest.service.solo import SoloServices
from fewest.service.tables.table_service import new_table
from fewest.static_site.addresses import address_of, link_page
from fewest.static_site.build import output, pyodide, scripts
from fewest.static_site.build.openings import openings_of
from fewest.static_site.build.page_files import page_files
from fewest.static_site.worker.inline_workers import InlineWorkers
from fewest.static_site.worker.rendering import PageWriter
from fewest.static_site.worker.routing import to_json
from fewest.static_site.worker.storage import PLAYER, BrowserStorage
from fewest.web import pages
from scripts import write_icons
from tests.support.command import run
from tests.support.key_value import MemoryStore

SERVER = "https://games.example.org"
ADDRESSES = {
    "/": "",
    "/learn#devious": "learn/#devious",
    "/rules/perry?table=ab12": "rules/perry/?table=ab12",
    "/tables/ab12": "tables/?id=ab12",
    "/tables/ab12/review?game=2&seat=1": "tables/review/?id=ab12&game=2&seat=1",
    "/puzzles/2031-03-06": "puzzles/?id=2031-03-06",
    "/helper/perry?turns=1n/2n=M-/P-+x": "helper/perry/?turns=1n/2n=M-/P-+x",
}


def written_pages(server):
    return page_files(PageWriter(scripts.sources().modules, server, "", "static/VERSION/"))


def links_in(html):
    return re.findall(r' (?:href|src|action)="([^"#]+)', html)


@pytest.mark.parametrize(("code", "prefix"), [("en", ""), ("es", "es/")])
def test_python_and_the_scripts_give_a_page_the_same_address(code, prefix, tmp_path):
    expected = [prefix + address for address in ADDRESSES.values()]
    with languages.speaking(languages.available()[code]):
        assert list(map(address_of, ADDRESSES)) == expected
    folder, files = tmp_path / "static" / "VERSION", scripts.relocatable(scripts.sources())
    (folder / "site").mkdir(parents=True)
    for name in ("addresses.js", "messages.js", "site/root.js"):
        (folder / name).write_bytes(files[name])
    (tmp_path / "package.json").write_text('{"type": "module"}')
    script = f"""globalThis.document = {{ documentElement: {{ lang: "{code}" }} }};
      const {{ addressOf, currentPath }} = await import("{(folder / "addresses.js").as_uri()}");
      const there = {json.dumps(list(ADDRESSES))}.map(addressOf);
      const open = (address) => (globalThis.location = new URL(address, "http://host.example"));
      const back = there.map((address) => open(address) && currentPath());
      console.log(JSON.stringify([there, back]));"""
    there, back = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    assert there == [f"{tmp_path}/{address}" for address in expected]
    assert back == [urlsplit(page).path for page in ADDRESSES]


def test_only_the_sites_own_links_are_moved():
    html = '<a href="/me"><img src="/static/a.svg"><a href="//b.example/c"> href=&#34;/me&#34;'
    assert link_page(html, "../", "../static/V/") == (
        '<a href="../me/"><img src="../static/V/a.svg"><a href="//b.example/c"> href=&#34;/me&#34;'
    )


@pytest.mark.slow
@pytest.mark.parametrize("server", [None, SERVER])
def test_every_link_leads_to_a_file_of_the_site_or_to_its_server(server):
    written, root = written_pages(server), "https://host.example/sub/"
    files = {f"static/VERSION/{path}" for path in scripts.sources().sources}
    files |= {*written, "manifest.json"}
    links = {urljoin(root + at, link) for at, html in written.items() for link in links_in(html)}
    own = {urlsplit(link).path.removeprefix("/sub/") for link in links if link.startswith(root)}
    assert {path for path in own - files if not re.fullmatch(r"print/[\w-]+\.pdf", path)} == set()
    away = {link.removeprefix(SERVER) for link in links if not link.startswith(root)}
    names = ["mastermind", "bulls-and-cows", "sorting", "perry", "casino"]
    needing = {"/host", "/join", "/leaderboard", "/print", *(f"/invite/{one}" for one in names)}
    assert away == (needing if server else set())
    assert ("friends with a link" in written[""]) == bool(server)


@pytest.mark.slow
def test_every_solo_page_has_a_folder():
    folders = written_pages(None)
    for path in pages.PAGES:
        folder = re.split("[?#]", address_of(re.sub(r"\{\w+\}", "NAME", path)))[0]
        assert any(re.fullmatch(folder.replace("NAME", "[^/]+"), one) for one in folders), path


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("mastermind", ["hard", "me"], {"pegs": 5}),
        ("mastermind", ["me", "me"], {"pegs": 5, "colours": 8, "rows": 12}),
        ("perry", ["medium", "me"], {"guesses": 7, "devious": True}),
        ("sorting", ["easy", "me"], {"columns": 7}),
        ("mastermind", ["easy", "me"], {"keys": "placed"}),
    ],
)
def test_a_written_opening_is_how_a_real_table_begins(name, seats, options):
    async def open_for_real():
        services = SoloServices(BrowserStorage(MemoryStore()), InlineWorkers())
        return await services.tables.add(new_table(PLAYER, name, options, seats, 1))

    real = json.loads(to_json(asyncio.run(open_for_real())))
    writer = PageWriter(scripts.sources().modules, None, "../", "../static/VERSION/")
    previews = json.loads(openings_of(games.game(name), writer))["previews"]
    fields = ("options", "view", "version", "seat", "to_move", "can_undo", "hints_allowed")
    [found] = [
        one["table"]
        for one in previews
        if all(one["table"][field] == real[field] for field in fields)
        and [seat["mine"] for seat in one["table"]["seats"]] == [kind == "me" for kind in seats]
    ]
    assert found["seal"] is None


def test_no_script_or_style_names_a_file_by_the_servers_address():
    files = scripts.relocatable(scripts.sources())
    assert [path for path, body in files.items() if re.search(rb"""["'`(]/static/""", body)] == []
    # A relative address is right only in an import, or beside the module's own address.
    for path, body in scripts.sources().sources.items():
        for line in body.decode().splitlines() if path.endswith(".js") else ():
            if re.search(r"""["'`]/static/""", line):
                assert re.search(r"\bfrom \"|\bimport\b", line), (path, line)


def test_without_npm_the_command_says_what_it_needs(tmp_path):
    done = run("site", "--out", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert done.returncode == 2
    assert "needs npm and node" in done.stderr
    assert "Install Node.js" in done.stderr
    assert not (tmp_path / "site").exists()


def test_a_bad_server_is_refused_by_its_flag(tmp_path):
    done = run("site", "--out", tmp_path / "site", "--server", "javascript:alert(1)")
    assert done.returncode == 2
    assert "--server must start with https://" in done.stderr


@pytest.mark.parametrize(
    ("program", "why"),
    [
        ("import sys; sys.exit('npm error network')", "could not fetch pyodide.*\nnpm error"),
        (f"open('pyodide-{pyodide.VERSION}.tgz', 'w')", "not the published pyodide"),
    ],
)
def test_a_failed_or_altered_download_is_refused(tmp_path, monkeypatch, program, why):
    (tmp_path / "npm").write_text(f"#!{sys.executable}\n{program}")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(Refusal, match=why):
        pyodide.fetch(tmp_path)


def write(out, files):
    output.prepare_folder(out)
    output.write_files(out, files)
    found = (path.relative_to(out).as_posix() for path in out.rglob("*"))
    return set(found) - {output.FILE_LIST}


def test_a_new_build_replaces_the_last_and_leaves_other_files(tmp_path):
    (tmp_path / "CNAME").write_text("games.example.org")
    write(tmp_path, {"index.html": b"old", "static/1/a.js": b"", "print/a.pdf": b""})
    (tmp_path / "print" / "mine.pdf").touch()
    left = write(tmp_path, {"index.html": b"new", "static/2/a.js": b""})
    own = {"index.html", "static", "static/2", "static/2/a.js"}
    assert left == own | {"CNAME", "print", "print/mine.pdf"}
    assert (tmp_path / "index.html").read_bytes() == b"new"


def test_nothing_outside_the_folder_is_removed(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "notes").touch()
    listed = {"files": ["../notes", str(tmp_path / "notes")]}
    (tmp_path / "site" / output.FILE_LIST).write_text(json.dumps(listed))
    assert write(tmp_path / "site", {"index.html": b""}) == {"index.html"}
    assert (tmp_path / "notes").exists()


def test_a_folder_that_is_not_a_site_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Unreadable, match="holds other files"):
        output.prepare_folder(tmp_path)
    with pytest.raises(Unreadable, match="not a folder"):
        output.prepare_folder(tmp_path / "index.html")
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    (tmp_path / output.FILE_LIST).write_text("[")
    with pytest.raises(Unreadable, match="is damaged"):
        output.prepare_folder(tmp_path)


@pytest.mark.parametrize("size", write_icons.SIZES)
def test_the_icons_are_drawn_from_the_pages_own(size):
    assert (scripts.OWN_FOLDER / "site" / f"icon-{size}.png").read_bytes() == write_icons.icon(size)
