"""Where the page behaves as Discord's apps do."""

import asyncio
import io
import re

import pytest
from PIL import Image

from bot.playground import answers
from bot.playground.limits import message_faults
from bot.playground.protocol import Refusal
from tests.bot.playground.parts import animation, body, button, gallery, row, text
from tests.support.browser import PHONE, expect


async def test_taps_and_keys_are_dropped_until_the_answer_is_back(site, toy_tabs, monkeypatch):
    ana, twin = await toy_tabs.open("Ana"), await toy_tabs.open("Ana")
    board, legs, onward = await ana.command("/arcade"), [], asyncio.Semaphore(0)

    async def travel():
        legs.append(None)
        await onward.acquire()

    monkeypatch.setattr(answers, "ANSWER_SECONDS", 120)
    at_once, site.discord.travel = site.discord.travel, travel
    await ana.button("Add").click()
    for leg in (1, 2, 3, 4):
        await site.discord.until(lambda leg=leg: len(legs) == leg, timeout=30)
        await ana.button("Secret").click()
        await ana.page.keyboard.press("ArrowLeft")
        await board.get_by_role("combobox", name="Colour").click()
        await expect(ana.page.locator("#menu")).to_be_hidden()
        await expect(board.locator("[aria-busy]")).to_have_text(["Add"])
        await twin.press("Secret")
        onward.release()
    site.discord.travel = at_once
    await ana.settle()
    assert [seen.data.get("custom_id") for seen in site.toy.seen] == [None, "add"]
    for tab in (ana, twin):
        await expect(tab.last_message.get_by_role("alert")).to_have_count(0)
    await ana.key("ArrowLeft")
    await expect(board).to_contain_text("Score 2 after left")


async def test_arrow_keys_act_only_on_the_message_that_i_last_opened_or_played_on(site, toy_tabs):
    ana, ben = await toy_tabs.open("Ana"), await toy_tabs.open("Ben")
    old, anas = await ana.command("/arcade"), await ana.command("/arcade")
    await ben.key("ArrowUp")
    await ben.press("Secret")  # Answered with a private note, as an onlooker is.
    await ben.key("ArrowUp")
    assert site.toy.score == 0

    bens = await ben.command("/arcade")
    await ana.press("Secret", anas)
    await ana.page.reload()
    await expect(anas).to_be_visible()
    await ana.key("ArrowLeft")
    await expect(anas).to_contain_text("Score 1 after left")

    await ana.press("Exit", anas)
    await ana.key("ArrowRight")
    assert site.toy.score == 1

    await ana.press("Add")  # She joins Ben.
    await ana.key("ArrowDown")
    await expect(bens).to_contain_text("Score 3 after down")
    await expect(old).to_contain_text("after nothing")


async def test_on_a_phone_a_relative_time_changes_only_with_its_frame(site, toy_tabs, post):
    phone, desktop = await toy_tabs.open("Ana", PHONE), await toy_tabs.open("Ben")
    parts = text(f"Due <t:{site.clock.now() // 1000 + 12 * 3600}:R>"), row(button("secret"))
    message = post(*parts)
    await expect(phone.message(message)).to_contain_text("Due in 12 hours")
    await phone.skip("an hour")
    await expect(desktop.message(message)).to_contain_text("Due in 11 hours")
    await phone.press("secret")
    assert "Due in 12 hours" in await phone.text(phone.message(message))
    site.discord.edit_message(message, body(*parts), {})
    await expect(phone.message(message)).to_contain_text("Due in 11 hours")


