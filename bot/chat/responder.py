"""The one place that sends.

Discord wants a first response within 3 seconds, so a slow reply is deferred. The deferral is always private:
whatever replaces it keeps its visibility, and a secret must never inherit a public one.
"""

import asyncio
from dataclasses import replace
from typing import Any

import discord

from bot.cards.card import Card
from bot.chat.render import render, render_form
from bot.commands.replies import Message, Reply

# As late as the network allows: a deferred reply takes three requests, which makes a busy bot busier.
DEFER_AFTER_SECONDS = 2.0

POSTED_BELOW = Message(Card("Done", "That took a moment. The result is below."))
_TOO_LATE_FOR_FORM = Message(Card("That took too long", "The box could not be opened in time. Try again."))


class Responder:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._deferral: asyncio.Task[object] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._defer)

    def _defer(self) -> None:
        self._deferral = asyncio.create_task(self._interaction.response.defer(ephemeral=True, thinking=True))

    async def send(self, reply: Reply | None) -> int | None:
        """Deliver a reply. Returns the id of its public message, if it has one."""
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        if reply is None:
            return None
        if self._deferral:
            reply = await self._replace_deferral(reply)
        if reply.form:
            await self._interaction.response.send_modal(render_form(reply.form))
        if reply.update:
            await self._edit(reply.update)
        if reply.private:
            await self._post(reply.private, private=True)
        return await self._post(reply.public, private=False) if reply.public else None

    async def _replace_deferral(self, reply: Reply) -> Reply:
        """Put the first private thing in its place. Returns the rest."""
        first = reply.update or reply.private or (_TOO_LATE_FOR_FORM if reply.form else POSTED_BELOW)
        await self._edit(first)
        return replace(reply, form=None, update=None, private=reply.private if reply.update else None)

    async def _edit(self, message: Message) -> None:
        interaction, drawn = self._interaction, render(message)
        edit = interaction.edit_original_response if self._deferral else interaction.response.edit_message
        await edit(
            embed=drawn.embed,
            view=drawn.view,
            attachments=drawn.files,
            allowed_mentions=drawn.allowed_mentions,
        )

    async def _post(self, message: Message, *, private: bool) -> int | None:
        interaction, drawn = self._interaction, render(message)
        parts: dict[str, Any] = {
            "embed": drawn.embed,
            "view": drawn.view,
            "allowed_mentions": drawn.allowed_mentions,
        }
        parts |= {"files": drawn.files} if drawn.files else {}
        if not interaction.response.is_done():
            return (
                await interaction.response.send_message(drawn.content, ephemeral=private, **parts)
            ).message_id
        return (
            await interaction.followup.send(drawn.content or "", ephemeral=private, wait=True, **parts)
        ).id
