"""A game's scripted player, at the buttons of the real bot."""

import heapq
from collections.abc import Callable
from functools import partial
from importlib import import_module
from itertools import count
from random import Random

from bot.engine import phases
from bot.playground import Message, User
from bot.testing import Arcade

LAG = 400


class Sitting:
    """To the player it is a `Bout` of tests/support/rivalry.py. Time passes only by the arcade's skips."""

    def __init__(self, arcade: Arcade, user: User, message: Message) -> None:
        self.arcade, self.user, self.message = arcade, user, message
        self.unanswered: set[int] = set()
        self._events: list[tuple[int, int, Callable[[], object]]] = []
        self._order, self._began = count(), arcade.clock.now()
        self._arrived = ""

    @property
    def now(self) -> int:
        return self.arcade.clock.now() - self._began

    def after(self, ms: int, event: Callable[..., object], *arguments: object) -> None:
        heapq.heappush(self._events, (self.now + ms, next(self._order), partial(event, *arguments)))

    def tap(self, move: str, seat: int = 0) -> bool:
        if self.unanswered:
            return False
        self.unanswered.add(seat)
        self.after(LAG // 2, setattr, self, "_arrived", move)
        return True

    async def play_out(self, level: str, rng: Random) -> None:
        round, shown = await self.arcade.round(self.message), None
        rules = self.arcade.host.scenes[round.game].rules
        screen = import_module(f"tests.support.{round.game}.players").sit(self, level, rng)
        while not round.decided:
            if move := self._arrived:
                self._arrived, shown = "", None
                self.after(LAG // 2, self.unanswered.clear)
                await self.arcade.press(self.user, self.message, f"round:{round.game}:{round.id}:move:{move}")
            elif (view := rules.visible(round.state)) != shown:
                self.after(LAG // 2, screen, shown := view)
            elif self._events and self._events[0][0] <= self.now:
                heapq.heappop(self._events)[2]()
                continue
            else:
                due = max(self.now + 1, (phases.due_at(rules, round) or 0) - self._began)
                await self._wait(min([due, *(at for at, _, _ in self._events[:1])]) - self.now)
            round = await self.arcade.round(self.message)
        await self.arcade.result(self.message)

    async def _wait(self, ms: int) -> None:
        """Cheaper than the arcade's skip, which first tells the database that the bot will be up."""
        host = self.arcade.host
        await host.scheduler.skip(ms, host.writer.catch_up)
        host.writer.hurry()
        await self.arcade.settle()
