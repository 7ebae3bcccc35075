"""`/arcade-admin setup`: its summary, and the topics of the admin cog."""

import pytest

from bot.engine.clock import DAY, HOUR
from bot.kit import days
from bot.store import servers
from bot.testing import labels
from bot.zones import reading
from tests.releases.record import controls, use
from tests.support.browser import PHONE, expect
from tests.support.managers import topic
from tests.support.pet.owners import fill_in
from tests.support.rounds import win_a_maze


@pytest.fixture
async def screen(arcade):
    reading.read("Narnia", 0)  # So that a slow machine spends no interaction's three seconds on the index.
    return await topic(arcade, "zone")


async def settings(arcade):
    return await days.server_zone(arcade.db, arcade.server.id), await servers.language(
        arcade.db, arcade.server.id
    )


async def test_the_zone_is_typed_kept_and_unset(arcade, screen):
    assert (screen.private_to, "UTC is used" in screen.text) == (arcade.ana, True)
    await fill_in(arcade, arcade.ana, screen, "Change", "Ciudad de México")
    assert "Mexico City · " in screen.text
    await arcade.restart()
    assert await settings(arcade) == ("America/Mexico_City", None)
    await arcade.press(arcade.ana, screen, "Unset")
    assert await settings(arcade) == (None, None)
    assert "UTC is used" in screen.text


async def test_a_doubtful_zone_is_asked_about_and_changes_nothing_until_chosen(arcade, screen):
    await fill_in(arcade, arcade.ana, screen, "Change", "Narnia")
    assert "`14:30`" in screen.text
    await arcade.press(arcade.ana, screen, "Back")
    await fill_in(arcade, arcade.ana, screen, "Change", "East")
    await fill_in(arcade, arcade.ana, screen, "Type again", "Paris, Texas")
    assert await settings(arcade) == (None, None)
    await arcade.press(arcade.ana, screen, "Choose your time zone", ["America/Chicago"])
    assert await settings(arcade) == ("America/Chicago", None)
    assert "Chicago · " in screen.text


async def test_the_language_decides_shared_messages_and_can_be_none(arcade):
    screen = await topic(arcade, "language")
    assert {"English", "Español"} < {
        option["label"] for option in screen.control("admin:language")["options"]
    }
    for choice, code, start in (("Español", "es", "Empezar"), ("Automatic", None, "Start")):
        await arcade.press(arcade.ana, screen, "admin:language", [choice])
        options = screen.control("admin:language")["options"]
        assert [option["label"] for option in options if option.get("default")] == [choice]
        assert await settings(arcade) == (None, code)
        assert start in labels(await arcade.command(arcade.ben, "maze"))
        assert "Language" in screen.text


async def test_a_manager_who_loses_the_role_cannot_finish_a_form_or_a_question(arcade, screen):
    await fill_in(arcade, arcade.ana, screen, "Change", "IST")
    form = await arcade.discord.press(arcade.ana, screen, "Type again")
    arcade.ana.admin = False
    assert "Manage Server" in (await arcade.discord.submit(form, {"text": "Madrid"})).message.text
    chosen = await arcade.press(arcade.ana, screen, "admin:zone-chosen", ["Asia/Kolkata"])
    assert "Manage Server" in chosen.text
    assert await settings(arcade) == (None, None)


async def test_where_the_bot_is_only_user_installed_it_says_why_not(arcade):
    far = arcade.discord.add_channel(arcade.discord.add_server("Far", user_installed=True), "chat")
    [group] = (command for command in arcade.discord.commands if command["name"] == "arcade-admin")
    assert sorted(group["integration_types"]) == [0, 1]
    for name in ("setup", "channels"):
        assert "not a member" in (await arcade.command(arcade.ana, f"arcade-admin {name}", where=far)).text


async def test_the_settings_go_with_the_servers_data(arcade, screen):
    await fill_in(arcade, arcade.ana, screen, "Change", "Madrid")
    await arcade.press(arcade.ana, await topic(arcade, "language"), "admin:language", ["es"])
    arcade.discord.remove_server(arcade.server)
    await arcade.command(arcade.ben, "profile", where=arcade.discord.dm(arcade.ben))
    await arcade.settle()
    await arcade.skip(30 * DAY - HOUR)
    assert await settings(arcade) == ("Europe/Madrid", "es")
    await arcade.skip(2 * HOUR)
    assert await settings(arcade) == (None, None)


