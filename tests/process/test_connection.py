"""The gateway, and the registration of commands."""

from bot.cli import EXIT_NEEDS_FIXING
from tests.process.payloads import Seat
from tests.process.samples import slam


async def test_a_dropped_connection_is_resumed_and_nothing_is_missed(host, seat):
    gateway, bot = host.discord.gateway, await host.serve()
    await host.discord.ask(slam(seat))
    await gateway.close(4000)
    assert (await host.discord.ask(slam(seat))).number == "2"
    assert (gateway.logins, gateway.connections) == (1, 2)

    # As when the token is reset in mid-game.
    await gateway.close(4004)
    assert await bot.exit_status() == EXIT_NEEDS_FIXING
    assert "rejected DISCORD_TOKEN" in bot.last_line


async def test_two_shards_serve_from_one_database(host):
    host.discord.gateway.shards = 2
    bot = await host.serve()
    for shard in range(2):
        seat = Seat(guild_id=700 + (shard << 22))
        assert (await host.discord.ask(slam(seat))).number == "1"
        assert host.stored(seat) == ["1"]
    assert await bot.stop() == 0


async def syncs_in_one_run(host, *arguments, **settings):
    before = host.discord.syncs
    bot = await host.serve(*arguments, **settings)
    assert await bot.stop() == 0
    return host.discord.syncs - before


async def test_commands_are_registered_only_when_changed_or_asked(host):
    assert await syncs_in_one_run(host) == 1
    assert {"slam", "melee", "char"} <= host.discord.commands[None]
    assert await syncs_in_one_run(host) == 0
    assert await syncs_in_one_run(host, "--sync") == 1
    host.execute("UPDATE notes SET value = ':the hash of an earlier release'")
    assert await syncs_in_one_run(host) == 1


async def test_commands_follow_the_guild_setting_and_never_show_twice(host):
    async def registered_with(guild_id):
        await syncs_in_one_run(host, DISCORD_GUILD_ID=guild_id)
        return {scope for scope, names in host.discord.commands.items() if names}

    assert await registered_with("") == {None}
    assert await registered_with("11") == {"11"}
    assert await registered_with("22") == {"22"}

    # A server that the bot has been removed from cannot be cleared, and need not be.
    host.discord.closed_guilds.add("22")
    del host.discord.commands["22"]
    assert await registered_with("") == {None}
