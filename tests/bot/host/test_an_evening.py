"""Eight friends, a latecomer, a quitter, an absent host and a kill: six rounds in one message."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import aclosing
from random import Random
from types import SimpleNamespace

import pytest

from bot.engine.clock import MINUTE
from bot.engine.round import Phase
from bot.engine.round_store import decode
from bot.store import location, rounds
from bot.testing import labels, round_id
from bot.transport.taps import DOUBLE_TAP
from bot.ui.rounds.figures import as_shown
from cogs.whack.yard import PRIZES
from tests.support.cards.players import casual
from tests.support.installed import COGS
from tests.support.table import control_for

SCENES = {cog.scene.rules.key: cog.scene for cog in COGS if cog.scene}


class Evening:
    def __init__(self, place, db):
        self.place, self.discord, self.db, self.rng = place, place.discord, db, Random(0)
        self.tapped, self.hands, self.figures = defaultdict(float), {}, defaultdict(set)
        self.message = None

    async def round(self):
        stored = await rounds.get(self.db, round_id(self.message))
        return decode(SCENES[stored.game].rules, stored.body)

    async def press(self, user, control, values=None, on=None):
        """Never so soon that it is taken for a double tap. The button may have gone by then."""
        await asyncio.sleep(self.tapped[user] + DOUBLE_TAP / 1000 - time.monotonic())
        pressed = SimpleNamespace(modal=None, followups=[], message=None)
        if ":" not in control or (on or self.message).accepts(control):
            pressed = await self.discord.press(user, on or self.message, control, values)
        self.tapped[user] = time.monotonic()
        return pressed

    async def move(self, round, seat):
        rules, user = SCENES[round.game].rules, self.discord.users[round.players[seat].id]
        moves, on = rules.moves(round.state, seat), self.message
        if round.game == "cards":
            moves, on = [casual(rules.visible_to(round.state, seat), self.rng)], await self.hand(round, user)
        elif round.game == "whack":
            moves = [move for move in moves if round.state.visible().holes[int(move)] in PRIZES]
        offered = [(move, control) for move in moves if (control := control_for(on, move))]
        if not offered:
            return
        move, control = self.rng.choice(offered)
        if (form := await self.press(user, *control, on=on)).modal:
            text = self.rng.choice(rules.samples(round.state, seat, move))
            await self.discord.submit(form, {"text": text})

    async def hand(self, round, user):
        if (round.id, user) not in self.hands:
            opened = await self.press(user, "Hand")
            self.hands[round.id, user] = opened.followups[0] if opened.followups else opened.message
        return self.hands[round.id, user]

    async def play(self, until=lambda round: round.decided):
        while not until(round := await self.round()):
            seats = [seat for seat in range(len(round.people)) if seat not in round.left]
            awaited = [seat for seat in seats if SCENES[round.game].rules.moves(round.state, seat)]
            await asyncio.gather(asyncio.sleep(0.05), *(self.move(round, seat) for seat in awaited))
        if round.decided:
            await self.discord.until(lambda: "Play again" in labels(self.message), 30)
            for player in as_shown(SCENES[round.game], round):
                self.figures[player.name].add(player.figure)

    async def go_on(self, user, game):
        await self.press(user, "Another game", [game])
        await self.press(user, "Start")


@pytest.mark.slow
async def test_six_rounds_of_four_games_in_one_message(process):
    discord, (ana, ben, cam) = process.discord, (process.ana, process.ben, process.cam)
    *others, quitter, latecomer = map(discord.add_user, ("Dee", "Eli", "Flo", "Gus", "Hal"))
    await process.launch()
    async with aclosing(await location.connect(process.database, upgrade=False)) as db, asyncio.timeout(900):
        evening = Evening(process, db)
        message = evening.message = await process.start("cake", ana, quitter, ben, cam, *others)
        await evening.play()

        await evening.press(ben, "Another game", ["cards"])
        await evening.press(latecomer, "Join")
        await evening.press(ben, "Start")
        assert len((await evening.round()).people) == 8
        await evening.play(until=lambda round: round.step > 12 or round.decided)
        await process.kill()
        await process.launch()
        await discord.until(lambda: "Resume" in labels(message), 30)
        await evening.press(cam, "Resume")
        evening.hands.clear()
        await evening.play()

        await evening.press(ana, "Another game", ["word"])
        discord.now = lambda earlier=discord.now: earlier() + MINUTE  # Ana has wandered off.
        await evening.press(cam, "Start")
        assert (await evening.round()).phase is Phase.PLAYING
        await evening.play()

        await evening.go_on(latecomer, "cake")
        await evening.play(until=lambda round: round.step > 3)
        await evening.press(quitter, "Exit")
        await evening.play()

        await evening.press(cam, "Play again")
        await evening.press(cam, "Start")
        await evening.play()

        await evening.go_on(ben, "whack")
        await evening.play()

        names = [player.name for player in (await evening.round()).people]
        games = await db.rows("SELECT DISTINCT round_id, game FROM results ORDER BY round_id")
        wins = await db.rows("SELECT user_id, SUM(won) FROM results GROUP BY user_id HAVING SUM(won) > 0")
    recount = Counter({discord.users[user_id].name: won for user_id, won in wins})
    assert [game for _, game in games] == ["cake", "cards", "word", "cake", "cake", "whack"]
    assert sorted(names) == ["Ana", "Ben", "Cam", "Dee", "Eli", "Flo", "Hal"]
    assert [each for each in process.channel.messages if not each.private_to] == [message]
    listed = message.text.partition("🏆 Wins in 6 rounds: ")[2].splitlines()[0]
    shown = [line.strip("*").split("\u00a0") for line in listed.split(" · ") if line != "…"]
    assert [int(won) for _, won in shown] == sorted(recount.values(), reverse=True)[: len(shown)]
    assert all(recount[name] == int(won) for name, won in shown)
    assert listed.startswith(f"**{shown[0][0]}")
    assert {len(figures) for figures in evening.figures.values()} == {1}, "Everybody keeps their figure"
    assert len(set.union(*evening.figures.values())) == 8
    assert not [fault for fault in discord.faults if "429" in fault]
    assert "Traceback" not in process.log
