import pytest
from msgspec.structs import replace

from bot.language import speaking, tr
from bot.testing import round_id
from cogs.marujito import tips
from cogs.marujito.cog import SCENE
from tests.support.browser import PHONE, expect

LONG_NAMES = ["Wilhelmina Woodhammer", "MAXIMILIAN WOMBWELL", "Maximiliano Wenceslao", "🌻🌻🌻🌻🌻🌻🌻🌻"]


async def test_a_live_sky_falls_on_the_page_until_the_cat_comes(arcade, tabs):
    ana = await tabs.open("Ana")
    message = await ana.command("/marujito")
    await ana.press("Start", message)
    await ana.press("➡️", message)
    await expect(message).to_contain_text("🔹🔹🔹🔹🐤🔹🔹")
    await ana.press("⏪", message)
    await expect(message).to_contain_text("🔹🔹🐤🔹🔹🔹🔹")
    await expect(message).not_to_contain_text(await ana.text(message), use_inner_text=True)
    await arcade.skip(200_000)
    await expect(message).to_contain_text("Caught by Tesla")
    await expect(ana.button("Play again", message)).to_be_visible()


@pytest.mark.parametrize("display", ["picture", "emoji"])
async def test_the_buttons_stay_put_while_a_flock_plays(arcade, tabs, display):
    ana = await tabs.open("Ana", PHONE)
    round = await arcade.start("marujito", arcade.ana, arcade.ben, pace="relaxed", display=display)
    message, heights = ana.message(round), set()
    for face in ("⬅️", "Stay", "➡️", "Stay"):
        await ana.press(face, message)
        await expect(message).to_contain_text("⏳ 🐦")
        heights.add((await message.locator(".body").bounding_box())["height"])
        await arcade.press(arcade.ben, round, "Stay")
        await expect(message).to_contain_text("⏳ 🐤🐦")
        heights.add((await message.locator(".body").bounding_box())["height"])
    assert len(heights) == 1
    await expect(ana.button("➡️", message)).to_be_in_viewport()

    with_each_tip = """(lines, tips) => tips.map(halves => {
        lines.forEach((line, at) => line.textContent = halves[at])
        return [lines[0].closest(".body").getBoundingClientRect().height, halves.join(" ")]
    })"""
    with speaking("es"):
        every = [*tips.TIPS, *map(tr, tips.TIPS), tips.greeting(1500)]
    measured = await message.locator("em").evaluate_all(with_each_tip, list(map(tips.halves, every)))
    assert [tip for height, tip in measured if height not in heights] == []


@pytest.fixture
def well_fed(monkeypatch):
    """Rounds begin as if after a long run."""
    start = SCENE.rules.start

    def start_late(*deal):
        state = start(*deal)
        birds = tuple(replace(bird, banked=11_000 - 1000 * seat) for seat, bird in enumerate(state.birds))
        return replace(state, birds=birds, tips=40)

    monkeypatch.setattr(SCENE.rules, "start", start_late)


@pytest.mark.usefixtures("stopped_clock", "well_fed")
@pytest.mark.parametrize(
    ("pace", "mode", "display"), [("relaxed", "feast", "emoji"), ("live", "classic", "picture")]
)
@pytest.mark.parametrize("seats", [1, 4])
async def test_a_long_run_fits_a_phone(arcade, tabs, seats, pace, mode, display):
    ana = await tabs.open("Ana", PHONE)
    players = [arcade.discord.add_user(name) for name in LONG_NAMES[:seats]]
    message = await arcade.start("marujito", *players, pace=pace, mode=mode, display=display)
    assert (await ana.misfits(message), await ana.wrapped(message)) == ([], [])
    for control in ("➡️", "Exit"):
        for player in players:
            await arcade.press(player, message, control)
    assert "+1 heart" in (await arcade.result(message)).text
    misfits = await ana.misfits(message)
    assert misfits == []
    assert (await arcade.press(players[0], message, "Details" if seats == 4 else "All tips")).text.count(
        "\n- "
    ) == 40


@pytest.mark.usefixtures("stopped_clock", "well_fed")
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
async def test_a_lone_result_fits_a_phone_with_a_best_a_stamp_and_any_tip(arcade, tabs, locale):
    arcade.ana.locale, tab = locale, await tabs.open("Ana", PHONE)
    with speaking(locale[:2]):
        every = list(map(tr, tips.TIPS))
    with_the_tallest = """(item, tips) => {
        const height = tip => (item.textContent = tip, item.offsetHeight)
        item.textContent = tips.reduce((one, other) => height(one) < height(other) ? other : one)
    }"""
    for pace in ("live", "relaxed"):  # The first brings stamps too.
        message = await arcade.command(arcade.ana, "marujito", pace=pace, display="picture")
        for control in ("start", "move:right", "exit"):
            await arcade.press(arcade.ana, message, f"round:marujito:{round_id(message)}:{control}")
        shown = await tab.drawn(await arcade.result(message))
        assert "🌟" in message.text
        assert ("📮" in message.text) == (pace == "live")
        tip = shown.locator("li, p").filter(has_text=next(tip for tip in every if tip in message.text))
        await tip.last.evaluate(with_the_tallest, every)
        assert await tab.misfits(shown) == []


@pytest.mark.usefixtures("stopped_clock")
async def test_choosing_a_feast_makes_the_start_screen_no_taller_and_the_help_fits(arcade, tabs):
    ana = await tabs.open("Ana", PHONE)
    for arcade.ana.locale, how in (("en-US", "How to play"), ("es-ES", "Cómo jugar")):
        heights = {}
        for options in SCENE.rules.variants.values():
            lobby = await arcade.command(arcade.ana, "marujito", pace=options.pace, mode=options.mode)
            assert await ana.misfits(lobby) == []
            height = (await ana.message(lobby).locator(".body").bounding_box())["height"]
            assert height <= heights.setdefault(options.pace, height)
        assert await ana.misfits(await arcade.press(arcade.ana, lobby, how)) == []
