"""What a game shows. The host wraps it in the start, play and result screens."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from PIL import Image

from bot.engine.contract import Options, Rules, View
from bot.paint import covers
from bot.paint.encode import Reel
from bot.ui.screen import Row
from bot.ui.text import relative

Display = Literal["picture", "emoji"]


@dataclass(frozen=True, slots=True)
class Table:
    """What a scene may know of a round, beside the rules' view."""

    names: Sequence[str]
    """By seat, already safe to put in a message."""
    zero: int
    stopped_at: int

    def countdown(self, deadline: int) -> str:
        """When a deadline of the game falls, such as "in 20 seconds". It ticks with no edit."""
        if not self.stopped_at:
            return relative(self.zero + deadline)
        left = max(0, round((self.zero + deadline - self.stopped_at) / 1000))
        return f"in {left} seconds" if left else "now"


class Scene(ABC, Generic[Options, View]):
    rules: Rules[Options, Any, View]
    title: str
    icon: str
    colour: int
    tagline: str
    """One line for the menu."""
    help: str
    """How to play."""
    displays: tuple[Display, ...] = ("picture", "emoji")
    """The default first. With none, the buttons are the board."""

    def instructions(self, options: Options) -> str:
        """One line for the start screen."""
        return self.tagline

    @abstractmethod
    def status(self, view: View, table: Table) -> str:
        """The text over the board, with **Score N**. Its lines are short, and as many in every frame."""

    @abstractmethod
    def controls(self, view: View) -> Sequence[Row]:
        """Buttons whose ids are moves. The same ids, in the same places, in every frame."""

    @abstractmethod
    def picture(self, view: View) -> Image.Image:
        """The board, the same size in every frame. Results and replays use it in any display."""

    @abstractmethod
    def describe(self, view: View) -> str:
        """The picture's alt text."""

    def emoji(self, view: View) -> str:
        """The board in the emoji display."""
        return ""

    def motion(self, view: View) -> Reel:
        """Frames that lead up to the picture, played once."""
        return ()

    def epilogue(self, view: View) -> str:
        """More for the result screen."""
        return ""

    def recipe(self, view: View) -> str:
        """How a friend can play the same deal. It is on the result screen, except a daily challenge's."""
        return ""

    def cover(self) -> Image.Image:
        """From assets/KEY/cover.svg, if there is one."""
        return covers.cover(self.rules.key, self.title, self.colour)

    def default_display(self, options: Options) -> Display:
        return self.displays[0]


AnyScene = Scene[Any, Any]
