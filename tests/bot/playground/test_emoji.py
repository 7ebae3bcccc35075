import io

import discord as library
import pytest
from PIL import Image

from bot.playground import emoji
from bot.playground.protocol import Refusal
from tests.bot.playground.parts import button, row, text
from tests.support.browser import PHONE, expect


def square(colour="green", side=128, padding=0):
    Image.new("RGBA", (side, side), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue() + bytes(padding)


async def test_the_library_uploads_lists_and_deletes(site):
    made = await site.toy.create_application_emoji(name="grass", image=square())
    assert [(each.name, each.id) for each in await site.toy.fetch_application_emojis()] == [
        ("grass", made.id)
    ]
    assert (await site.toy.fetch_application_emoji(made.id)).name == "grass"
    await made.delete()
    assert not await site.toy.fetch_application_emojis()
    with pytest.raises(library.NotFound, match="10014"):
        await made.delete()
    assert not site.discord.faults


async def test_what_discord_would_refuse_of_an_upload(site, monkeypatch):
    site.discord.emoji.add("grass", square())
    for name, image, why in (
        ("g", square(), "2 to 32"),
        ("tall grass", square(), "2 to 32"),
        ("grass", square(), "is taken"),
        ("small", square(side=64), "not 128 × 128"),
        ("heavy", square(padding=256 << 10), "bytes, over"),
        ("torn", square()[:12], "not a picture"),
    ):
        with pytest.raises(library.HTTPException, match=why):
            await site.toy.create_application_emoji(name=name, image=image)
    monkeypatch.setattr(emoji, "MOST_EMOJI", 1)
    with pytest.raises(library.HTTPException, match="30008"):
        await site.toy.create_application_emoji(name="more", image=square())
    assert len(site.discord.emoji) == 1


async def test_an_unknown_emoji_is_refused_on_a_button_and_is_a_fault_in_a_text(site, post):
    with pytest.raises(Refusal, match="Invalid emoji 42"):
        post(row(button("Go", emoji={"id": "42", "name": "gone"})))
    site.discord.faults.clear()
    post(text(r"\<:typed:41> <:gone:42>"))
    assert site.discord.faults == ["A text has the emoji 42, which the application does not own"]


async def test_the_page_draws_them_at_the_size_of_any_emoji(site, toy_tabs, post):
    grass = site.discord.emoji.add("grass", square())
    tile, ana = f"<:grass:{grass.id}>", await toy_tabs.open("Ana", PHONE)
    face = {"id": grass.id, "name": "grass"}
    message = post(text(f"{tile * 11}\n{tile * 12}\n🐷 <:gone:42>"), row(button("board:left", emoji=face)))
    assert await ana.wrapped(message) == [":grass:" * 12]
    shown = ana.message(message)
    await expect(shown.locator(".button img")).to_have_js_property("naturalWidth", 128)
    await expect(shown).to_contain_text("🐷 :gone:")
    boxes = [await shown.locator(".text .emoji").nth(n).bounding_box() for n in (0, 11, -1)]
    assert {(round(box["width"]), round(box["height"])) for box in boxes} == {(22, 22)}
    assert round(boxes[1]["y"] - boxes[0]["y"]) == 22
