"""Scripted players. Each has one round, and makes moves that change its board without ending it."""

import asyncio
import json
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from itertools import cycle, product
from random import Random
from typing import ClassVar, NamedTuple

from benchmarks.speed.rig import EMOJI, FLOOR, PEPITA, TWENTY48, Program, Rig
from bot.engine.clock import DAY
from bot.paint import animals
from bot.playground import Interaction, Message
from bot.playground.protocol import Callback, walk
from bot.transport.taps import DOUBLE_TAP
from bot.ui.screen import Style
from cogs.four import rules as four
from cogs.marujito import grid as patio
from cogs.marujito import sky
from cogs.maze import generator, notation
from cogs.maze.field import DIRECTIONS, Field
from cogs.maze.rules import Options
from cogs.pet.life.state import PRIME
from cogs.whack.scene import PIGGY
from tests.support.pet.owners import zone_where_it_is


class Player:
    command = "play"
    message: Message

    def __init__(self, rig: Rig, **options: object) -> None:
        self.rig, self.options = rig, options
        number, self.user, self.channel = rig.newcomer()
        self.rng = Random(f"{number} {options}")

    async def open(self) -> None:
        self.message = await self.rig.command(self.user, self.command, where=self.channel, **self.options)

    async def start(self) -> None:
        """Whatever comes between the command and the first move."""

    def move(self) -> str:
        """The control to press next."""
        return self.rng.choice(self.message.buttons).custom_id

    async def finish(self) -> None:
        """Ends the round, so that its timers are not charged to later presses."""

    def control(self, name: str) -> str:
        """The id that ends so, in any language. Empty if the message has no such button."""
        return next((b.custom_id for b in self.message.buttons if b.custom_id.endswith(f":{name}")), "")

    async def press(self, control: str) -> Interaction:
        return await self.rig.discord.press(self.user, self.message, control)


class Gamer(Player):
    """Plays one of Pepita's games."""

    async def start(self) -> None:
        await self.press(self.control("start"))
        await self.rig.discord.until(lambda: not self.control("start"), 30)

    async def finish(self) -> None:
        if not self.control("replay"):
            await self.press(self.control("exit"))
            # With no score, Exit leads to the menu.
            await self.rig.discord.until(lambda: self.control("replay") or not self.control("exit"), 30)

    async def replay(self) -> bytes:
        """Empty if it is refused."""
        press = await self.press(self.control("replay"))
        if press.callback is None:
            return b""

        def answer() -> Message | None:
            sent = press.followups[0] if press.followups else press.message
            return sent if sent is not self.message and not sent.loading else None

        await self.rig.discord.until(answer, 60)
        return b"".join(answer().files.values())

    def button(self, move: object) -> str:
        return self.control(f"move:{move}")


class Walker(Gamer):
    """Brings a field of the usual size from the game's own generator, and tours all of it but the hat."""

    command = "maze"

    def __init__(self, rig: Rig, **options: object) -> None:
        super().__init__(rig, **options)
        usual, tour = Options(), []
        while len(tour) < 50:
            field, [start] = generator.generate(usual.width, usual.height, usual.holes, 1, self.rng)
            tour = list(_tour(field, start, {start, field.hat, *field.holes}))
        self.options["field"], self._steps = notation.write(field, start), cycle(tour)

    def move(self) -> str:
        return self.button(next(self._steps))

    async def finish(self) -> None:
        """Walks into a hole or off the edge, since leaving with no score gives no result to replay."""
        while up := self.button("up"):
            if (await self.press(up)).callback != Callback.UPDATE:  # It has fallen.
                break
        await self.rig.discord.until(lambda: self.control("replay"), 30)


def _tour(field: Field, tile: int, closed: set[int]) -> Iterator[str]:
    """Ends where it began, and no two of its frames are alike."""
    for direction in DIRECTIONS:
        ahead = field.step(tile, direction)
        if ahead is not None and ahead not in closed:
            closed.add(ahead)
            yield direction
            yield from _tour(field, ahead, closed)
            yield next(back for back in DIRECTIONS if field.step(ahead, back) == tile)


