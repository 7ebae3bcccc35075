"""Plays a game at random through the host's own phases, with no bot and no database."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.engine import lobbies, phases, timeline
from bot.engine.contract import Refused, Skill
from bot.engine.delivery import Delivery
from bot.engine.rivals import Rivals
from bot.engine.round import Award, Phase, Player, Press, Round
from bot.host import mistakes
from bot.host.mistakes import Mistake
from bot.language import ENGLISH, speaking
from bot.testing.controls import AWKWARD, moves_shown
from bot.ui.rounds.forms import form_for
from bot.ui.scene import AnyScene

BEGINNING = 1_800_000_000_000
LONGEST_NAME = "@*_`" * 8
MOST_IGNORED, MOST_QUIET = 300, 2000
"""Offered moves in a row that change nothing, and moments in a row in which nothing happens."""


class Flaw(AssertionError):
    """A game breaks a promise to the host. Its text says which, and in what round."""


class Trial:
    """One round. The same arguments play the same round again. Rivals take the last seats."""

    def __init__(
        self,
        scene: AnyScene,
        options: Any,
        seats: int,
        display: str,
        seed: int,
        language: str = ENGLISH,
        rival: Skill | None = None,
    ) -> None:
        self.scene, self.rules, self.display, self.seed = scene, scene.rules, display, seed
        self._rng, self._now, self._ignored = Random(seed), BEGINNING, 0
        self._rivals = Rivals()
        people = tuple(Player(seat + 1, LONGEST_NAME) for seat in range(seats))
        weaker = [skill for skill in Skill if rival and skill <= rival]
        skills = weaker[-min(self.rules.most_rivals, seats - 1) :]
        self._answered: set[tuple[int, str]] = set()
        """Each seat and the id of a form that it has filled in."""
        self.round = Round(
            id=2**62,
            game=self.rules.key,
            options=options,
            seed=self._rng.getrandbits(63),
            players=(*people[: seats - len(skills)], *(Player(-skill, "") for skill in skills)),
            guild_id=1,
            delivery=Delivery(display=display, language=language, channel_id=1, message_id=1),
            touched_at=self._now,
            saved_at=self._now,
        )
        """The round at the step that is being played or checked."""
        self.history = [self.round]
        """The round after each thing that happened to it, from the lobby to the result."""
        with self.explained(), speaking(language):
            self._play()

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns whatever goes wrong into a Flaw that says where."""
        try:
            yield
        except Exception as error:
            round = self.round
            variant = self.rules.variant(round.options) or round.options
            where = f"variant {variant!r}, seats {len(round.players)}, display {self.display!r}"
            where += "" if round.delivery.language == ENGLISH else f", language {round.delivery.language!r}"
            where += f", rival {round.rival.skill.name}" if round.rival else ""
            where += f", seed {self.seed}, step {round.step}"
            flaw = Flaw(f"{round.game}: {mistakes.worded(error)} ({where})")
            raise flaw from None if isinstance(error, Mistake) else error

    def _play(self) -> None:
        self.round = lobbies.start(self.rules, self.round, self._press(0))
        if self.rules.outcome(self.round.state):
            raise Mistake("It has an outcome as soon as it is dealt.")
        # In some rounds, a player now and then quits, or lets a deadline pass.
        quitting, stalling = self._rng.choice([0, 0, 0.03]), self._rng.choice([0, 0, 0.03])
        quiet = 0
        while self.round.phase is not Phase.OVER:
            self._think()
            self.history.append(self.round)
            self._wait(stall=self._rng.random() < stalling)
            if self.round.phase is Phase.PLAYING:
                self._act(quit=self._rng.random() < quitting)
            self.round = replace(self.round, touched_at=self._now, saved_at=self._now)
            quiet = quiet + 1 if self.round.step == self.history[-1].step else 0
            if self.round.step >= phases.MOST_STEPS or quiet > MOST_QUIET:
                raise Mistake("It does not end: random play never reaches an outcome.")
        best = {"best": 10**6} if self.rules.ranks_by == "score" else {"wins": 10**6}
        award = replace(Award(rank=10**5, new_record="best" in best, hearts=1), **best)
        self.history.append(replace(self.round, awards=(award,) * len(self.round.players)))

    def _think(self) -> None:
        if not phases.rival_must_think(self.round):
            return
        before = self.round.plans
        with never_refusing("rival"):
            round = self.round = self._rivals.think(self.rules, self.round, self._now)
        for plan in round.plans:
            is_new = plan not in before and plan.move
            if is_new and plan.move not in moves_shown(self.scene, round, plan.seat):
                raise Mistake(f"Its rival's move {plan.move!r} has no button.")

    def _wait(self, stall: bool) -> None:
        rules, round = self.rules, self.round
        deadline = timeline.deadline(rules, round)
        if deadline is not None and self._now - round.zero - deadline > phases.STALL:
            raise Mistake("Its wake_at gives a time that passed long ago, so the host would pause the round.")
        soon = self._now + self._rng.choice([30, 400, 900, 4000])
        with never_refusing("advance"):
            if stall and deadline is not None and not round.plans:
                self._now = max(self._now, round.zero + deadline + phases.TRANSIT)
            else:
                self._now = min(soon, phases.due_at(rules, round) or soon)
            self.round = phases.pass_time(rules, round, self._now - phases.TRANSIT, self._now)

    def _act(self, quit: bool) -> None:
        rules, round, rng = self.rules, self.round, self._rng
        present = [seat for seat in range(len(round.people)) if seat not in round.left]
        awaited = [seat for seat in present if rules.moves(round.state, seat)]
        if not present:
            raise Mistake("It has no outcome when every seat has left.")
        has_a_move = awaited or round.plans or phases.rival_must_think(round)
        if not has_a_move and rules.wake_at(round.state) is None:
            if any(rules.moves(round.state, seat) for seat in round.rival_seats):
                raise Mistake("Its rival waits for ever: only it has a move, and there is no deadline.")
            raise Mistake("It is stuck: nobody has a move, and there is no deadline and no outcome.")
        if quit:
            with never_refusing("leave"):
                self.round = phases.leave(rules, round, self._press(rng.choice(present)))
        elif rng.random() < 0.8:
            self._move(rng.choice(awaited if awaited and rng.random() < 0.6 else present))

    def _move(self, seat: int) -> None:
        """Mostly a move that is offered, and otherwise any button."""
        rules, round, rng = self.rules, self.round, self._rng
        offered, shown = rules.moves(round.state, seat), moves_shown(self.scene, round, seat)
        for move in offered:
            if move not in shown:
                raise Mistake(f"Its move {move!r} has no button.")
        if not shown:
            return
        move = rng.choice(offered if offered and rng.random() < 0.8 else shown)
        for word in move.split(":", 1):
            mistakes.check_move(rules.key, word)
        press = self._press(seat, late=rng.choice([0, 100, 900]))
        try:
            if move in rules.typed_moves:
                self._type(seat, press, move)
            else:
                self.round = phases.play(rules, round, press, move)
        except Refused as refusal:
            if move in offered:
                raise Mistake(f"It offers the move {move!r} to seat {seat}, and then refuses it.") from None
            if not str(refusal):
                raise Mistake(f"It refuses the move {move!r} with no words for the player.") from None
        self._ignored = self._ignored + (move in offered) if self.round.log == round.log else 0
        if self._ignored >= MOST_IGNORED:
            raise Mistake(
                f"It ignores every move: play returned the same state {MOST_IGNORED} times running."
            )

    def _type(self, seat: int, press: Press, move: str) -> None:
        rules, round, rng = self.rules, self.round, self._rng
        form = form_for(self.scene, round, seat, move)
        if (seat, form.id) in self._answered:
            raise Mistake(f"Two forms of {move!r} have one title, so a late answer would count for the next.")
        text = rng.choice(rules.samples(round.state, seat, move) if rng.random() < 0.8 else AWKWARD)
        try:
            self.round = phases.say(rules, round, press, move, text[: form.longest])
        except Refused as refusal:
            if not str(refusal):
                raise Mistake(f"It refuses the text {text!r} with no words for the player.") from None
        if self.round.log != round.log:
            self._answered.add((seat, form.id))

    def _press(self, seat: int, late: int = 0) -> Press:
        player = self.round.players[seat]
        return Press(
            id=1, player=player, at=self._now - late, guild_id=1, channel_id=1, message_id=1, token=""
        )


@contextmanager
def never_refusing(method: str) -> Iterator[None]:
    try:
        yield
    except Refused:
        raise Mistake(f"Its {method} raises Refused, so the round could never end.") from None


def played_at_random(
    scene: AnyScene, options: Any, seats: int, display: str, seed: int, language: str = ENGLISH
) -> list[Round]:
    """A round after each thing that happens to it, from the lobby to the result."""
    return Trial(scene, options, seats, display, seed, language).history
