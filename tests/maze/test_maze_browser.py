from tests.browser import PHONE, expect
from tests.maze.walks import MOVES, way_home


async def test_two_tabs_race_for_the_hat(arcade, tabs):
    ana, ben = await tabs.open("Ana"), await tabs.open("Ben", PHONE)
    await ana.page.get_by_role("button", name="Open the arcade").click()
    await ana.press("Play", ana.page.locator(".section", has_text="Find Your Hat"))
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
    await expect(ben.last_message).to_contain_text(f"{len(anas) - 1}/{len(anas)} steps")
    await ben.press(bens[-1])
    await arcade.result(message)

    for tab in (ana, ben):
        await expect(tab.last_message).to_contain_text(f"👑 Ben: Reached the hat in {len(bens)} steps")
        await expect(tab.last_message.locator(".gallery img")).not_to_have_js_property("naturalWidth", 0)
    assert (await arcade.hearts(arcade.ana), await arcade.hearts(arcade.ben)) == (0, 1)


async def test_a_typed_field_is_played_on_an_emoji_grid_that_lines_up(tabs):
    ana = await tabs.open("Ana", PHONE)
    game = await ana.command("/maze mode:hard field:*.O........../.O.........../.^..........O display:emoji")
    await ana.press("Start")
    await ana.key("ArrowDown")
    grid = game.locator(".text", has_text="🟨")
    await expect(grid).to_contain_text("🐥🕳️🟩")
    boxes = [await cell.bounding_box() for cell in await grid.locator(".emoji").all()]
    assert len(boxes) == 39
    assert (len({round(box["x"]) for box in boxes}), len({round(box["y"]) for box in boxes})) == (13, 3)
