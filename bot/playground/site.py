"""The playground's web side: the page, its pictures, and a socket for each tab."""

import asyncio
import io
from collections.abc import Sequence
from importlib.resources import files
from pathlib import PurePosixPath

import fontpkg
from aiohttp import web
from cachetools import FIFOCache
from PIL import Image

from bot.playground.model import Message
from bot.playground.protocol import PICTURE_FORMATS
from bot.playground.session import KeepGuests, Session, Skip
from bot.playground.standin import StandIn
from bot.playground.tab import Tab

RECENT_FILES = 200
_LONGEST_REQUEST = 64 << 10
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
    " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
    " require-trusted-types-for 'script'"
)


class Playground:
    """Serves the page at `discord.page_url`. `skip(seconds)` moves the bot's clock on.

    `guests` are the players who were added on earlier runs. When one joins, `keep` is given all their names.
    """

    def __init__(
        self, discord: StandIn, skip: Skip, guests: Sequence[str] = (), keep: KeepGuests | None = None
    ) -> None:
        self._discord = discord
        self._session = Session(discord, skip, guests, keep)
        self._static = {f"/{file.name}": file for file in (files("bot.playground") / "web").iterdir()}
        self._static["/pepita.svg"] = files("assets") / "marujito" / "pepita.svg"
        self._static["/round.ttf"] = fontpkg.path("Fredoka")
        self._static["/plain.ttf"] = fontpkg.path("Figtree")
        self._static["/italic.ttf"] = fontpkg.path("Figtree", style="italic")
        self._static["/code.ttf"] = fontpkg.path("Source Code Pro")
        # A page may ask for a frame's picture just after the next edit has replaced it.
        self._recent: FIFOCache[str, tuple[str, bytes]] = FIFOCache(RECENT_FILES)
        discord.watch(lambda frame: self._recent.update(_files_of(frame)))
        discord.site = self._serve

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if request.method != "GET":
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        match request.path.split("/"):
            case ["", "live"]:
                socket = web.WebSocketResponse(max_msg_size=_LONGEST_REQUEST, compress=False)
                await socket.prepare(request)
                await Tab(self._session, socket).serve()
                return socket
            case ["", "attachments", message, number]:
                return await self._attachment(message, number, still="still" in request.query)
            case ["", "emojis", number] if emoji := self._discord.emoji.get(number):
                content = await asyncio.to_thread(_first_frame, emoji.image)
                return _response(content, "image/png", "private, max-age=600, immutable")
        path = "/index.html" if request.path == "/" else request.path
        if path not in self._static:
            page = self._discord.page_url
            raise web.HTTPNotFound(text=f"There is no such page. The playground is at {page}")
        content = await asyncio.to_thread(self._static[path].read_bytes)
        return _response(content, _TYPES.get(PurePosixPath(path).suffix), "no-cache")

    async def _attachment(self, message_id: str, number: str, *, still: bool) -> web.Response:
        found = self._recent.get(number)
        if not found and (message := self._session.message(message_id)):
            found = _files_of(message).get(number)
        if not found:
            raise web.HTTPNotFound(text="That file is no longer attached to a message.")
        name, content = found
        kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "")
        # Only plain pictures are shown. Anything else, which could hold a script, is a download.
        is_picture = kind.startswith("image/") and "svg" not in kind
        if is_picture and still:
            content, kind = await asyncio.to_thread(_first_frame, content), "image/png"
        return _response(content, kind if is_picture else None, "private, max-age=600, immutable")


def _files_of(message: Message) -> dict[str, tuple[str, bytes]]:
    return {item["id"]: (item["filename"], message.files[item["filename"]]) for item in message.attachments}


def _first_frame(content: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(content), formats=PICTURE_FORMATS) as picture:
            picture.convert("RGBA").save(still := io.BytesIO(), "PNG", compress_level=1)
    except OSError:
        raise web.HTTPUnsupportedMediaType(text="That file is not a picture.") from None
    return still.getvalue()


def _response(content: bytes, kind: str | None, caching: str) -> web.Response:
    headers = {
        "Content-Type": kind or "application/octet-stream",
        "Cache-Control": caching,
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }
    return web.Response(body=content, headers=headers)
