"""Who Ate the Cake? through the real bot."""

import pytest

from bot.economy import hearts
from bot.kit import animals
from bot.testing.rig import labels
from bot.ui.text import plain
from cogs.cake import rules
from cogs.cake.rules import Cake
from tests.support.cake import party
from tests.support.pet.owners import alt, settle_in
from tests.support.table import open_form, send

BRIEF_MS = 2000


@pytest.fixture
async def game(arcade, stopped_clock, monkeypatch):
    for timer in ("FIRST_ALIBI_MS", "VOTE_MS"):  # Each 5 s that is skipped costs a frame.
        monkeypatch.setattr(rules, timer, BRIEF_MS)
    return await party(arcade)


async def paid(arcade, players):
    return [await arcade.hearts(player) for player in players]


@pytest.mark.parametrize("place", ["channel", "thread", "user install"])
async def test_the_thief_is_caught_and_the_others_are_paid(arcade, stopped_clock, place):
    discord = arcade.discord
    where = {
        "channel": lambda: arcade.channel,
        "thread": lambda: discord.add_thread(arcade.channel),
        "user install": lambda: discord.add_channel(discord.add_server("Far", user_installed=True), "chat"),
    }[place]()
    game = await party(arcade, where=where)
    assert game.speaker is not game.thief
    await game.alibis()
    await game.catch()
    assert f"**{game.thief.name}** did it!" in game.message.text
    assert game.thing not in game.message.text
    assert "Only the thief" in (await game.guess(right=True, by=game.innocents[0])).text
    await game.guess(right=False)
    result = await arcade.result(game.message)
    for said in ("The thief is caught!", f"**{game.thief.name}** ate the cake", f"secret: **{game.thing}**"):
        assert said in result.text
    assert await paid(arcade, [*game.innocents, game.thief]) == [1, 1, 0]
    details = await arcade.press(arcade.ana, result, "Details")
    voter = game.innocents[0].name
    assert f"{voter}: **{voter}ish** 👉 {game.thief.name}" in details.text
    assert "Anaish" in (await arcade.press(arcade.ana, result, "Replay")).text


async def test_a_caught_thief_wins_by_naming_it_and_is_shown_as_their_pet(arcade, stopped_clock):
    for player in (arcade.ana, arcade.ben, arcade.cam):
        await settle_in(arcade.host, player)
    game = await party(arcade)
    await game.alibis()
    await game.catch()
    await game.guess(right=True)
    assert "The thief guessed it!" in (await arcade.result(game.message)).text
    pet = await arcade.host.companion(game.thief.id)
    assert f"({animals.NAMES[pet.species]}), covered in crumbs" in alt(game.message)
    assert await paid(arcade, [*game.innocents, game.thief]) == [0, 0, 1]
    assert game.thief.name in (await arcade.command(arcade.ana, "leaderboard", game="cake")).text


async def test_a_vote_is_acknowledged_can_be_changed_and_stays_secret(arcade, game):
    ana, ben, cam = game.players
    await game.alibis()
    assert "yourself" in (await game.vote(ana, ana)).text
    assert "Ana has voted" in (await game.vote(ana, ben)).text
    assert "**Anaish** ✅" in game.message.text
    assert "it counts" in (await game.vote(ana, ben)).text
    assert "Ana has changed their vote" in (await game.vote(ana, cam)).text
    assert "**Anaish** ✅🔄" in game.message.text
    assert "👈" not in game.message.text
    assert "Your vote: Cam" in (await arcade.press(ana, game.message, "Peek")).text
    assert "Your vote" not in (await arcade.press(ben, game.message, "Peek")).text


async def test_an_alibi_is_refused_early_late_twice_or_for_naming_a_thing(arcade, game):
    first = game.speaker
    assert "Yours is coming" in (await arcade.press(game.thief, game.message, "Alibi")).text
    assert "can't name" in (await game.alibi(game.thing.replace(" ", ""))).text
    late = await open_form(arcade, first, game.message, "Alibi")
    assert "hints at the secret" in str(late.modal)
    await arcade.skip(BRIEF_MS + 1000)
    assert "run out" in (await send(arcade, late, "slow")).text
    assert f"{first.name}: *no alibi*" in game.message.text
    forms = [await open_form(arcade, game.speaker, game.message, "Alibi") for _ in range(2)]
    assert plain("**<@1>") in (await send(arcade, forms[0], "**<@1>")).text
    assert "have given" in (await send(arcade, forms[1], "again")).text


