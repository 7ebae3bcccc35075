"""Puts a game's application emoji in a message, all or none, and takes them out if Discord refuses them."""

import logging
import re
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from typing import Any

import discord
from cachetools import FIFOCache

from bot.paint.emoji import name_of
from bot.transport.payloads import Json
from bot.ui import emoji_art
from bot.ui.emoji_art import AS_TYPED, Art, bare
from bot.ui.limits import MOST_LETTERS
from bot.ui.scene import AnyScene

log = logging.getLogger(__name__)

ROOM_TO_GROW = 300
"""Characters that a board's first frame must leave free, for the longer words of later ones."""
REFUSALS = 3
"""After this many messages in a row have had to go without them, they are not tried for a while."""
_MIGHT_BE_THE_EMOJI = (10014, 50035, 200000, 200001)
_ROW = 1
_IN_TEXT = re.compile(r"<:(\w+):\d+>")
_TITLE = re.compile(r"#{1,3} .*[^\W\d_]{2}.*")
"""A heading with a word in it. A board's enlarged rows are headings too, but have none."""


class _Sheet:
    """All of one game's emoji, once Discord has them."""

    def __init__(self, declared: Mapping[str, str], ids: Mapping[str, str]) -> None:
        names = {emoji: name_of(emoji, sprite) for emoji, sprite in declared.items()}
        faces = {emoji: {"id": ids[name], "name": name} for emoji, name in names.items()}
        self.faces = {bare(emoji): face for emoji, face in faces.items()} | faces
        self._swap = emoji_art.swapper({emoji: f"<:{name}:{ids[name]}>" for emoji, name in names.items()})

    def swapped(self, text: str) -> str:
        """A title keeps its Unicode, as in the menu: the drawing may be a square tile of the board."""
        start = title.end() if (title := _TITLE.match(text)) else 0
        return text[:start] + self._swap(text[start:])


class EmojiSwap:
    def __init__(self, scenes: Iterable[AnyScene] = ()) -> None:
        self.declared = {scene.rules.key: scene.emoji_art for scene in scenes if scene.emoji_art}
        self._unicode = {name_of(*pair): pair[0] for art in self.declared.values() for pair in art.items()}
        self._sheets: dict[str, _Sheet] = {}
        self._fits: FIFOCache[Hashable, bool] = FIFOCache(10_000)
        self.refusals = 0
        """How many messages in a row Discord refused them in. The keeper resets it to try again."""
        self.on_refusal: Callable[[], None] = lambda: None

    def use(self, ids: Mapping[str, str]) -> None:
        """Takes the ids of the emoji that Discord has, by name."""
        self._sheets = {
            game: _Sheet(art, ids)
            for game, art in self.declared.items()
            if all(name_of(*pair) in ids for pair in art.items())
        }

    def apply(self, art: Art, payload: Json) -> None:
        texts: list[Json] = []
        others: list[Json] = []
        _sort(payload["components"], texts, others)
        sheet = self._sheets.get(art.game) if self.refusals < REFUSALS else None
        faces = sheet.faces if sheet and self._swap_texts(sheet, texts, art.series) else {}
        for node in texts:
            node["content"] = node["content"].replace(AS_TYPED, "")
        for node in others:
            if face := node.get("emoji"):
                node["emoji"] = faces.get(face["name"]) or faces.get(bare(face["name"]), face)
            if "label" in node:
                node["label"] = node["label"].replace(AS_TYPED, "")

    def _swap_texts(self, sheet: _Sheet, texts: list[Json], series: Hashable) -> bool:
        """False if the texts would be too long. A board that has been too long once stays in Unicode."""
        fitted = self._fits.get(series) if series else True
        if fitted is False:
            return False
        swapped = [sheet.swapped(node["content"]) for node in texts]
        fits = sum(map(len, swapped)) <= MOST_LETTERS - (0 if fitted else ROOM_TO_GROW)
        if series and fits != fitted:
            self._fits[series] = fits
        if fits:
            for node, text in zip(texts, swapped, strict=True):
                node["content"] = text
        return fits

    async def send(self, payload: Json | None, request: Callable[[Json | None], Awaitable[bytes]]) -> bytes:
        """Discord now and then refuses emoji that it has, so a message gets a second try with them."""
        for _ in range(2):
            try:
                response = await request(payload)
            except discord.HTTPException as error:
                if error.code not in _MIGHT_BE_THE_EMOJI or self.in_unicode(payload) == payload:
                    raise
                why = error.text
            else:
                if self.refusals and self.in_unicode(payload) != payload:
                    self.refusals = 0
                return response
        response = await request(self.in_unicode(payload))
        self.refusals += 1
        if self.refusals == REFUSALS:
            log.warning("Discord keeps refusing the games' emoji, so Unicode shows for a while: %s", why)
        self.on_refusal()
        return response

    def in_unicode(self, node: Any) -> Any:
        """A payload, or a part of one, as it was before `apply`."""
        match node:
            case str():
                return _IN_TEXT.sub(lambda found: self._unicode.get(found[1], found[0]), node)
            case list():
                return [self.in_unicode(item) for item in node]
            case {"id": _, "name": name} if name in self._unicode:
                return {"name": self._unicode[name]}
            case dict():
                return {key: self.in_unicode(value) for key, value in node.items()}
        return node


def _sort(components: list[Json], texts: list[Json], others: list[Json]) -> None:
    """Collects the texts, and whatever may have a label or an emoji."""
    for node in components:
        if node["type"] == _ROW:
            others += node["components"][0].get("options", node["components"])
        elif "content" in node:
            texts.append(node)
        elif "components" in node:
            _sort(node["components"], texts, others)
            if "accessory" in node:
                others.append(node["accessory"])
