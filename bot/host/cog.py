"""What a folder under cogs/ offers the host, and what its handlers are given."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple, Protocol

from discord import app_commands

from bot.economy.events import Event, Listener
from bot.economy.records import Batch
from bot.engine.clock import Clock
from bot.engine.contract import Refused
from bot.engine.round import Press, Round
from bot.engine.runner import Runner
from bot.engine.scheduler import Scheduler
from bot.host import permissions
from bot.host.blocks import Blocks
from bot.host.quiet import Cause, Quiet
from bot.host.sound.sittings import Sound
from bot.language import ENGLISH, first_known, listed, tr
from bot.store import servers
from bot.store.database import Database, Sql
from bot.store.shards import Shards
from bot.transport.api import Sent
from bot.transport.hands import Hands
from bot.transport.letters import Draft, Letter, Receipt
from bot.transport.roles import Roles
from bot.ui.extras import Extras, OriginKind
from bot.ui.scene import AnyScene
from bot.ui.screen import Answer, Button, Part, Screen, Section


class Ask(Press, frozen=True):
    """A command, a press or a filled-in form."""

    host: "Host"
    on_private_message: bool = False
    values: tuple[str, ...] = ()
    """What was chosen in a select, or typed in a form."""
    memo: tuple[str, ...] = ()
    """The state in the message's `memo` button, as the presser saw it."""
    parent_channel_id: int = 0
    """Zero unless this is a thread."""
    can_manage: bool = False
    """Whether they have Manage Server here."""
    on_notice: bool = False
    """Whether the pressed message is a Notice, and so can be updated to one."""
    in_bot_dm: bool = False
    """Whether this is the bot's own DM, which nobody else can see."""
    language: str = ENGLISH
    """The language of the person's app. A handler runs in it, which suits a private reply."""
    message_language: str = ENGLISH
    """The language for an Update. A shared message keeps the one that it began in."""
    event: dict[str, Any] = {}
    """The raw interaction. The host reads permissions from it on demand, so a move costs nothing extra."""

    @property
    def value(self) -> str:
        return self.values[0] if self.values else ""

    @property
    def message_token(self) -> str:
        """A token that still edits the pressed message after a follow-up."""
        return f"{self.token}/messages/@original"

    @property
    def cause(self) -> Cause:
        where = self.guild_id, self.channel_id, self.parent_channel_id
        return Cause(self.id, self.player.id, *where, self.at, self.in_bot_dm)

    async def need_public(self) -> None:
        """For an answer that is useless in private. If it cannot be public, refuses with where or when.

        Call it before changing anything, and outside a transaction.
        """
        if why := await self.host.quiet.claim(self.cause):
            raise Refused(why)

    def lacks(self, channel_id: int = 0) -> permissions.Permission:
        """The permissions that the bot lacks here, or in a chosen channel. Empty if they are unknown."""
        return permissions.missing(self.event, 0 if channel_id == self.channel_id else channel_id)

    def why_not_post(self, channel_id: int = 0) -> str:
        """Names the permissions that the bot needs to post there by itself. Empty if it has them."""
        names = [f"**{name}**" for bit, name in permissions.TO_POST.items() if bit in self.lacks(channel_id)]
        if not names:
            return ""
        return tr(
            "I can't post in {channel} without {permissions}. Change my permissions there, and try again.",
            channel=f"<#{channel_id or self.channel_id}>",
            permissions=listed(names),
        )

    async def shared_language(self) -> str:
        """The language for a new shared message: the server's choice, or else the person's own."""
        chosen = await servers.language(self.host.db, self.guild_id) if self.guild_id else None
        return first_known(chosen, self.language)


Handler = Callable[..., Awaitable[Answer]]
"""Takes an Ask, then a command's options or the rest of a button's id. It never calls Discord."""


class Leaderboard(NamedTuple):
    name: str
    """The name that its scores are stored under."""
    title: str
    icon: str
    unit: str = ""
    """What the score counts, such as "day". With none it is points, and time breaks ties."""
    only_today: bool = False


class Companion(NamedTuple):
    """A player's pet, for screens that are not its own."""

    summary: str
    species: str
    stage: str
    mood: str
    hat: str | None
    alt: str = ""
    """The alt text of its portrait."""
    form: str = ""


class LetterKind(NamedTuple):
    write: Callable[["Host", Letter], Awaitable[Draft]]
    settle: Callable[[Sql, Receipt], Awaitable[None]] | None = None
    """Runs once, in the transaction that takes the letter out of the outbox."""


class Post(NamedTuple):
    """A server's morning post, or Monday's."""

    guild_id: int
    day: int | None
    """This morning's date. None where the server has posts on Mondays only."""
    week: int | None
    """The week that has just ended, in the first post after it."""
    since: int = 0
    """When the previous post was written, or posts were switched on. Anything later is still news."""


class PostPart(NamedTuple):
    content: Sequence[Part | None] = ()
    buttons: Sequence[Button] = ()
    headline: str = ""
    """For big news, which leads the post."""
    to_be_continued: bool = False
    """The next post should go out even if nobody plays, because this part will have more news."""


