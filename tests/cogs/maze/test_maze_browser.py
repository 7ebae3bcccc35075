import pytest

from tests.support.browser import PHONE, expect
from tests.support.maze.walks import MOVES, way_home


@pytest.mark.usefixtures("stopped_clock")
async def test_two_tabs_race_for_the_hat(arcade, tabs, monkeypatch):
    monkeypatch.setattr("cogs.maze.rules.Maze.hat_chance", 0)  # Its line would take the picture's room.
    ana, ben = await tabs.open("Ana"), await tabs.open("Ben", PHONE)
    await ana.page.get_by_role("button", name="Open the arcade").click()
    await ana.page.locator('[data-control^="play:maze:"]').click()
    await ana.settle()
    await ben.press("Join")
    await expect(ana.last_message).to_contain_text("Ana (host) · Ben")
    await ana.press("Start")
    await expect(ben.button("⬅️")).to_be_visible()

    [message] = arcade.channel.messages
    state = (await arcade.round(message)).state
    anas, bens = way_home(state, 0), way_home(state, 1)
    for mine, his in zip(anas[:-1], bens[:-1], strict=True):
        await ana.key(f"Arrow{MOVES[mine].title()}")
        await ben.press(his)
    await expect(ben.last_message).to_contain_text(f"step {len(anas) - 1}/{len(anas)}")
    await ben.press(bens[-1])
    await expect(ana.last_message).to_contain_text("to take a place!")
    await ana.key(f"Arrow{MOVES[anas[-1]].title()}")
    await expect(ben.last_message).to_contain_text("🥈")
    await arcade.result(message)

    for tab in (ana, ben):
        await expect(tab.last_message).to_contain_text(f"Reached the hat in {len(bens)} steps")
        await expect(tab.last_message).to_contain_text(f"Second place, in {len(anas)} steps")
        await expect(tab.last_message.locator(".gallery img")).not_to_have_js_property("naturalWidth", 0)
    assert (await arcade.hearts(arcade.ana), await arcade.hearts(arcade.ben)) == (0, 1)


async def test_a_typed_field_is_played_on_an_emoji_grid_that_lines_up(tabs):
    ana = await tabs.open("Ana", PHONE)
    game = await ana.command("/maze mode:hard field:*.O......../.O........./.^........O display:emoji")
    await ana.press("Start")
    await ana.key("ArrowDown")
    grid = game.locator(".text", has_text="🟨")
    await expect(grid).to_contain_text("🐥🕳️🟩")
    boxes = [await cell.bounding_box() for cell in await grid.locator(".emoji").all()]
    assert len(boxes) == 33
    assert (len({round(box["x"]) for box in boxes}), len({round(box["y"]) for box in boxes})) == (11, 3)


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("seats", [1, 4])
@pytest.mark.parametrize(("display", "width"), [("picture", 13), ("emoji", 11)])
async def test_the_largest_field_fits_a_phone_at_one_height(arcade, tabs, seats, display, width):
    players = [arcade.discord.add_user("W" * 31 + letter) for letter in "ABCD"[:seats]]
    tab = await tabs.open(players[0], PHONE)
    field = "/".join(row.ljust(width, ".") for row in ["*", "O", *[""] * 10, "^".rjust(width, ".")])
    message = await arcade.start("maze", *players, mode="hard", field=field, display=display)
    shown, heights = tab.message(message), set()

    async def check(words):
        await expect(shown).to_contain_text(words)
        assert await tab.misfits(shown) + await tab.wrapped(shown) == []
        heights.add((await shown.bounding_box())["height"])

    await check("up to 1099")
    for player, arrow in zip(players[1:], ["⬆️", "⬇️"], strict=False):
        await arcade.press(player, message, arrow)
    for _ in range(3):
        await arcade.press(players[0], message, way_home((await arcade.round(message)).state)[0])
    await check("A new hole")
    while way := way_home((await arcade.round(message)).state):
        await arcade.press(players[0], message, way[0])
    await check("Score 1099")
    assert len(heights) == 1
    if seats == 1:
        await arcade.result(message)
        await expect(shown).to_contain_text("Play again")
        assert await tab.misfits(shown) == []


@pytest.mark.usefixtures("stopped_clock")
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_an_errand_fits_a_phone_from_its_start_screen_to_its_result(arcade, tabs, locale):
    players = [arcade.discord.add_user("W" * 31 + letter) for letter in "ABCD"]
    players[0].locale = locale
    tab = await tabs.open(players[0], PHONE)

    async def press(player, ending):
        await arcade.press(
            player, message, next(b.custom_id for b in message.buttons if b.custom_id.endswith(ending))
        )

    async def height():
        assert await tab.misfits(message) == []
        return (await tab.message(message).bounding_box())["height"]

    message = await arcade.command(players[0], "maze")
    classic = await height()
    assert await tab.misfits(await arcade.press(players[0], message, "how:maze")) == []
    message = await arcade.command(players[0], "maze", mode="errand", display="emoji")
    assert await height() <= classic

    for guest in players[1:]:
        await press(guest, ":join")
    await press(players[0], ":start")
    first = await height()
    for arrow in way_home((await arcade.round(message)).state):
        await press(players[0], f":move:{MOVES[arrow]}")
    assert (await height(), await tab.wrapped(message)) == (first, [])
    await arcade.skip(62_000)
    await arcade.result(message)
    assert await tab.misfits(message) == []
