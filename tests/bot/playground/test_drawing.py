"""How the page draws what a bot sends."""

import asyncio
import io

import pytest
from PIL import Image

from bot.ui.text import plain
from tests.bot.playground.parts import animation, body, button, gallery, row, text
from tests.support.browser import PHONE, expect

HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "<script>alert(1)</script>",
    "**x** [a](http://a.example)",
    "# big",
    "- @everyone <@1> <t:1:R>",
    "`a` ||b|| _c_ \\",
    "ポチ🐶 👨‍👩‍👧",
]


async def test_markdown(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    source = (
        "# One\n## Two\n### Three\n-# small\n"
        "**bold *both*** __under__ ~~gone~~ ||hidden|| `*.O/*` snake_case_name 2 * 3 * 4\n"
        "- first\n  - inner\n- second\n\n3. third\n> quoted\n> twice\n```py\n# **code**\n```\n"
        f"<@{site.ben.id}> <#{site.channel.id}> </pet show:1> <t:0:D> [docs](https://a.example/)"
    )
    shown = ana.message(post(text(source))).locator(".text")
    for selector, words in {
        ".heading": ["One", "Two", "Three"],
        ".subtext": ["small"],
        "strong": ["bold both"],
        "em": ["both"],
        "u": ["under"],
        "s": ["gone"],
        "code": ["*.O/*", "# **code**"],
        "ul ul li": ["inner"],
        "ol[start='3'] li": ["third"],
        "blockquote": ["quoted twice"],
        ".mention": ["@Ben", "#arcade", "/pet show"],
        "time": ["January 1, 1970"],
        "a[href='https://a.example/']": ["docs"],
    }.items():
        await expect(shown.locator(selector)).to_have_text(words)
    await expect(shown.get_by_text("hidden")).to_be_hidden()
    await shown.locator(".spoiler").click()
    await expect(shown.get_by_text("hidden")).to_be_visible()
    await shown.get_by_role("button", name="/pet show").click()
    await expect(ana.input).to_have_value("/pet show ")


async def test_hostile_text_is_shown_as_text(site, toy_tabs, post):
    name = HOSTILE[0]
    tab = await toy_tabs.open(name)
    for typed in HOSTILE:
        shown = tab.message(post(text(plain(typed)), text(f"**{plain(typed)}**"))).locator(".text")
        await expect(shown).to_have_text([typed, typed])
        await expect(shown.locator(":not(p, .emoji, .symbol)")).to_have_count(
            1
        )  # The bold that the bot asked for.

    # Nor does anything become markup where a bot has not escaped it.
    me = list(site.discord.users)[-1]
    raw = f"{HOSTILE[1]} [a](javascript:alert(1))"
    select = {"type": 3, "custom_id": "s", "options": [{"label": name, "value": "v", "default": True}]}
    message = tab.message(post(text(raw), text(f"<@{me}>"), row(button(name)), row(select)))
    await expect(message.locator(".text, button")).to_have_text([raw, f"@{name}", name, name])
    await expect(await tab.command("/say hi")).to_contain_text(f"{name} used /say")
    await expect(tab.page.locator("body img, body script, .message a")).to_have_count(0)


async def test_buttons_files_and_selects_with_defaults(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    default = [{"id": str(site.channel.id), "type": "channel"}]
    message = ana.message(
        post(
            row(*(button(f"Style {style}", style) for style in (1, 2, 3, 4)), button("Off", disabled=True)),
            {"type": 14},
            {"type": 13, "file": {"url": "attachment://data.json"}},
            row({"type": 8, "custom_id": "where", "min_values": 0, "default_values": default}),
            row({"type": 5, "custom_id": "who", "placeholder": "Pair", "min_values": 2, "max_values": 2}),
            files={"data.json": b'{"hearts": 3}'},
        )
    )
    await expect(ana.button("Off")).to_be_disabled()
    await ana.button("Off").click(force=True)
    colours = await message.locator(".button").evaluate_all(
        "buttons => buttons.map(button => getComputedStyle(button).backgroundColor)"
    )
    assert len(set(colours)) == 4
    await expect(message.locator(".container")).to_have_css("--accent", "#00ff80")
    async with ana.page.expect_download() as started:
        await message.get_by_role("link", name="data.json").click()
    assert (await (await started.value).path()).read_bytes() == b'{"hearts": 3}'

    await message.get_by_role("combobox", name="Pair").click()
    await ana.page.get_by_role("option", name="Ana").click()
    await expect(ana.page.get_by_role("button", name="Done")).to_be_disabled()
    await ana.page.get_by_role("option", name="Ben").click()
    await expect(ana.page.get_by_role("option", name="Cam")).to_be_disabled()
    await ana.key("Escape")
    await expect(message.locator(".chosen")).to_have_text("#arcade")
    await ana.choose("Make a selection", "#arcade")
    assert [(seen.data["custom_id"], seen.data["values"]) for seen in site.toy.seen] == [("where", [])]


async def test_a_button_keeps_its_focus_its_place_and_a_half_made_click_through_edits(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana", PHONE)
    message = post(gallery("0.webp"), row(button("add")), files={"0.webp": animation("blue")})
    add, picture = ana.button("add"), ana.message(message).get_by_role("img", name="A board")
    await picture.evaluate("image => image.decode()")
    await add.hover()
    await ana.page.mouse.down()
    places = await add.bounding_box(), await picture.bounding_box()

    loading = asyncio.Event()

    async def held_back(route):
        await loading.wait()
        await route.continue_()

    await ana.page.route("**/attachments/**", held_back)
    for frame in (1, 2, 3):
        above, below = text("Above\n" * frame), text(f"Frame {frame}" + "\nBelow" * frame)
        parts = body(above, gallery(f"{frame}.webp"), row(button("add")), below) | {"attachments": []}
        site.discord.edit_message(message, parts, {f"{frame}.webp": animation("red", "lime")})
        await expect(ana.last_message).to_contain_text(f"Frame {frame}")
        await expect(add).to_be_focused()
        for now, before in zip((add, picture), places, strict=True):
            assert await now.bounding_box() == pytest.approx(before, abs=1)

    async def shows(colour):
        shot = Image.open(io.BytesIO(await ana.page.screenshot(clip=places[1]))).convert("RGB")
        return shot.getpixel((50, 50)) == colour

    assert await shows((0, 0, 255))  # The old picture, until the new has loaded.
    loading.set()
    async with asyncio.timeout(30):
        while not await shows((0, 255, 0)):  # The animation's last frame.
            pass
    await ana.page.mouse.up()
    await site.discord.until(lambda: site.toy.score == 1)


async def test_a_click_is_dropped_when_an_edit_puts_another_button_under_it(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    message = post(row(button("join")))
    await ana.button("join").hover()
    await ana.page.mouse.down()
    site.discord.edit_message(message, body(row(button("jump"))), {})
    await expect(ana.button("jump")).to_be_visible()
    await ana.page.mouse.up()
    await ana.settle()
    assert not site.toy.seen
