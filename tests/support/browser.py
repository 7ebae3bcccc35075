"""The playground's page in chromium.

async def test_the_menu(arcade, tabs):
    ana = await tabs.open("Ana")
    menu = await ana.command("/arcade")
    await ana.press("Help", menu)
    await expect(ana.last_message).to_contain_text("How the arcade works")
"""

import asyncio
import re
import shutil
from urllib.parse import urlencode

import pytest
from playwright.async_api import Locator, Page, async_playwright, expect

from bot.playground import Message, Playground
from bot.transport.taps import DOUBLE_TAP
from tests.support import fit

__all__ = ["DESKTOP", "PHONE", "Tab", "Tabs", "expect"]

DESKTOP = {"width": 1280, "height": 860}
PHONE = {"width": 360, "height": 740}
PATIENCE_MS = 30_000
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# A page that is waiting for a restart knocks until the door opens.
_HARMLESS = re.compile(r"WebSocket connection to .* failed")

expect.set_options(timeout=PATIENCE_MS)


class Tab:
    """One player's page. Each action returns once it is answered; later frames need `expect`."""

    def __init__(self, page: Page, look):
        self.page, self.look = page, look
        self.input = page.get_by_role("combobox", name="Command", exact=True)
        self.messages = page.locator(".message")
        self.last_message = self.messages.last
        self.notice = page.locator("#notice")
        self.notifications = page.locator(".notification p")

    def message(self, message) -> Locator:
        """Where the page shows one of the stand-in's messages."""
        return self.page.locator(f"#message-{message.id}")

    async def settle(self):
        await self.answered()
        await self.look()

    async def answered(self):
        await self._until("() => !document.body.hasAttribute('data-waiting')")

    async def type(self, line):
        """Types a line and sends it, whatever comes of that."""
        await self.input.fill(line)
        await self.input.press("Enter")
        await self.settle()

    async def command(self, line) -> Locator:
        """Runs a command and returns its answer, which stays the same message when others follow."""
        await self.type(line)
        assert not await self.notice.text_content()
        await expect(self.last_message.locator(".thinking")).to_have_count(0)
        return self.page.locator(f"#{await self.last_message.get_attribute('id')}")

    def button(self, face, message=None) -> Locator:
        """The button with this label or emoji, on the newest message that has one."""
        words = self.page.get_by_text(face, exact=True)
        return (message or self.messages).locator("button.button").filter(has=words).last

    async def press(self, face, message=None):
        await self.button(face, message).click()
        await self.settle()

    async def key(self, name):
        await self.page.keyboard.press(name)
        await self.settle()

    async def choose(self, placeholder, *labels, message=None):
        """Opens a select and clicks these options."""
        await (message or self.messages).get_by_role("combobox", name=placeholder).last.click()
        menu = self.page.locator("#menu")
        for label in labels:
            await menu.get_by_text(label, exact=True).click()
        if await menu.is_visible():
            await menu.get_by_role("button", name="Done").click()
        await self.settle()

    async def submit(self, *texts):
        """Fills the open modal's text fields in order, and submits it."""
        modal = self.page.get_by_role("dialog")
        for index, text in enumerate(texts):
            await modal.get_by_role("textbox").nth(index).fill(text)
        await modal.get_by_role("button", name="Submit").click()
        await self.settle()

    async def go(self, channel):
        """Opens a channel by name; the DMs are "Pepita"."""
        await self._reach("#open-sidebar")
        await self.page.locator("#sidebar .entry").get_by_text(channel, exact=True).click()

    async def become(self, name):
        await self._reach("#open-panel")
        await self.page.get_by_role("button", name=f"Play as {name}", exact=True).click()
        await self.settle()

    async def speak(self, language):
        """Switches this player to "English" or "Español"."""
        await self._reach("#open-panel")
        await self.page.get_by_role("button", name=language).click()
        await self.settle()
        await self.page.keyboard.press("Escape")

    async def skip(self, stretch):
        """Presses the control for "an hour", "a night" or "a day"."""
        await self._reach("#open-panel")
        await self.page.get_by_role("button", name=f"Skip {stretch}").click()
        await self.settle()
        await self.page.keyboard.press("Escape")

    async def text(self, message=None):
        """The words of a message, by default the last, as they are shown now."""
        return await (message or self.last_message).locator(".body").inner_text()

    async def screenshot(self, path, message=None):
        """Saves the page, or one message, once its pictures have loaded."""
        await self.page.evaluate(
            "Promise.allSettled([document.fonts.ready, ...[...document.images].map(image => image.decode())])"
        )
        await (message or self.page).screenshot(path=path)

    async def misfits(self, message=None) -> list[str]:
        """In words: what is too tall or too wide, which rows of buttons wrap, and which labels are cut."""
        return await fit.misfits(await self.drawn(message))

    async def wrapped(self, message=None) -> list[str]:
        """The lines of text that take more than one line on the screen."""
        return await fit.wrapped(await self.drawn(message))

    async def drawn(self, message) -> Locator:
        """Of one of the stand-in's messages, waits until the page has caught up with it."""
        if not isinstance(message, Message):
            return message or self.last_message
        caught_up = "([id, least]) => document.getElementById(`message-${id}`)?.dataset.revision >= least"
        await self._until(caught_up, [str(message.id), message.revision])
        return self.message(message)

    async def _until(self, condition, given=None):
        """In one call, which the page answers at the change itself. Playwright's own waits poll."""
        waiting = f"""given => new Promise((done) => {{
            const look = () => ({condition})(given) && done(watcher.disconnect());
            const watcher = new MutationObserver(look);
            watcher.observe(document.body, {{ subtree: true, childList: true, attributes: true }});
            look();
        }})"""
        await asyncio.wait_for(self.page.evaluate(waiting, given), PATIENCE_MS / 1000)

    async def _reach(self, opener):
        """In a narrow window, the side columns are drawers."""
        if await self.page.locator(opener).is_visible():
            await self.page.locator(opener).click()


