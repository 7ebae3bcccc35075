"""What all tabs share: the server, its players, the clock, and who may see and use what."""

import asyncio
import unicodedata
from collections.abc import Awaitable, Callable, Iterator, Sequence

from bot.playground.locales import localised
from bot.playground.model import ATTACH_FILES, VIEW_CHANNEL, Channel, Message, User
from bot.playground.protocol import Json, leaves
from bot.playground.standin import StandIn

PLAYERS = ("Ana", "Ben", "Cam", "Dee")
CHANNELS = {"arcade": 0, "lounge": 0, "no-pictures": ATTACH_FILES, "hidden-from-bot": VIEW_CHANNEL}
"""Each with what the bot is denied there."""
VOICE_CHANNEL = "Living room"
MOST_PLAYERS = 24
LONGEST_NAME = 32
HISTORY = 100  # Messages of each channel that a new tab is given.
_IN_SERVERS, _IN_DMS = 0, 1

Skip = Callable[[int], Awaitable[object]]
KeepGuests = Callable[[list[str]], Awaitable[object]]


class Session:
    """Fills an empty stand-in with a server and players; a test may have put its own there."""

    def __init__(self, discord: StandIn, skip: Skip, guests: Sequence[str], keep: KeepGuests | None) -> None:
        self.discord = discord
        self.on_dismiss: set[Callable[[str], None]] = set()
        self._dismissed: set[int] = set()
        self._skip = skip
        self._guests, self._keep = list(guests), keep
        self._skipping = asyncio.Lock()
        if not discord.users:
            for name in (*PLAYERS, *guests):
                discord.add_user(name, admin=name == PLAYERS[0])
        if not discord.servers:
            server = discord.add_server("Playground")
            for name, denied in CHANNELS.items():
                discord.add_channel(server, name, denied)
            discord.add_channel(server, VOICE_CHANNEL, voice=True)
        self.server = next(iter(discord.servers.values()))

    async def skip(self, seconds: int) -> None:
        async with self._skipping:
            await self._skip(seconds)

    async def player(self, name: str) -> User:
        """The player with this name, who joins if new. No name means the first player."""
        name, players = name.strip(), list(self.discord.users.values())
        for player in players:
            if name.casefold() in ("", player.name.casefold()):
                return player
        if len(name) > LONGEST_NAME:
            raise ValueError(f"A name can be at most {LONGEST_NAME} characters long.")
        kinds = {unicodedata.category(letter) for letter in name}
        if "Cc" in kinds or all(kind[0] in "CMZ" for kind in kinds):
            raise ValueError("A name must be visible, and on one line.")
        if len(players) >= MOST_PLAYERS:
            raise ValueError(f"The playground is full: it has room for {MOST_PLAYERS} players.")
        guest = self.discord.add_user(name)
        self._guests.append(name)
        if self._keep:
            await self._keep(self._guests)
        return guest

    def channels(self, player: User) -> list[Channel]:
        return [*(each for each in self.server.channels if not each.is_voice), self.discord.dm(player)]

    def voice_channels(self) -> dict[str, Channel]:
        return {str(each.id): each for each in self.server.channels if each.is_voice}

    def move_to_voice(self, player: User, channel_id: str) -> None:
        """With no id, they leave."""
        if not channel_id:
            self.discord.voice.leave(player, self.server)
        elif channel := self.voice_channels().get(channel_id):
            self.discord.voice.join(player, channel)
        else:
            raise ValueError("There is no such voice channel.")

    def message(self, number: str) -> Message | None:
        is_id = number.isdecimal() and len(number) <= 20
        return self.discord.messages.get(int(number)) if is_id else None

    def shows(self, player: User, message: Message) -> bool:
        here = message.channel.server is self.server or message.channel.recipient is player
        return here and message.private_to in (None, player) and message.id not in self._dismissed

    def dismiss(self, message: Message) -> None:
        """As on Discord, the bot is not told, and can still edit the message."""
        self._dismissed.add(message.id)
        for listener in self.on_dismiss:
            listener(str(message.id))

    def history(self, player: User) -> Iterator[Message]:
        for channel in self.channels(player):
            yield from [message for message in channel.messages if self.shows(player, message)][-HISTORY:]

    def commands(self, player: User, *, in_dm: bool) -> list[Json]:
        """What Discord's picker would offer, in their language, with each subcommand under its full name."""
        return [
            leaf
            for command in self.discord.commands
            if command["type"] == 1 and _allowed(command, player, in_dm)
            for leaf in leaves(localised(command, player.locale), command["name"])
        ]


def _allowed(command: Json, player: User, in_dm: bool) -> bool:
    if (_IN_DMS if in_dm else _IN_SERVERS) not in (command["contexts"] or (_IN_SERVERS, _IN_DMS)):
        return False
    if in_dm:
        return bool(command["dm_permission"])
    if player.admin or command["default_member_permissions"] is None:
        return True
    needed = int(command["default_member_permissions"])
    return needed != 0 and needed & int(player.permissions) == needed