async def test_the_lock_screen_shows_the_content_of_dms_and_pings(site, toy_tabs):
    ana, ben = await toy_tabs.open("Ana", PHONE), await toy_tabs.open("Ben")
    discord, dm = site.discord, site.discord.dm(site.ana)
    reminder = discord.create_message(dm, {"content": r"**Mo\_chi** is hungry 🍎"}, {})
    discord.edit_message(reminder, {"content": "Fed"}, {})
    discord.create_message(dm, body(text("Only in the app")), {})
    await expect(ana.notifications).to_have_text(["Mo_chi is hungry 🍎", ""])

    asking = {"content": f"<@{site.ana.id}> asks <@{site.ben.id}>"}
    invitation = discord.create_message(
        site.channel, asking | {"allowed_mentions": {"users": [site.ben.id]}}, {}
    )
    await expect(ben.notifications).to_have_text(["@Ana asks @Ben"])
    await expect(ana.message(invitation)).to_be_visible()
    await expect(ana.notifications).to_have_count(2)


async def test_a_message_pings_whom_it_both_names_and_allows_and_an_edit_nobody(site):
    ana, ben, discord = site.ana.id, site.ben.id, site.discord
    for allowed, pinged in [
        (None, {ana}),
        ({"parse": ["users"]}, {ana}),
        ({"parse": []}, set()),
        ({"users": [str(ana), str(ben)]}, {ana}),
        ({"users": [str(ben)]}, set()),
    ]:
        message = discord.create_message(
            site.channel, {"content": f"<@{ana}>", "allowed_mentions": allowed}, {}
        )
        discord.edit_message(message, {"content": f"<@{ben}>", "allowed_mentions": {"users": [ben]}}, {})
        assert message.pinged == pinged


async def test_a_classic_message_shows_its_picture_and_becomes_v2_only_without_its_content(site, toy_tabs):
    ana = await toy_tabs.open("Ana", PHONE)
    classic = {"content": "Mochi is hungry", "components": [row(button("Feed"))]}
    message = site.discord.create_message(site.channel, classic, {"pet.webp": animation("blue")})
    parts = ana.message(message).locator(".body > *")
    await expect(parts).to_have_class(["text", "gallery", "row"])
    assert await ana.misfits(message) == []

    with pytest.raises(Refusal, match="V2 message cannot have content"):
        site.discord.edit_message(message, body(text("Fed")), {})
    site.discord.edit_message(message, body(text("Fed")) | {"content": None, "embeds": []}, {})
    await expect(parts).to_have_text(["Fed"])


async def test_a_heading_loses_its_last_hash(toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    shown = ana.message(post(text("## C#\n## C\\#\n## C\\#\u200b\n## C# minor\nC#"))).locator(".text > *")
    await expect(shown).to_have_count(5)
    assert await shown.all_text_contents() == ["C", "C\\", "C#\u200b", "C# minor", "C#"]


async def test_one_text_is_cut_off_after_199_nodes(site, toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    full = "## Field\n**🐷** \\* <t:0:D> `🐷`\n" + "🟩" * 194
    whole = ana.message(post(text(f"{full} end"), text(f"{full} end"))).locator(".text")
    await expect(whole).to_contain_text(["🟩 end", "🟩 end"])
    assert site.discord.faults == []

    cut = ana.message(post(text(f"{full}🟦 end"), text("Next")))
    await expect(cut.locator(".body")).to_contain_text("🟩Next")
    [fault] = site.discord.faults
    assert "cut off after 199 of its 200" in fault
    assert message_faults(body(text(f"{full}🟦"))) == [fault]


async def test_with_autoplay_off_an_animation_shows_its_first_frame(toy_tabs, post):
    ana = await toy_tabs.open("Ana")
    picture = ana.message(post(gallery("a.webp"), files={"a.webp": animation("red", "lime")})).locator("img")

    async def until_it_shows(colour):
        async with asyncio.timeout(30):
            while Image.open(io.BytesIO(await picture.screenshot())).getpixel((50, 50))[:3] != colour:
                pass

    await until_it_shows((0, 255, 0))
    await ana.page.get_by_label("Autoplay animations").uncheck()
    await expect(picture).to_have_attribute("src", re.compile(r"\?still"))
    await until_it_shows((255, 0, 0))