class Tabs:
    """Opens tabs on the playground at `url`, and collects the page's `errors`."""

    def __init__(self, context, url=""):
        self.context, self.url, self.errors = context, url, []
        self.look = lambda: asyncio.sleep(DOUBLE_TAP / 1000)  # Or the next press would be a second tap.
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda report: self.errors.append(report.error.stack or report.error.message))
        context.on("console", self._hear)  # Chromium reports violations of the security policy there.

    def _hear(self, message):
        if message.type == "error" and not _HARMLESS.match(message.text):
            self.errors.append(f"{message.text} ({message.location['url']})")

    async def open(self, player="", size=DESKTOP) -> Tab:
        """`player` is a name or one of the stand-in's users. A new name joins the server."""
        page = await self.context.new_page()
        await page.set_viewport_size(size)
        await page.goto(f"{self.url}?{urlencode({'player': getattr(player, 'name', player)})}")
        await expect(page.locator("#status")).to_be_hidden()
        tab = Tab(page, self.look)
        await tab.settle()
        return tab


async def launch(playwright, **options):
    """The headless shell is the same engine with no windows, and takes half the CPU."""
    program = next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if not program:
        pytest.skip(
            "No chromium on PATH. On Debian: apt install chromium-headless-shell fonts-noto-color-emoji"
        )
    return await playwright.chromium.launch(executable_path=program, args=_FLAGS, **options)


@pytest.fixture(scope="session")
async def playwright():
    async with async_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
async def browser(playwright):
    async with await launch(playwright) as browser:
        yield browser


@pytest.fixture
async def chromium(browser):
    """Tabs with no `url` yet, in a profile of their own. An error left in `errors` fails the test."""
    async with await browser.new_context(locale="en-US", timezone_id="UTC") as context:
        tabs = Tabs(context)
        yield tabs
    assert not tabs.errors


@pytest.fixture
async def tabs(arcade, chromium):
    """Tabs on the `arcade` fixture's server, with its players and its clock."""
    Playground(arcade.discord, lambda seconds: arcade.skip(seconds * 1000))
    chromium.url, chromium.look = arcade.discord.page_url, arcade.look
    return chromium
