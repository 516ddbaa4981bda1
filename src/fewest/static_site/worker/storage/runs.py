"""Daily games and challenges in the browser's store. A run is found by its table's id."""

from collections.abc import Callable
from datetime import date
from hashlib import sha256
from random import Random

from fewest.play.challenges import FriendChallenge
from fewest.play.occasions import Occasion
from fewest.play.players import Player
from fewest.play.runs import Run, run_at
from fewest.static_site.worker.storage import challenge_links
from fewest.static_site.worker.storage.entries import Transaction, transact
from fewest.static_site.worker.storage.formats import DAILY_PREFIX, DAILY_RUNS, SUMMARY
from fewest.static_site.worker.storage.table_records import PLAYER, Record
from fewest.static_site.worker.storage.tables import BrowserTables


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def _daily_prefix(game: str) -> str:
    return f"{DAILY_PREFIX}{_digest(game)[:8]}_"


class BrowserRuns(BrowserTables):
    def run_table_id(self, game: str, occasion: Occasion, /) -> str:
        if occasion.day:
            return f"{_daily_prefix(game)}{occasion.day:%Y%m%d}"
        return f"challenge_{_digest(occasion.id)}"

    async def find_run(self, player: Player, game: str, occasion: Occasion, /) -> Run | None:
        if occasion.day:
            runs = await self.daily_runs(player, game)
            return next((run for run in runs if run.occasion == occasion), None)
        table = await self.load_table(self.run_table_id(game, occasion))
        return run_at(table) if table and table.occasion else None

    async def daily_runs(self, player: Player, game: str, /) -> list[Run]:
        """An import can bring a second game for a day. The one that ended first then counts."""

        async def index(transaction: Transaction) -> Record:
            known, current = await transaction.get(DAILY_RUNS, game) or {}, {}
            texts = await self._store.scan(SUMMARY.prefix + _daily_prefix(game))
            for table_id, summary in SUMMARY.read_all(texts).items():
                if summary and (row := await self._indexed(table_id, summary, known.get(table_id))):
                    current[table_id] = row
            if current != known:
                transaction.put(DAILY_RUNS, game, current)
            return current

        rows = (await transact(self._store, index)).items()
        by_day: dict[str, Run] = {}
        for table_id, row in sorted(rows, key=lambda one: one[1]["changed"]):
            earlier = by_day.get(row["day"])
            if earlier is None or (not earlier.is_over and row["outcome"] != "playing"):
                occasion = Occasion("daily", row["day"])
                by_day[row["day"]] = Run(table_id, PLAYER, occasion, row["outcome"], row["moves"])
        return list(by_day.values())

    async def _indexed(self, table_id: str, summary: Record, known: Record | None) -> Record | None:
        """A table's line in the index. Only a table that has changed is replayed."""
        state = {name: summary[name] for name in ("revision", "changed")}
        if known and state.items() <= known.items():
            return known
        table = await self._load_if_sound(table_id)
        if not (table and table.occasion and table.occasion.day):
            return None
        run = run_at(table)
        return state | {"day": run.occasion.id, "outcome": run.outcome, "moves": run.moves}

    async def daily_secret(self, game: str, day: date, draw: Callable[[Random], str], /) -> str:
        """It follows from the date, so that it is the same in every browser."""
        return draw(Random(f"daily {game} {day.isoformat()}"))

    async def count_runs(self, game: str, occasion: Occasion, /) -> None:
        return None

    async def keep_challenge(self, challenge: FriendChallenge, /) -> str:
        return challenge_links.write(challenge)

    async def find_challenge(self, challenge_id: str, /) -> FriendChallenge | None:
        return challenge_links.read(challenge_id)

    async def challenges_from(self, player: Player, most: int, /) -> list[str]:
        return []

    async def runs_at(self, occasion: Occasion, most: int, /) -> list[Run]:
        return []