class Canary(Gamer):
    """Dodges the cat, which is always possible for `sky.FAIR_ROWS` moves."""

    command = "marujito"

    def move(self) -> str:
        lane, cats = self._read_picture() if self.message.files else self._read_emoji()
        ways = {"left": lane - 1, "stay": lane, "right": lane + 1}
        safe = [move for move, to in ways.items() if 0 <= to < sky.LANES and to not in cats]
        return self.button(self.rng.choice(safe))

    def _read_picture(self) -> tuple[int, set[int]]:
        alt = next(
            node["items"][0]["description"] for node in walk(self.message.components) if "items" in node
        )
        lane, landing = re.search(r"carril (\d).*A punto de caer: ([^.]*)", alt).groups()
        return int(lane) - 1, {int(cat) - 1 for cat in re.findall(r"gato en el (\d)", landing)}

    def _read_emoji(self) -> tuple[int, set[int]]:
        rows = EMOJI.in_unicode(self.message.text).replace("\ufe0f", "").splitlines()
        perch = max(number for number, row in enumerate(rows) if patio.BIRDS[0] in row)
        cats = {lane for lane, thing in enumerate(rows[perch - 1]) if thing == patio.THINGS[sky.Kind.CAT]}
        return rows[perch].index(patio.BIRDS[0]), cats


class Whacker(Gamer):
    command = "whack"

    def move(self) -> str:
        return self.button(piggy_in(self.message))


def piggy_in(frame: Message) -> int | None:
    faces = (EMOJI.in_unicode(f"<:{button.emoji}:0>") for button in frame.buttons)
    return next((hole for hole, face in enumerate(faces) if face == PIGGY), None)


class Duellists(Gamer):
    """Two people take turns at Four in a Row, and neither completes a line."""

    command = "four"

    def __init__(self, rig: Rig, display: str) -> None:
        super().__init__(rig)
        self._display = display

    async def start(self) -> None:
        self._pair = self.user, self.rig.newcomer()[1]
        await self.rig.discord.press(self._pair[1], self.message, self.control("join"))
        await super().start()
        if bool(self.message.files) != (self._display == "picture"):
            await self.rig.look()
            await self.press(self.control("display"))
        self._state = four.State(turn=int(f"**{self._pair[1].name}**" in self.message.text))

    def move(self) -> str:
        rules, state = four.Four(), self._state
        self.user = self._pair[state.turn]
        after = {
            move: rules.play(state, state.turn, move, 0, self.rng) for move in rules.moves(state, state.turn)
        }
        move = self.rng.choice([move for move in after if not after[move].ending] or [*after] or four.MOVES)
        self._state = after.get(move, state)
        return self.button(move)


class Matcher(Gamer):
    """Turns cards at random until it has two pairs, and from then on takes care to find no more."""

    command = "match"

    def __init__(self, rig: Rig, **options: object) -> None:
        super().__init__(rig, **options)
        self._faces: dict[str, str] = {}

    def move(self) -> str:
        cards = [button for button in self.message.buttons if ":move:" in button.custom_id]
        self._faces |= {card.custom_id: card.emoji for card in cards if card.emoji}
        down = [card.custom_id for card in cards if not card.emoji]
        up = [card.emoji for card in cards if card.style == Style.BLUE]
        if len(up) == 1 and sum(card.style == Style.GREEN for card in cards) >= 4:
            down = [card for card in down if self._faces.get(card, up[0]) != up[0]] or down
        return self.rng.choice(down) if down else self.message.buttons[0].custom_id  # Play again.


class Guesser(Gamer):
    """Asks for every clue, and moves on to the next word."""

    command, _pressed_at = "word", 0.0

    async def press(self, control: str) -> Interaction:
        """At the table, a press that follows another too soon is dropped as a double tap."""
        await asyncio.sleep(self._pressed_at + DOUBLE_TAP / 1000 - time.monotonic())
        answered = await super().press(control)
        self._pressed_at = time.monotonic()
        return answered

    def move(self) -> str:
        enabled = {button.custom_id for button in self.message.buttons if not button.disabled}
        return self.button("next" if self.button("next") in enabled else "pass")


class Voters(Gamer):
    """A table of eight. After the alibis seven keep changing their votes, and the last never votes."""

    command = "cake"

    async def start(self) -> None:
        discord = self.rig.discord
        self._table = [self.user, *(self.rig.newcomer()[1] for _ in range(7))]
        self._votes = cycle(product((1, 2), range(7)))
        for guest in self._table[1:]:
            await discord.press(guest, self.message, self.control("join"))
        await super().start()
        await self.rig.look()
        while not self.message.accepts(self.move()):
            speaker = next(user for user in self._table if f"**{user.name}**" in self.message.text)
            form = await discord.press(speaker, self.message, self.button("alibi"))
            await discord.submit(form, {"text": str(speaker.id)})
            await discord.until(lambda name=speaker.name: f"**{name}**" not in self.message.text, 30)

    def move(self) -> str:
        return self.button("alibi").replace("alibi", "vote")

    async def press(self, control: str) -> Interaction:
        if not control.endswith(":vote"):
            return await super().press(control)
        ahead, seat = next(self._votes)
        return await self.rig.discord.press(
            self._table[seat], self.message, control, [str((seat + ahead) % 8)]
        )

    async def finish(self) -> None:
        for user in self._table:
            await self.rig.discord.press(user, self.message, self.control("exit"))


