"""The browser's key-value store, in memory."""

import asyncio

from fewest.service.storage import StorageFailed


class MemoryStore:
    """Other tasks run before and after every call, as other tabs do around a call to IndexedDB.

    While `failure` holds a sentence, every commit is refused with it.
    """

    def __init__(self, entries=(), random=None):
        self.entries = dict(entries)
        self.failure = None
        self.calls = []
        self.conflicts = 0
        self._random = random

    async def get(self, key, /):
        return await self._call("get", key, lambda: self.entries.get(key))

    async def scan(self, prefix, /):
        def found():
            return {
                key: self.entries[key] for key in sorted(self.entries) if key.startswith(prefix)
            }

        return await self._call("scan", prefix, found)

    async def commit(self, expected, changes, /):
        return await self._call("commit", dict(changes), lambda: self._commit(expected, changes))

    async def clear(self):
        await self._call("clear", None, self.entries.clear)

    def _commit(self, expected, changes):
        if self.failure:
            raise StorageFailed(self.failure)
        if any(self.entries.get(key) != text for key, text in expected.items()):
            self.conflicts += 1
            return False
        for key, text in changes.items():
            if text is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = text
        return True

    async def _call(self, name, argument, work):
        self.calls.append((name, argument))
        await self._let_others_run()
        result = work()
        await self._let_others_run()
        return result

    async def _let_others_run(self):
        for _ in range(self._random.randint(1, 4) if self._random else 1):
            await asyncio.sleep(0)