async def test_an_idle_player_stops_nobody_and_is_not_paid(arcade, game):
    idle = game.speaker
    [other] = [player for player in game.innocents if player is not idle]
    await arcade.skip(BRIEF_MS + 1000)
    await game.alibis()
    await game.vote(other, game.thief)
    await game.vote(game.thief, idle)
    await arcade.skip(BRIEF_MS + 1000)
    assert "The vote was a tie." in (await arcade.result(game.message)).text
    assert await paid(arcade, [idle, other, game.thief]) == [0, 0, 1]


@pytest.mark.parametrize("how", ["exit", "erasure", "block"])
async def test_a_thief_who_goes_is_still_a_suspect(arcade, stopped_clock, how):
    game = await party(arcade, [arcade.ben, arcade.cam, arcade.discord.add_user("Dee")])
    thief = game.thief
    await game.alibis()
    if how == "exit":
        await arcade.press(thief, game.message, "Exit")
    elif how == "erasure":
        await arcade.press(thief, await arcade.command(thief, "mydata delete"), "Erase everything")
    else:
        await arcade.command(arcade.ana, "arcade-admin block", user=thief)
    await arcade.skip(2000)
    assert "Talk, then vote" in game.message.text
    assert (thief.name in game.message.text) == (how == "exit")
    for player in game.innocents:
        await game.vote(player, thief)
    result = await arcade.result(game.message)
    assert "The thief is caught!" in result.text
    assert (f"{thief.name}ish" in (await arcade.press(arcade.ana, result, "Details")).text) == (how == "exit")
    assert await paid(arcade, [*game.innocents, thief]) == [1, 1, 0]


async def test_themes_do_not_repeat_and_wins_stop_paying_at_the_cap(arcade, stopped_clock, monkeypatch):
    monkeypatch.setattr(hearts, "DAILY_CAP", 1)
    themes = set()
    for _ in range(Cake.fresh_for + 1):
        game = await party(arcade)
        themes.add((await arcade.round(game.message)).state.theme)
        await game.alibis()
        await game.catch()
        await game.guess(right=False)
        await arcade.result(game.message)
    assert len(themes) == Cake.fresh_for + 1
    assert "hearts already" in game.message.text
    assert max(await paid(arcade, game.players)) == 1


@pytest.mark.slow
async def test_it_survives_a_kill_in_every_stage(process):
    async def kill():
        await process.kill()
        await process.launch()
        await process.discord.until(lambda: "Resume" in labels(game.message))
        await process.press(process.ana, game.message, "Resume")

    await process.launch()
    game = await party(process)
    await game.alibi()
    await kill()
    await game.alibis()
    await game.vote(game.innocents[0], game.thief)
    await kill()
    await game.vote(game.innocents[1], game.thief)
    await game.vote(game.thief, game.innocents[0])
    await kill()
    await game.guess(right=True)
    await process.kill()
    await process.launch()
    await process.discord.until(lambda: "Play again" in labels(game.message))
    assert f"👑 {game.thief.name}\n❤️ +1 heart" in game.message.text


async def test_the_animals_of_an_earlier_game_can_be_the_thief(arcade):
    people = [arcade.ana, arcade.ben, arcade.cam]
    message = await arcade.start("maze", *people, field="*░^/░░░")
    for user in people:
        await arcade.press(user, message, "⬆️")
    await arcade.press(arcade.ana, await arcade.result(message), "Another game", ["cake"])
    await arcade.press(arcade.ana, message, "Start")
    assert all(seat in message.text for seat in ("🐥 Ana", "🐸 Ben", "🦊 Cam"))
    while not (await arcade.round(message)).decided:
        await arcade.skip(30_000)
    assert (await arcade.result(message)).files
    assert "ate the cake" in message.text
