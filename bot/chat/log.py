"""The log, which never holds a token or a secret roll."""

import logging
from typing import Any

import discord


class _Discreet(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802 - the base class's name
        """Only its type: the text of a network error can quote a URL, and so an interaction's token."""
        return f"  {type(ei[1]).__name__}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet("%(asctime)s %(levelname)s %(message)s"))
    # Never DEBUG, at which discord.py logs tokens and whole payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    # The bot has no voice, so the libraries for it are not missed.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
