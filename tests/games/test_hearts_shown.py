"""In every game, a win that is shown is paid, or the screen says why not."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from bot.economy import hearts, rewards
from bot.engine import phases, rivals
from bot.engine.contract import Skill
from bot.engine.round import Ended, Phase, Press
from bot.store import ledger
from bot.testing.random_play import Trial
from bot.ui.rounds.screens import screen_of
from bot.ui.screen import Select
from cogs.maze.rules import Options
from tests.support.installed import COGS
from tests.support.maze.walks import MOVES, way_home

SCENES = {cog.scene.rules.key: cog.scene for cog in COGS if cog.scene}
EXPLAINED = re.compile(r"no heart|hearts already|for a heart|A heart takes|earns a heart", re.IGNORECASE)
UNRANKED = Options(width=5, height=5)


class Race(Trial):
    """Random presses never reach a hat, so here the first seat knows the way."""

    def _act(self, quit):
        state = self.round.state
        if self.rules.moves(state, 0) and (way := way_home(state)):
            self.round = phases.play(self.rules, self.round, self._press(0), MOVES[way[0]])
        else:
            super()._act(quit)


def text_of(scene, round):
    parts = screen_of(scene, round).parts
    choices = [choice.description for part in parts if isinstance(part, Select) for choice in part.choices]
    return "\n".join(map(str, [*(part for part in parts if isinstance(part, str)), *choices]))


def everybody_exits(rules, round, now):
    for player in round.people:
        if round.phase is Phase.PLAYING and round.seat_of(player.id) not in round.left:
            round = rivals.ask_to_leave(rules, round, Press(1, player, now, 1, 1, 1, ""))
    return round


def endings(trial, rng):
    """The round as it was played out, and ended in every other way at moments along it."""
    rules, playing = trial.rules, [round for round in trial.history if round.phase is Phase.PLAYING]
    yield trial.round
    for round in (rng.choice(playing), playing[len(playing) * 4 // 5], playing[-1]):
        now = round.saved_at
        yield everybody_exits(rules, round, now)
        yield phases.end(rules, round, Ended.IDLE, now)
        yield phases.call_off(rules, round, now, Ended.MODERATOR)


async def settled(db, rules, round, number, capped):
    """With new people each time, so that a balance is what this round paid."""
    people = (replace(p, id=number * 10 + p.id, name=f"P{p.id}") for p in round.people)
    players = (*people, *round.players[len(round.people) :])
    round = replace(round, id=number, players=players, phase=Phase.OVER)
    async with db.transaction() as tx:
        for player in round.people[:1] * capped:
            for heart in range(hearts.DAILY_CAP):
                await hearts.earn(tx, player.id, 0, f"test:{heart}", "test", round.saved_at)
        return replace(round, awards=await rewards.settle(tx, rules, round, round.saved_at))


@pytest.mark.parametrize(
    ("game", "rival"),
    [
        (key, rival)
        for key in SCENES
        for rival in [None, *Skill]
        if not rival or rivals.has_rival(SCENES[key].rules)
    ],
)
async def test_a_winner_is_paid_or_told_why_not(arcade, game, rival):
    scene, rng, number, winners = SCENES[game], Random(f"{game} {rival}"), 0, 0
    rules, kind = scene.rules, Race if game == "maze" else Trial
    for options in [*rules.variants.values(), *[UNRANKED] * (game == "maze")]:
        fewest = max(rules.fewest_seats, 1 + bool(rival))
        for seats in {fewest, rng.randint(fewest, rules.seats)}:
            for ended in endings(kind(scene, options, seats, "", rng.getrandbits(32), rival=rival), rng):
                number, capped = number + 1, rng.random() < 0.05
                round = await settled(arcade.db, rules, ended, number, capped)
                text, finishes = text_of(scene, round), rules.outcome(round.state).finishes
                for seat, player in enumerate(round.people):
                    paid = await ledger.balance(arcade.db, player.id) - hearts.DAILY_CAP * (
                        capped and not seat
                    )
                    assert paid == round.awards[seat].hearts
                    if finishes[seat].won and not round.void:
                        winners += 1
                        assert "❤️" in text if paid else EXPLAINED.search(text), text
                assert "❤️ +" not in text or any(award.hearts for award in round.awards), text
    assert winners or (rival and game != "maze")  # Random presses seldom beat a rival.


@pytest.mark.parametrize("game", SCENES)
def test_a_start_screen_says_what_a_rival_does_to_hearts(game):
    scene = SCENES[game]
    options = next(iter(scene.rules.variants.values()))
    for rival in Skill if rivals.has_rival(scene.rules) else ():
        text = text_of(scene, Trial(scene, options, 2, "", 1, rival=rival).history[0])
        assert ("no hearts" if rival is Skill.EASY else "only a win earns a heart") in text


@pytest.mark.parametrize("rival", [None, *Skill])
def test_an_unranked_start_screen_promises_no_heart(rival):
    text = text_of(SCENES["maze"], Trial(SCENES["maze"], UNRANKED, 2, "", 1, rival=rival).history[0])
    assert "Pepita" in text or "Fair" in text
    assert text.count("heart") == text.count("no hearts") == 1
