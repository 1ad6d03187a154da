"""Small things to do at a live table."""

import asyncio

PATIENCE_SECONDS = 20


def say(id, text=None):
    return {"id": id, "kind": "say", "text": text or id}


async def said(table):
    return [entry.text for entry in await table.log(table.gm, None, 1000) if entry.kind == "said"]


async def until(holds):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not holds():
            await asyncio.sleep(0.005)
