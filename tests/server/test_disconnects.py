import asyncio

import pytest
from fastapi import Request
from starlette.requests import ClientDisconnect

from fewest.server.http.disconnects import while_connected


def test_the_work_for_a_client_that_has_gone_is_cancelled():
    async def scenario():
        messages, began, ended = asyncio.Queue(), asyncio.Event(), asyncio.Event()

        async def work():
            began.set()
            try:
                await asyncio.Event().wait()
            finally:
                ended.set()

        messages.put_nowait({"type": "http.request"})
        reply = asyncio.create_task(
            while_connected(Request({"type": "http"}, messages.get), work())
        )
        await began.wait()
        assert not reply.done()
        messages.put_nowait({"type": "http.disconnect"})
        with pytest.raises(ClientDisconnect):
            await reply
        await ended.wait()

    asyncio.run(scenario())
