"""The checks of how a message fits a phone, and that no font of the computer's has a say in them."""

import os
import re

import fontpkg

from tests.bot.playground.parts import button, row, text
from tests.support.browser import PHONE, Tabs, launch

ODD_TEXT = "▰▱░▫⏱ 🐷👨‍👩‍👧🇪🇸1️⃣ ポチ東京서울 Москва Żółw Việt e\u0301 مرحبا بك नमस्ते \u2800★"


def holes(label):
    return row(*(button(f"{label}{n}", emoji={"name": "🐷"}) for n in range(5)))


async def test_a_board_of_five_short_buttons_fits(toy_tabs, post):
    ana = await toy_tabs.open("Ana", PHONE)
    message = post(text(f"## Fine\n-# small `code` **bold** 🐷\n{'🟩' * 11}\n\n- one\n  - two"), holes(2))
    assert (await ana.misfits(message), await ana.wrapped(message)) == ([], [])
    assert (await ana.message(message).locator(".body").bounding_box())["width"] == 284


async def test_each_misfit_is_named(toy_tabs, post):
    ana = await toy_tabs.open("Ana", PHONE)
    squeezed = {
        "type": 9,
        "components": [text("🐷")],
        "accessory": button("A label that takes the whole line up"),
    }
    for part, fault in [
        (text("line\n" * 30), r"The message is \d+ px tall, and the channel shows 6\d\d"),
        (squeezed, r"“.+” overflows sideways by \d+ px"),
        (row(*map(button, ["Play again", "Replay", "Leaderboard"])), r"The row \[Play again\] .* wraps"),
        (holes("Hole "), r"The row \[🐷Hole 0\] .* wraps"),
        (row(button("Far too long " * 5)), r"The label “Far too long .*” is cut"),
    ]:
        [found] = await ana.misfits(post(part))
        assert re.fullmatch(fault, found)


async def test_only_the_lines_that_wrap_are_listed_as_of_the_newest_frame(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana", PHONE)
    message, long = post(text("Short")), "a line that is much too long for a telephone to hold in one"
    assert await ana.wrapped(message) == []
    site.discord.lag_ms = 2000
    headline = "A headline that is too wide for a phone"
    source = f"## {headline}\nShort\n**Bold** {long}\n{'🟩' * 13}\n-# Short\n- {long}\n- Short"
    site.discord.edit_message(message, {"components": [text(source)]}, {})
    assert await ana.wrapped(message) == [headline, f"Bold {long}", "🟩" * 13, long]


async def test_the_layout_is_the_same_whatever_fonts_the_computer_has(
    site, toy_tabs, post, tmp_path, playwright
):
    ana = await toy_tabs.open("Ana", PHONE)
    drawn = await ana.page.evaluate("import('./lettering.js').then(module => module.DRAWN)")
    letters = "".join(re.findall(f"(?![ -~])[{drawn}]", "".join(map(chr, range(0x3000)))))
    assert "ñ" in letters
    styles = ("{}", "## {}", "-# {}", "**{}**", "*{}*", "`{}`", "```\n{}\n```")
    post(*(text(style.format(f"Words {ODD_TEXT} {letters}")) for style in styles), row(button(ODD_TEXT)))

    async def layout(tabs):
        tab = await tabs.open("Ana", PHONE)
        return await tab.last_message.locator(".body").evaluate("""body => {
            const origin = body.getBoundingClientRect();
            return [...body.querySelectorAll("*")].flatMap(element => [...element.getClientRects()].map(
                box => [element.textContent, box.x - origin.x, box.y - origin.y, box.width, box.height]))
        }""")

    # Handwriting alone, which has no emoji and no symbols.
    config, folder = tmp_path / "fonts.conf", fontpkg.path("Indie Flower").parent
    config.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{tmp_path}</cachedir></fontconfig>")
    async with await launch(playwright, env=os.environ | {"FONTCONFIG_FILE": str(config)}) as browser:
        assert await layout(Tabs(await browser.new_context(), toy_tabs.url)) == await layout(toy_tabs)
