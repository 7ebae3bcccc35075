"""Plays Who Ate the Cake? through the real bot, knowing only what the screens say."""

import re
from dataclasses import dataclass

from cogs.cake.themes import THEMES, names
from tests.support.table import type_in

VOTE, GUESS = "Vote: who ate the cake?", "Thief, name the secret"


@dataclass
class Party:
    place: object
    message: object
    players: list
    """By seat."""
    thief: object
    thing: str

    @property
    def innocents(self):
        return [player for player in self.players if player is not self.thief]

    @property
    def speaker(self):
        found = re.search(r"\*\*(\w+)\*\*, your alibi", self.message.text)
        return found and next(player for player in self.players if player.name == found[1])

    async def alibi(self, word=""):
        speaker = self.speaker
        return await type_in(self.place, speaker, self.message, "Alibi", word or f"{speaker.name}ish")

    async def alibis(self):
        while self.speaker:
            await self.alibi()

    async def vote(self, voter, suspect):
        return await self.place.press(voter, self.message, VOTE, [str(self.players.index(suspect))])

    async def catch(self):
        await self.vote(self.thief, self.innocents[0])
        for player in self.innocents:
            await self.vote(player, self.thief)

    async def guess(self, *, right, by=None):
        [at] = [things.index(self.thing) for things in map(names, range(len(THEMES))) if self.thing in things]
        return await self.place.press(
            by or self.thief, self.message, GUESS, [str(at if right else int(not at))]
        )


async def party(place, players=None, where=None):
    players = players or [place.ana, place.ben, place.cam]
    message = await place.start("cake", *players, where=where)
    peeks = [(await place.press(player, message, "Peek")).text for player in players]
    [thief] = [player for player, peek in zip(players, peeks, strict=True) if "You ate" in peek]
    [thing] = set(re.findall(r"The secret: \*\*(.+)\*\*", "\n".join(peeks)))
    return Party(place, message, players, thief, thing)
