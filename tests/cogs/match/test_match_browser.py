import pytest

from cogs.match.cog import SCENE
from tests.support.browser import DESKTOP, PHONE, expect
from tests.support.match.deals import solution, strangers


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("display", ["picture", "emoji"])
@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.slow
async def test_the_largest_level_fits_and_no_card_moves(arcade, tabs, tmp_path, size, display):
    ana = await tabs.open("Ana", size)
    message = await ana.command(f"/match level:3 display:{display}")
    await ana.press("Start", message)
    cards = message.locator(".row:not(:last-child) button.button")
    await expect(cards).to_have_count(20)
    state = (await arcade.round(arcade.channel.messages[-1])).state

    async def places():
        return await cards.evaluate_all("all => all.map(card => card.getBoundingClientRect().toJSON())")

    await ana.screenshot(tmp_path / "start.png")
    start = await places()
    assert len({place["top"] for place in start}) == 4
    assert max(place["right"] for place in start) <= size["width"]
    for card in strangers(state)[:2]:
        await ana.press(str(card + 1), message)
    await expect(message).to_contain_text("No match")
    await arcade.skip(2000)
    await expect(message).to_contain_text("Pick a card")
    for pressed, card in enumerate(solution(state)):
        await ana.press(str(card + 1), message)
        await expect(ana.button(str(card + 1), message)).to_have_count(0)
        assert await places() == start
        if pressed == 8:
            await ana.screenshot(tmp_path / "play.png")

    await arcade.skip(2000)
    await expect(message).to_contain_text("Level completed")
    await expect(message).to_contain_text("+1 heart")
    await ana.screenshot(tmp_path / "result.png")


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("display", ["picture", "emoji"])
@pytest.mark.parametrize("seats", [1, 4])
async def test_the_largest_level_fits_a_phone_at_one_height(arcade, tabs, seats, display):
    players = [arcade.discord.add_user("W" * 31 + letter) for letter in "ABCD"[:seats]]
    tab = await tabs.open(players[0], PHONE)
    message = await arcade.start("match", *players, level=3, display=display)
    state, shown, heights = (await arcade.round(message)).state, tab.message(message), set()

    async def turn_up(cards):
        for card in cards:
            turn = (await arcade.round(message)).state.turn
            await arcade.press(players[turn], message, message.buttons[card].custom_id)

    async def check(words):
        await expect(shown).to_contain_text(words)
        assert await tab.misfits(shown) + await tab.wrapped(shown) == []
        heights.add((await shown.bounding_box())["height"])

    await check("Score 0")
    await turn_up(strangers(state)[:2])
    await check("No match")
    await arcade.skip(20_300)
    await check("Pick a card" if seats == 1 else "Turn passed")
    await arcade.skip(88_000)
    await turn_up(solution(state)[:-2])
    await check("A pair!")
    await turn_up(solution(state)[-2:])
    await check("Time taken: 1 min 48 s")
    assert len(heights) == 1
    if seats == 1:
        await arcade.result(message)
        await expect(shown).to_contain_text("Play again")
        assert await tab.misfits(shown) == []


@pytest.mark.usefixtures("stopped_clock")
async def test_sharp_fits_a_phone_in_spanish_and_its_start_screen_is_no_taller(arcade, emoji_art, tabs):
    players = [arcade.discord.add_user("W" * 31 + letter) for letter in "ABCD"]
    players[0].locale = "es-ES"
    tab = await tabs.open(players[0], PHONE)

    async def height(message):
        assert await tab.misfits(message) == []
        return (await tab.message(message).locator(".body").bounding_box())["height"]

    async def press(user, message, control):
        [button] = (button for button in message.buttons if button.custom_id.endswith(f":{control}"))
        await arcade.skip(600)
        await arcade.press(user, message, button.custom_id)

    lobby = await arcade.command(players[0], "match")
    classic = await height(lobby)
    await height(await arcade.press(players[0], lobby, "Cómo jugar"))
    for seats in (1, 4):
        message = await arcade.command(players[0], "match", mode="sharp", display="picture")
        assert await height(message) <= classic
        for guest in players[1:seats]:
            await press(guest, message, "join")
        await press(players[0], message, "start")
        for _ in SCENE.displays:
            heights = {await height(message)}
            for card in (0, 1, 0, 1):
                await press(players[(await arcade.round(message)).state.turn], message, f"move:{card}")
            assert "esbalón" in message.text
            assert await tab.wrapped(message) == []
            assert {await height(message)} == heights
            await press(players[0], message, "display")
