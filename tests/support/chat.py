"""Reading what simcord shows."""


def messages(result):
    assert result.acknowledged
    return [each for each in (result.response, *result.followups) if each]


def text(message):
    (embed,) = message.embeds
    return "\n".join(filter(None, (embed.title, embed.description, embed.footer.text)))


def public(result):
    (message,) = (each for each in messages(result) if not each.ephemeral)
    return message


def controls(message):
    return [control for row in message.components for control in row["components"]]