class CardPlayer(Gamer):
    command = "cards"

    def move(self) -> str:
        return self.rng.choice(open_moves(self.message))[0]


def open_moves(message: Message) -> list[tuple[str, list[str] | None]]:
    """The id and values of each card that can be played, or with none, of whatever else can be done."""
    found = [
        (node["custom_id"], [node["options"][0]["value"]] if "options" in node else None)
        for node in walk(message.components)
        if re.search(":(move|own):", node.get("custom_id", "")) and not node.get("disabled")
    ]
    return [move for move in found if not move[0].endswith((":draw", ":pass"))] or found


class Owner(Player):
    """Before each press its pet is swapped, in the database, for one that this bot has never drawn."""

    command = "pet adopt"
    _unseen: ClassVar[dict[Rig, Iterator[tuple[str, tuple[int, str], str, str]]]] = {}

    def __init__(self, rig: Rig) -> None:
        super().__init__(rig)
        self.user.locale = "en-US"  # Its buttons are found by their labels.

    async def start(self) -> None:
        morning = zone_where_it_is(9, int(self.rig.discord.now()))
        await self.rig.command(self.user, "pet timezone", where=self.channel, zone=morning)
        await self.press("Hatch")
        await self.rig.discord.until(lambda: "An egg" not in self.message.text, 30)
        await self.rig.look()
        await self.press("Feed")

    def move(self) -> str:
        species, (age, form), hat, room = next(self._unseen.setdefault(self.rig, _every_pet()))
        pet = {"species": species, "age": age, "lived": age * DAY, "form": form}
        look = f"{form}-prime" if age >= PRIME else form  # Its growing up is old news.
        with closing(sqlite3.connect(self.rig.database)) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("UPDATE players SET hat = ?, room = ? WHERE user_id = ?", (hat, room, self.user.id))
            db.execute(
                "UPDATE pets SET body = json_patch(body, ?) WHERE user_id = ?",
                (json.dumps({"pet": pet, "look_told": look}), self.user.id),
            )
        return self.rng.choice(("Feed", "Play", "Clean"))


def _every_pet() -> Iterator[tuple[str, tuple[int, str], str, str]]:
    """Each species, build, hat and room together once, shuffled: more than a full run presses."""
    builds = [(0, ""), (4, ""), *product((9, 17, 25), animals.FORMS)]
    pets = list(product(animals.SPECIES, builds, animals.HATS, ("cottage", "garden", "beach", "space")))
    Random(0).shuffle(pets)
    yield from cycle(pets)


class Subject(NamedTuple):
    """Something to measure."""

    name: str
    player: Callable[[Rig], Player]
    program: Program = PEPITA
    one_move: bool = False
    """Whether each press needs a new round, since the rivals would move before the next."""


BARE = Subject("Bare discord.py (the floor)", Player, FLOOR)
RIVAL = Subject("discord-games 2048, picture", Player, TWENTY48)
MAZE_PICTURE = Subject("Maze, picture", partial(Walker, display="picture"))
MAZE_EMOJI = Subject("Maze, emoji", partial(Walker, display="emoji"))
MARUJITO_PICTURE = Subject("Marujito, picture", partial(Canary, pace="relaxed", display="picture"))
MARUJITO_EMOJI = Subject("Marujito, emoji", partial(Canary, pace="relaxed", display="emoji"))
WHACK = Subject("Whack, emoji buttons", Whacker)
FOUR_PICTURE = Subject("Four in a Row, picture", partial(Duellists, display="picture"))
FOUR_EMOJI = Subject("Four in a Row, emoji", partial(Duellists, display="emoji"))
MATCH_PICTURE = Subject("Match, picture", partial(Matcher, display="picture"))
MATCH_EMOJI = Subject("Match, emoji", partial(Matcher, display="emoji"))
WORD = Subject("Word, picture", Guesser)
CAKE = Subject("Cake, picture, eight players", Voters)
CARDS_PICTURE = Subject("Last Card alone, picture", partial(CardPlayer, display="picture"), one_move=True)
CARDS_EMOJI = Subject("Last Card alone, emoji", partial(CardPlayer, display="emoji"), one_move=True)
PET = Subject("Pet, picture, never seen before", Owner)

OURS = (
    MAZE_PICTURE,
    MAZE_EMOJI,
    MARUJITO_PICTURE,
    MARUJITO_EMOJI,
    WHACK,
    FOUR_PICTURE,
    FOUR_EMOJI,
    MATCH_PICTURE,
    MATCH_EMOJI,
    WORD,
    CAKE,
    CARDS_PICTURE,
    CARDS_EMOJI,
    PET,
)
RIVALS = (RIVAL,) if find_spec("discord_games") else ()
