"""`pepita play` as a process of its own."""

import asyncio
import signal
from urllib.parse import urlsplit

from tests.bot.playground.playing import playing
from tests.support.browser import expect


async def test_an_open_page_comes_back_after_a_restart_with_its_player_and_clock(process, chromium):
    chromium.url = await playing(process)
    eve = await chromium.open("Eve")
    await (await chromium.open("Zoë")).page.close()
    await expect(eve.messages).to_contain_text(["Hello! I'm Pepita."])
    await eve.command("/maze mode:hard field:*.O/.O./.^.")
    await eve.press("Start")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        await eve.key(key)
    await expect(eve.last_message).to_contain_text("You found your hat!")
    await eve.skip("a day")
    await expect(eve.last_message).to_contain_text("Good morning!")
    day = await eve.page.locator("#clock small").inner_text()

    assert await process.kill(signal.SIGINT) == 0
    await expect(eve.page.locator("#status")).to_contain_text("not running")
    await eve.type("/arcade")
    await expect(eve.notice).to_contain_text("not running")
    await playing(process, urlsplit(chromium.url).port)
    await expect(eve.page.locator("#status")).to_be_hidden()
    await expect(await eve.command("/arcade")).to_contain_text("Eve")
    await expect(eve.messages).to_have_count(1)
    await expect(eve.page.locator("#players .name")).to_have_text(["Ana", "Ben", "Cam", "Dee", "Eve", "Zoë"])
    await expect(eve.page.locator("#clock small")).to_have_text(day)
    assert (process.folder / "data" / "playground.db").exists()
    assert not process.database.exists()
    assert not any(noise in process.log for noise in ("Traceback", "WARNING", "ERROR"))


async def test_a_port_in_use_is_named_with_what_to_do(process):
    port = process.discord.port
    play = await process.spawn("play", "--port", str(port), "--no-browser")
    assert await asyncio.wait_for(play.wait(), 60) == 1
    assert f"Port {port} is in use" in process.log
    assert "--port" in process.log
    assert "Traceback" not in process.log
