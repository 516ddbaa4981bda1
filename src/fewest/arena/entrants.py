"""Reads what names a bot: an optional `NAME=`, then a level, strategy, function or command."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib.machinery import PathFinder
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import TypeVar

from fewest.arena import functions, strategies
from fewest.arena.functions import Function
from fewest.arena.programs import BotCommand
from fewest.arena.settings import Progress
from fewest.arena.strategies import TreeBot
from fewest.core.game import LEVELS
from fewest.core.limits import NAME_CHARACTERS
from fewest.core.messages import any_of, joined, tr
from fewest.core.options import Options
from fewest.core.refusals import Unreadable, quoted
from fewest.core.text import read_name

AnyBot = str | os.PathLike[str] | Function | BotCommand
Bot = TypeVar("Bot")
Bots = Iterable[AnyBot] | Mapping[str, AnyBot]

_REFERENCE = re.compile(r"(?P<source>.+\.py|[\w.]+):(?P<name>[^\W\d][\w.]*)")
_CITED = 80


@dataclass(frozen=True)
class Entrant:
    name: str
    bot: BotCommand | TreeBot
    number: int = 0
    """Its place in the list of bots, which gives two copies of a bot different random numbers."""


def named(bots: Bots) -> dict[str, str | Function | BotCommand]:
    """Gives each bot a distinct name. Nothing is loaded, so callers do this before slower work."""
    if isinstance(bots, Mapping):
        pairs = [(read_name(str(name)), _plain(bot)) for name, bot in bots.items()]
    else:
        pairs = [_with_name(_plain(bot)) for bot in ([bots] if isinstance(bots, str) else bots)]
    return distinct(pairs)


def distinct(pairs: list[tuple[str, Bot]]) -> dict[str, Bot]:
    """The bots by name. A name that is used again gets a number."""
    wanted = {name for name, _ in pairs}
    found: dict[str, Bot] = {}
    for name, bot in pairs:
        numbered = (f"{name} ({number})" for number in count(2))
        free = (other for other in numbered if other not in wanted and other not in found)
        found[next(free) if name in found else name] = bot
    return found


def enter(
    bots: Mapping[str, str | Function | BotCommand], game: str, options: Options, progress: Progress
) -> list[Entrant]:
    """Prepares each named bot to play this game. A strategy may have to be solved first."""
    texts = dict.fromkeys(bot for bot in bots.values() if isinstance(bot, str))
    read = {text: _read(text, game, options, progress) for text in texts}

    def prepared(bot: str | Function | BotCommand) -> BotCommand | TreeBot:
        if isinstance(bot, str):
            return read[bot]
        return bot if isinstance(bot, BotCommand) else functions.of_function(bot)

    return [Entrant(name, prepared(bot), number) for number, (name, bot) in enumerate(bots.items())]


def _plain(bot: AnyBot) -> str | Function | BotCommand:
    if isinstance(bot, str | os.PathLike):
        return os.fspath(bot).strip()
    if not (callable(bot) or isinstance(bot, BotCommand)):
        raise Unreadable(f"A bot is a text or a function, not {quoted(bot)}.")
    return bot


def _with_name(bot: str | Function | BotCommand) -> tuple[str, str | Function | BotCommand]:
    if not isinstance(bot, str):
        return shortened(getattr(bot, "__name__", type(bot).__name__)), bot
    name, equals, rest = bot.partition("=")
    # A path or an argument may hold the sign too.
    if equals and " -" not in name and not _exists(bot.split()[0].strip("'\"")):
        return read_name(name), rest.strip()
    return shortened(bot), bot


def _exists(word: str) -> bool:
    reference = _REFERENCE.fullmatch(word)
    return bool(shutil.which(word)) or _is_file(reference["source"] if reference else word)


def _is_file(text: str) -> bool:
    return os.path.isfile(text)  # noqa: PTH113 (a Path raises if the text is too long for one)


def shortened(text: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    if len(name) > NAME_CHARACTERS:
        name = re.sub(r"[^\s'\"]*[/\\]", "", name) or name
    return name if len(name) <= NAME_CHARACTERS else name[: NAME_CHARACTERS - 1] + "…"


def _read(text: str, game: str, options: Options, progress: Progress) -> BotCommand | TreeBot:
    if text.lower() in LEVELS:
        return functions.of_level(game, text.lower())
    if (reference := _REFERENCE.fullmatch(text)) and _is_reference(reference["source"]):
        return functions.of_reference(**reference.groupdict())
    if text.lower().endswith(".json") and (_is_file(text) or " " not in text):
        return strategies.from_file(game, options, Path(text))
    if re.fullmatch(r"[\w-]+", text):
        try:
            return strategies.from_solver(game, options, text.lower(), progress)
        except Unreadable as refusal:
            if not shutil.which(text):
                unknown = tr(
                    "{bot} is not {levels}, nor a program; nor can it play as a strategy.",
                    bot=quoted(text),
                    levels=any_of(LEVELS),
                )
                raise Unreadable(joined([unknown, refusal.message])) from None
    return _command(text)


def _is_reference(source: str) -> bool:
    """Whether `source` is a Python file or module, and not a command that resembles one."""
    if source.endswith(".py"):
        if not _is_file(source) and " " not in source:
            raise Unreadable(tr("There is no file {name}.", name=quoted(source, _CITED)))
        return _is_file(source)
    package = source.partition(".")[0]
    if not (package and (PathFinder.find_spec(package, ["."]) or find_spec(package))):
        raise Unreadable(tr("There is no module {name}.", name=quoted(source, _CITED)))
    return True


def _command(text: str) -> BotCommand:
    """Reads a command line. No shell runs it, so it means the same on every system."""
    words = [text] if _is_file(text) else _split(text)
    if not words or "\0" in text:
        raise Unreadable(tr("{text} names no bot.", text=quoted(text)))
    if words[0].endswith(".py") and _is_file(words[0]):
        return BotCommand((sys.executable, *words))
    if program := shutil.which(words[0]):
        return BotCommand((program, *words[1:]))
    name = quoted(words[0], _CITED)
    if _is_file(words[0]):
        raise Unreadable(tr("The program {name} cannot be run: it is not executable.", name=name))
    raise Unreadable(tr("The program {name} was not found.", name=name))


def _split(text: str) -> list[str]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if os.sep == "\\":
        lexer.escape = ""
    try:
        return list(lexer)
    except ValueError as error:
        raise Unreadable(
            tr(
                "Cannot read the command {command}: {cause}.",
                command=quoted(text, _CITED),
                cause=error,
            )
        ) from None
