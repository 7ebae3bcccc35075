"""What a message shows, as plain data, and the ways to answer with one."""

from collections.abc import Awaitable, Callable, Container, Sequence
from dataclasses import dataclass
from enum import IntEnum

from msgspec import Struct

from bot import language
from bot.ui.emoji_art import Art

PEPITA_GOLD = 0xFFD35C
MEMO = "memo"
MOST_CHOICES = 25
"""In a select, or an autocomplete."""


class Style(IntEnum):
    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Button(Struct, frozen=True):  # A frame makes dozens, and a Struct is several times quicker.
    id: str
    """`route:argument:…`. A button keeps its id from frame to frame, or Discord fails slow presses."""
    label: str = ""
    emoji: str = ""
    style: Style = Style.GREY
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    label: str
    emoji: str = ""
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    placeholder: str
    choices: Sequence[Choice]
    most: int = 1
    """How many can be chosen at once. At least one always is."""


@dataclass(frozen=True, slots=True)
class ChannelPicker:
    id: str
    placeholder: str
    chosen: Sequence[int]
    most: int
    kinds: Sequence[int]
    """Discord's channel types."""


@dataclass(frozen=True, slots=True)
class Picture:
    alt: str
    draw: Callable[[], bytes]
    """Called off the event loop, and only for a frame that is really sent."""
    slow: bool = False
    """Slow ones have a queue of their own, so that no frame of a game waits for them."""


@dataclass(frozen=True, slots=True)
class Download:
    name: str
    content: bytes


@dataclass(frozen=True, slots=True)
class Section:
    text: str
    beside: Button | Picture


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Row = list[Button]
Part = str | Row | Select | ChannelPicker | Picture | Download | Section | Divider


class Screen:
    """Parts from top to bottom: a string is text, a list of buttons is a row. Empty ones are left out."""

    __slots__ = ("art", "brisk", "colour", "language", "may_cover_notice", "parts")

    def __init__(self, *parts: Part | None, colour: int = PEPITA_GOLD, art: Art | None = None) -> None:
        self.parts = [part for part in parts if part]
        self.colour, self.art = colour, art
        self.brisk = False
        self.may_cover_notice = False
        """For an edit that no press asked for, of a message that may still be a Notice."""
        self.language = language.current()


class Notice(Screen):
    """A classic message, for what must be readable on a lock screen, where a Screen shows nothing.

    Its text comes first, then its picture, then up to five rows. It can be updated to a Screen or to another
    Notice, but a Screen can never be updated to a Notice: see `Ask.on_notice`.
    """

    __slots__ = ("pings",)

    def __init__(self, *parts: Part | None, ping: int | Sequence[int] | None = None) -> None:
        """`ping` is the user, or the users, whom a mention in the text may notify."""
        super().__init__(*parts)
        self.pings = [ping] if ping and isinstance(ping, int) else list(ping or ())

    def spare(self, user_ids: Container[int]) -> None:
        """Drops the pings for these users."""
        self.pings = [user_id for user_id in self.pings if user_id not in user_ids]


@dataclass(frozen=True, slots=True)
class Reply:
    """Answers with a new message."""

    screen: Screen
    private: bool = False
    delivered: Callable[[str, int], Awaitable[Screen | None]] | None = None
    """Called once it is shown, with a token that can edit it, and its id if that is known.

    A screen that it returns takes the message's place.
    """
    after: "Update | None" = None
    """A change to the pressed message, which is made first."""


@dataclass(frozen=True, slots=True)
class Note(Reply):
    text: str = ""


@dataclass(frozen=True, slots=True)
class Update:
    """Answers by changing the message that was pressed."""

    screen: Screen


@dataclass(frozen=True, slots=True)
class Form:
    """Answers with a modal of one text field. Its id is routed like a button's."""

    id: str
    title: str
    label: str
    longest: int
    value: str = ""
    text: str = ""
    """Shown above the field."""


Answer = Reply | Update | Form | None
"""None acknowledges a press silently."""


def memo(label: str, *state: object) -> Button:
    """A disabled button that holds a screen's state, returned as `Ask.memo`, so other ids never change."""
    return Button(":".join(map(str, (MEMO, *state))), label, disabled=True)


def note(text: str, *buttons: Button) -> Reply:
    """A short private reply. Somebody who keeps pressing a quick button gets it only once."""
    return Note(Screen(text, list(buttons)), private=True, text=str(text))