async def test_a_game_that_is_off_is_refused_at_every_door_but_the_dailys(arcade, stopped_clock):
    screen = await topic(arcade, "games")
    old = await arcade.result(
        await arcade.press(arcade.ben, await arcade.start("maze", arcade.ben, field="*^/░░"), "➡️")
    )
    menu = await arcade.command(arcade.ben, "arcade")
    assert (
        "Games on: 2 of" in (await arcade.press(arcade.ana, screen, "admin:games", ["whack", "match"])).text
    )
    for refusal in (
        await arcade.command(arcade.ben, "maze"),
        await arcade.press(arcade.ben, old, "Play again"),
        await arcade.press(arcade.ben, menu, f"play:maze:{arcade.ben.id}"),
    ):
        assert "switched Find Your Hat off" in refusal.text
    assert "Start" in labels(await arcade.command(arcade.ben, "whack"))
    assert "Start" in labels(await arcade.command(arcade.ben, "maze", where=arcade.discord.dm(arcade.ben)))

    screen.control("admin:games")["options"].append({"value": "gone", "label": "Since uninstalled"})
    assert "At least one" in (await arcade.press(arcade.ana, screen, "admin:games", ["gone"])).text
    await servers.set_games_off(arcade.db, arcade.server.id, arcade.host.scenes)
    assert "Start" in labels(await arcade.command(arcade.ben, "daily"))


@pytest.mark.sqlite
async def test_it_fits_a_phone_in_spanish(arcade, screen, tabs):
    arcade.ana.locale = "es-ES"
    tab = await tabs.open("Ana", PHONE)
    screen = await topic(arcade, "zone")
    shown = tab.message(screen)
    for typed in ("Buenos Aires", "Canada"):
        await fill_in(arcade, arcade.ana, screen, "admin:zone", typed)
        await expect(shown).to_have_attribute("data-revision", str(screen.revision))
        assert await tab.misfits(shown) == []


async def test_the_summary_says_what_is_set_and_every_topic_leads_back(arcade, screen):
    await fill_in(arcade, arcade.ana, screen, "Change", "Madrid")
    await arcade.press(arcade.ana, await topic(arcade, "language"), "admin:language", ["es"])
    await arcade.press(arcade.ana, await topic(arcade, "channels"), "admin:channels", [arcade.channel])
    summary = (await arcade.press(arcade.ana, screen, "Back")).text
    for words in ("No posts yet", "Madrid", "Español", "Games on: ", "Games in 1 channel", "No champion"):
        assert words in summary
    for label in labels(screen):
        assert label in (await arcade.press(arcade.ana, screen, label)).text.splitlines()[0]
        assert (await arcade.press(arcade.ana, screen, "Back")).text == summary
    assert "09:00, server time" in (await topic(arcade, "posts")).text


async def test_every_topics_controls_need_manage_server(arcade):
    topics = [each.name for cog in arcade.host.cogs for each in cog.setup_topics]
    screens = [await topic(arcade, name) for name in topics]
    assert {"posts", "champion"} < set(topics)
    arcade.ana.admin = False
    for screen in screens:
        for control in controls(screen.components):
            if not control.get("disabled"):
                assert "Manage Server" in (await use(arcade, arcade.ana, screen, control)).message.text
                await arcade.look()
        assert screen.revision == 1


async def test_a_button_of_a_topic_that_has_been_uninstalled_says_so(arcade):
    screens = await arcade.command(arcade.ana, "arcade-admin setup"), await topic(arcade, "champion")
    arcade.cogs = [cog for cog in arcade.host.cogs if cog.name != "leaderboard"]
    await arcade.restart()
    for screen, label in zip(screens, ("Champion", "Switch on"), strict=True):
        assert "isn't here any more" in (await arcade.press(arcade.ana, screen, label)).text


@pytest.mark.sqlite
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_the_summary_and_every_topic_leave_room_on_a_phone(arcade, tabs, locale):
    arcade.ana.locale = locale
    await win_a_maze(arcade, arcade.ben)
    tab = await tabs.open("Ana", PHONE)
    screen = await arcade.command(arcade.ana, "arcade-admin setup")
    for button in [step for each in screen.buttons for step in (each.custom_id, "admin:setup")]:
        shown = await tab.drawn(await arcade.press(arcade.ana, screen, button))
        assert await tab.misfits(shown) == []
        assert (await shown.bounding_box())["height"] < PHONE["height"] * 0.7


async def test_the_channels_topic_speaks_of_other_channels_only_when_some_are_chosen(arcade):
    screen = await topic(arcade, "channels")
    assert ("any channel" in screen.text, "other channels" in screen.text) == (True, False)
    await arcade.press(arcade.ana, screen, "admin:channels", [arcade.channel])
    assert f"Games are kept to <#{arcade.channel.id}>, threads included." in screen.text
    assert ("any channel" in screen.text, "other channels" in screen.text) == (False, True)
