"""Registering the commands with Discord, only when they have changed."""

import hashlib
import json
import logging

import discord
from discord import app_commands

from bot.store.database import Database

_log = logging.getLogger(__name__)


async def sync_commands(
    tree: app_commands.CommandTree[discord.Client], database: Database, guild_id: int | None, *, force: bool
) -> None:
    """With `guild_id`, on that server alone. What was registered elsewhere goes, or it would show twice."""
    guild = discord.Object(guild_id) if guild_id else None
    payload = json.dumps(
        [command.to_dict(tree) for command in tree.get_commands(guild=guild)], sort_keys=True
    )
    key, wanted = (
        f"commands:{tree.client.application_id}",
        f"{guild_id or ''}:{hashlib.sha256(payload.encode()).hexdigest()}",
    )
    registered = await database.write(lambda store: store.note(key))
    if registered == wanted and not force:
        return

    await tree.sync(guild=guild)
    old_scope = registered.partition(":")[0] if registered else None
    if old_scope is not None and old_scope != str(guild_id or ""):
        try:
            await tree.sync(guild=discord.Object(int(old_scope)) if old_scope else None)
        except discord.Forbidden:
            _log.info("The bot has left server %s, so no commands need clearing there.", old_scope)
    await database.write(lambda store: store.set_note(key, wanted))
    _log.info("Registered the commands %s.", f"on server {guild_id}" if guild_id else "everywhere")
