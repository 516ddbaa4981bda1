"""The linters refuse what Safari 15.4 lacks."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
STATIC = "src/fewest/web/static"
SCRIPT = """AbortSignal.timeout(1);
document.forms[0].requestSubmit();
addEventListener("pointermove", (event) => event.movementX);
document.body.checkVisibility();
document.body.requestFullscreen();
document.body.matches(":modal");
[].toSorted();
/(?<=a)b/.test("");"""
STYLES = """a { color: color-mix(in srgb, red, blue); }
a { display: flex; justify-content: safe center; }
a::before { content: "★" / ""; }
a { width: 10cqw; }
a { overflow: clip; }
a:modal { color: red; }"""


def report_of(linter, *arguments, source):
    command = [ROOT / "node_modules" / ".bin" / linter, *arguments]
    done = subprocess.run(command, cwd=ROOT, input=source, capture_output=True, encoding="utf-8")
    (report,) = json.loads(done.stdout or done.stderr)
    return report


def every_line(source):
    return set(range(1, len(source.splitlines()) + 1))


def test_newer_scripts_are_refused():
    named = "--stdin", "--stdin-filename", f"{STATIC}/sample.js"
    found = report_of("eslint", "--format", "json", *named, source=SCRIPT)["messages"]
    assert {one["line"] for one in found if "Safari" in one["message"]} == every_line(SCRIPT)


def test_newer_styles_are_refused():
    named = "--stdin-filename", f"{STATIC}/sample.css"
    found = report_of("stylelint", "--formatter", "json", *named, source=STYLES)["warnings"]
    assert {one["line"] for one in found} == every_line(STYLES)
