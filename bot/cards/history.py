"""Results as a list."""

from bot.cards.card import Row
from bot.cards.results import headline, notice_card, title
from bot.cards.words import bracketed, clipped, joined
from bot.table.views import Notice, View


def jump_link(entry: Notice) -> str:
    place = entry.place
    path = f"{place.guild_id or '@me'}/{place.thread_id or place.channel_id}/{entry.message_id}"
    return f"https://discord.com/channels/{path}" if entry.message_id else ""


def history_row(entry: View | Notice) -> Row:
    if not isinstance(entry, View):
        return Row(notice_card(entry).title, at=entry.at, link=jump_link(entry))
    notes = joined(
        entry.privacy != "public" and entry.privacy,
        entry.state != "done" and entry.state.replace("held", "not applied"),
        entry.corrects and f"corrects #{entry.corrects}",
    )
    text = joined(clipped(entry.label, 40), clipped(headline(entry), 90), by=": ") + bracketed(notes)
    return Row(clipped(title(entry), 70), f"\n{text}", at=entry.at, link=jump_link(entry))
