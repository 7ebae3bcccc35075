"""What a game shows. The host wraps it in the start, play and result screens."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from PIL import Image

from bot.engine.contract import Options, Rules, View
from bot.language import ENGLISH, tr, tr_later
from bot.paint import covers
from bot.paint.encode import Reel
from bot.paint.figures import Figure
from bot.ui.screen import Form, Row, Select
from bot.ui.text import dated, plain, time_left

Display = Literal["picture", "emoji"]
Cue = Literal["hit", "miss", "turn", "win"]
OWN_SCREEN = "own-screen"
"""The id of the button, among a scene's `controls`, that shows a player their own screen in private."""


@dataclass(frozen=True, slots=True)
class Table:
    """What a scene may know of a round, beside the rules' view."""

    names: Sequence[str]
    """By seat, already safe to put in a message."""
    zero: int
    stopped_at: int
    shown_at: int = 0
    """The time of day of this frame."""
    typed: Sequence[str] = ()
    """Not escaped: use `said`."""
    language: str = ENGLISH
    """The round's language. A form or a seat's own screen is in its reader's, which may differ."""
    turn_ends_at: int = 0
    """By post, the time of day that stands in for any deadline of the game."""

    def said(self, number: int) -> str:
        """The text of a typed move, safe to put in a message. That of an erased or blocked player is "…"."""
        return plain(self.typed[number]) or "…"

    def label(self, seat: int) -> str:
        """A name for a choice's label, where Discord reads no markdown and would show the escapes."""
        return re.sub(r"\\(.)", r"\1", self.names[seat])

    def left(self, deadline: int) -> str:
        """The time to a deadline of the game, such as "1:45" or "7 s". The host keeps it fresh.

        By post, it is the date until which the turn lasts.
        """
        if self.turn_ends_at:
            return tr("until {date}", date=dated(self.turn_ends_at))
        return time_left(self.zero + deadline - (self.stopped_at or self.shown_at))

    def countdown(self, deadline: int) -> str:
        """The same as a phrase, such as "in 7 s"."""
        if self.turn_ends_at:
            return dated(self.turn_ends_at)
        left = self.left(deadline)
        return tr("now") if left == time_left(0) else tr("in {time}", time=left)


class Scene(ABC, Generic[Options, View]):
    rules: Rules[Options, Any, View]
    title: str
    short_title: str = ""
    """For its button in the menu, if the title has more than about 11 letters."""
    icon: str
    colour: int
    tagline: str
    """One line for the menu. A phone has room for about 27 letters."""
    help: str
    """How to play."""
    art: str = ""
    """The folder of its drawings, as `sprite` would name it: "my_package:art". By default assets/KEY."""
    emoji_art: Mapping[str, str] = {}
    """For each emoji that it writes, the square sprite that is shown instead once Discord has them all."""
    displays: tuple[Display, ...] = ("picture", "emoji")
    """The default first. With none, the buttons are the playfield."""
    epilogue_label, recipe_label = tr_later("More"), tr_later("Share")
    """The labels of the result's buttons that show the whole `epilogue`, and the `recipe`."""

    def instructions(self, options: Options) -> str:
        """One line for the start screen."""
        return str(self.tagline)

    @abstractmethod
    def status(self, view: View, table: Table) -> str:
        """The text over the playfield, with **Score N**. It has the same number of short lines always."""

    @abstractmethod
    def controls(self, view: View) -> Sequence[Row]:
        """Buttons whose ids are moves. The same ids, in the same places, in every frame."""

    def picture(self, view: View) -> Image.Image:
        """The playfield, the same size in every frame. Results and replays use it in any display.

        A game without one sets `displays` to `()` or `("emoji",)`, and has no replay.
        """
        raise NotImplementedError

    @property
    def has_picture(self) -> bool:
        return type(self).picture is not Scene.picture

    def describe(self, view: View) -> str:
        """The picture's alt text."""
        return ""

    def lists(self, view: View, table: Table) -> Sequence[Select]:
        """Lists to choose a move from, under the buttons. Unlike buttons, they may come and go."""
        return ()

    def form(self, view: View, table: Table, move: str) -> Form:
        """The form of a typed move, from the seat's own view. Raise Refused if it is not theirs to type now.

        An answer counts only while a form with the same title would open, so each question needs its own.
        """
        raise NotImplementedError

    def own_text(self, view: View, table: Table) -> str:
        """What the `OWN_SCREEN` button shows, from the seat's own view."""
        return ""

    def own_controls(self, view: View, table: Table) -> Sequence[Row | Select]:
        """The moves on a seat's own screen, such as its cards. With any, the host keeps the screen current.

        An id should name the card, not its place. A person who plays alone has them in the round's message.
        """
        return ()

    @property
    def has_hands(self) -> bool:
        return type(self).own_controls is not Scene.own_controls

    def caption(self, view: View, table: Table) -> str:
        """The text under the playfield, such as whose turn it is. Its height is constant."""
        return ""

    def emoji(self, view: View) -> str:
        """The playfield in the emoji display. If it is too large for a phone, the picture is shown."""
        return ""

    def motion(self, view: View) -> Reel:
        """Frames that lead up to the picture, played once. With autoplay off only the first is shown.

        If the last is an `encode.Patch`, it must complete the picture, which is then not drawn again.
        """
        return ()

    def cue(self, before: View, after: View) -> Cue | None:
        """The sound for a step between two public views. The host plays the end of the round itself."""
        return None

    def epilogue(self, view: View) -> str:
        """More for the result screen. A solo result shows its first lines, and a button shows it all."""
        return ""

    def story(self, view: View, table: Table) -> str:
        """The epilogue of a game that needs names or typed words for it. A team's result shows it up to
        its first blank line, and a button shows it all. So does the replay, if it is short."""
        return self.epilogue(view)

    def recipe(self, view: View) -> str:
        """How a friend can play the same deal. It is behind a button, except for a shared deal."""
        return ""

    def ghost(self, view: View, best: Sequence[View]) -> View:
        """`view` with the best run at this deal on its playfield too. `best` is every view of that run.

        Write it only if it can be shown without telling what the player has yet to find out.
        """
        return view

    def cast(self, view: View, figures: Sequence[Figure | None]) -> View:
        """`view` with the figures that the players bring, by seat, for a playfield that can show them."""
        return view

    def stand_ins(self, figures: Sequence[Figure | None]) -> Sequence[Figure | None]:
        """`figures` with whoever stands in for a player who brought none. It stays theirs for the sitting."""
        return figures

    def cover(self) -> Image.Image:
        """From cover.svg in the folder of its `art`, if there is one."""
        return covers.cover(self.art or self.rules.key, self.title, self.colour)

    def default_display(self, options: Options) -> Display:
        return self.displays[0]


AnyScene = Scene[Any, Any]
