"""Running the client until it is told to stop, or cannot go on."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.chat.client import KnockbackClient
from bot.store.database import Database

_log = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 15
_BAD_TOKEN = "Discord rejected DISCORD_TOKEN; copy a new one from the Bot page of the Developer Portal."
_FATAL_CLOSES = {
    4004: _BAD_TOKEN,
    4010: "Discord rejected the bot's shard; upgrade Knockback.",
    4011: "Discord wants more shards than it gave this bot; start Knockback again by hand.",
    4012: "Discord no longer accepts this gateway version; upgrade Knockback.",
    4013: "Discord rejected the bot's intents; upgrade Knockback.",
    4014: "Discord refused the bot's intents, though it asks for no privileged ones; upgrade Knockback.",
}


class CannotServe(Exception):
    """One plain sentence. `lasting` means that starting again unchanged would fail again."""

    def __init__(self, sentence: str, *, lasting: bool) -> None:
        super().__init__(sentence)
        self.lasting = lasting


async def serve(token: str, database: Database, *, guild_id: int | None, force_sync: bool) -> None:
    client = KnockbackClient(database, guild_id=guild_id, force_sync=force_sync)
    try:
        async with client:
            await _run_until_signaled(client, token)
    except discord.LoginFailure:
        raise CannotServe(_BAD_TOKEN, lasting=True) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotServe(_FATAL_CLOSES[4014], lasting=True) from None
    except discord.ConnectionClosed as closed:
        sentence = _FATAL_CLOSES.get(closed.code, f"Discord closed the connection with code {closed.code}.")
        raise CannotServe(sentence, lasting=closed.code in _FATAL_CLOSES) from None
    except discord.Forbidden:
        where = "the server that DISCORD_GUILD_ID names" if guild_id else "Discord"
        raise CannotServe(
            f"The bot has no access to {where}; invite it with {client.invite_link}", lasting=True
        ) from None
    except discord.HTTPException as error:
        lasting = error.status < 500 and error.status != 429
        raise CannotServe(
            f"Discord answered HTTP {error.status} (code {error.code}) at start-up.", lasting=lasting
        ) from None
    except (discord.GatewayNotFound, aiohttp.ClientError, OSError):
        raise CannotServe("Discord cannot be reached; check the network connection.", lasting=False) from None


async def _run_until_signaled(client: KnockbackClient, token: str) -> None:
    running, stopping = asyncio.create_task(client.start(token)), asyncio.create_task(_signaled())
    await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if not running.done():
        _log.info("Stopping, once what has begun is finished.")
        await client.finish_in_flight(_SECONDS_TO_FINISH)
        # A shard that is reconnecting swallows the cancellation, and stops only if the client is closed.
        running.cancel()
        await client.close()
    with suppress(asyncio.CancelledError):
        await running


async def _signaled() -> None:
    loop, received = asyncio.get_running_loop(), asyncio.Event()

    def on_signal(*_: object) -> None:
        # A second signal may come while the database closes, after the loop has.
        if not loop.is_closed():
            loop.call_soon_threadsafe(received.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        # Unlike loop.add_signal_handler, this works on Windows too.
        signal.signal(number, on_signal)
    await received.wait()