class SetupTopic(NamedTuple):
    """A line, a button and a screen in `/arcade-admin setup`. Only managers reach its functions."""

    name: str
    """The button `admin:topic:NAME` shows its screen."""
    icon: str
    title: str
    summary: Callable[[Ask], Awaitable[str]] | None
    """How it is set now, in a few words."""
    screen: Callable[[Ask], Awaitable[list[Part]]]
    """Setup adds the heading and the Back button."""
    controls: Mapping[str, Handler] = {}
    """By the second word of an id such as `admin:WORD`. If one returns None, the screen is redrawn."""
    order: int = 100


@dataclass(frozen=True, kw_only=True)
class Cog:
    name: str = ""
    """By default, that of its folder or entry point. Its migrations are recorded under it."""
    scene: AnyScene | None = None
    commands: Sequence[app_commands.Command[Any, ..., Any] | app_commands.Group] = ()
    routes: Mapping[str, Handler] = field(default_factory=dict)
    """By the first word of a button's id. Old messages keep their ids, so a route is never removed."""
    quick: Sequence[str] = ()
    """Id patterns, with `*`, for buttons that are meant to be tapped repeatedly.

    On any other button, the host drops the second tap of a double tap.
    """
    jobs: Mapping[str, Callable[["Host"], Awaitable[int | None]]] = field(default_factory=dict)
    """For the scheduler: each does what is due, and returns when more will be."""
    menu_line: Callable[[Ask], Awaitable[Section | None]] | None = None
    """Its line in the menu: what is worth doing now, and a button that does it."""
    waiting: Callable[[Ask], Awaitable[Section | None]] | None = None
    """What is waiting for this person, if anything. The menu shows it first, in place of its banner."""
    leaderboards: Sequence[Leaderboard] = ()
    """Its leaderboards, beyond those that a game gets for its variants."""
    companion: Callable[["Host", int], Awaitable[Companion | None]] | None = None
    listeners: Mapping[type[Event], Listener] = field(default_factory=dict)
    """Each runs inside the transaction that caused its event."""
    remarks: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    """By the code of a listener's Remark: turns its value into a line of the result screen."""
    reasons: Callable[[], Mapping[str, str]] = dict
    """Gives the words for each reason that it writes in the ledger. Any other reason shows as it is."""
    origins: Mapping[str, OriginKind] = field(default_factory=dict)
    """By `Origin.kind`: the rounds that it asks for."""
    cards: Mapping[str, Callable[["Host", int], Awaitable[Screen]]] = field(default_factory=dict)
    """By `Card.kind`: draws the card with that number, as it stands."""
    letters: Mapping[str, LetterKind] = field(default_factory=dict)
    """By `Letter.kind`: what it sends through the outbox."""
    post_part: Callable[["Host", Post], Awaitable[PostPart | None]] | None = None
    setup_topics: Sequence[SetupTopic] = ()
    result_button: Callable[[AnyScene, Round], Button | None] | None = None
    """Its button on the result of any round that has no origin. Only one cog's button fits a phone."""
    profile_scores: Callable[[Ask, int], Awaitable[str]] | None = None
    """Its line under a user's scores: for this server, or in a DM, for all of the asker's servers."""
    profile_line: Callable[["Host", int], Awaitable[str]] | None = None
    """Its line in a user's profile."""
    export: Callable[["Host", int], Awaitable[Mapping[str, object]]] | None = None
    """Whatever it knows of a user that is in no table with a `user_id` column."""
    migrations: Traversable | None = None
    """A folder of `001_name.sql`, `002_…`, which make its own tables."""
    languages: Traversable | None = None
    """For another package: its folder of catalogues, such as `es/pepita.po`."""
    ignores_blocks: bool = False
    """Its commands and buttons serve a blocked member, in private, and may name one, as `/mydata` must."""
    order: int = 100
    """Its place in menus."""


class Host(Protocol):
    """What a cog can use. Only a job may call the methods that make a request, which raise if it fails."""

    db: Database
    shards: Shards
    cogs: Sequence[Cog]
    scenes: dict[str, AnyScene]
    """By their game's key."""
    leaderboards: dict[str, Leaderboard]
    extras: Extras
    runner: Runner
    hands: Hands
    scheduler: Scheduler
    roles: Roles
    blocks: Blocks
    quiet: Quiet
    sound: Sound

    @property
    def clock(self) -> Clock: ...

    async def route(self, ask: Ask, button_id: str) -> Answer:
        """Answers as the button with this id does. It is how one cog reaches another's screens."""

    async def companion(self, user_id: int) -> Companion | None: ...

    async def games_on(self, guild_id: int) -> dict[str, AnyScene]:
        """`scenes`, without those that this server has switched off."""

    def drawings_waiting(self, *, slow: bool) -> int:
        """How many pictures of that kind are in the queue."""

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> int:
        """Returns the message's id. Discord drops a second one with the same nonce, for a few minutes."""

    async def follow_up(self, token: str, screen: Screen) -> None:
        """Sends one more private message, after an interaction's reply has been delivered."""

    async def follow_up_in_public(self, token: str, screen: Screen) -> str:
        """Sends a message to an answered interaction's channel, and returns a token that can edit it."""

    async def erase(self, user_id: int, guild_id: int = 0) -> bool:
        """Erases everything about a person. False if a restore could still undo that; the host retries."""

    def records(self, user_id: int) -> AsyncGenerator[Batch]:
        """A person's rows in every table, and their part in each round, in batches."""

    async def message_of(self, token: str) -> Sent:
        """The message that a `Reply.delivered` token edits."""

    async def member_name(self, guild_id: int, user_id: int) -> str | None:
        """None if they are not in the server."""
