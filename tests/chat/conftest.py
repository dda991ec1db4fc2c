"""The real client against simcord, behind fixtures of our own."""

import logging
from random import Random

import pytest
from simcord.results import ResponseMessage

from bot.chat import client, responder
from bot.practice.reading import read_dice
from bot.store.database import Database
from rules import FixedDice, RandomDice


class LoadedDice:
    def __init__(self):
        self.source = self._fair = RandomDice(Random(1))

    def load(self, faces):
        self.source = FixedDice(read_dice(faces.removeprefix("dice ")), self._fair)

    def faces(self, name, count, sides):
        return self.source.faces(name, count, sides)


class Server:
    """A guild with one channel, a GM-to-be and two players."""

    def __init__(self, env, path, databases, dice):
        self.env, self.dice, self._databases, self._path = env, dice, databases, path
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        names = ("Gwen", "Pat", "Sam")
        self.gwen, self.pat, self.sam = (self.guild.add_member(env.create_user(name)) for name in names)

    async def restart(self):
        self._databases[-1].close()
        self._databases.append(Database(self._path))
        await self.env.restart_bot(client.KnockbackClient(self._databases[-1]))

    async def thread(self, name, kind):
        made = await self.env.bot.get_channel(self.channel.id).create_thread(name=name, type=kind)
        return self.handle(made.id)

    def shown(self, message):
        """A message from a channel's history, in the shape of a command's response."""
        return ResponseMessage(self.env, self.env.backend.get_message(message.channel.id, message.id))

    def handle(self, channel_id):
        return type(self.channel)(self.env, self.guild, self.env.backend.get_channel(channel_id))


@pytest.fixture
def dice(monkeypatch):
    """The client takes no dice source, so its own is replaced where it is made."""
    dice = LoadedDice()
    monkeypatch.setattr(client, "RandomDice", lambda generator: dice)
    return dice


@pytest.fixture
def databases(tmp_path):
    """The one that is open now comes last."""
    opened = [Database(tmp_path / "bot.db")]
    yield opened
    opened[-1].close()


@pytest.fixture
def simcord_bot(dice, databases):
    return client.KnockbackClient(databases[-1])


@pytest.fixture
def server(simcord_env, tmp_path, databases, dice, caplog):
    yield Server(simcord_env, tmp_path / "bot.db", databases, dice)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
def slow_replies(monkeypatch):
    """Every reply is deferred, as if it came too late. The process tests wait for the real timer."""

    class Hasty(responder.Responder):
        def __init__(self, interaction):
            super().__init__(interaction)
            self._defer()

    monkeypatch.setattr(client, "Responder", Hasty)


@pytest.fixture(autouse=True)
def _one_shard_and_patience(request, monkeypatch):
    """A busy machine must not make a reply slow."""
    monkeypatch.setattr(responder, "DEFER_AFTER_SECONDS", 60)
    request.applymarker(pytest.mark.simcord(shard_count=1, settle_timeout=30))
