"""A shared round belongs to all its players, and counts only for those who played it."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from bot.engine import lobbies, phases
from bot.engine.clock import MINUTE, day_of
from bot.engine.contract import Finish, Outcome, Rules
from bot.engine.round import Phase, Player, Press, Round
from bot.testing import labels, round_id
from tests.support import dailies
from tests.support.match.deals import solution
from tests.support.maze.walks import way_home, win

pytestmark = pytest.mark.usefixtures("stopped_clock")


async def race(arcade, *stepping):
    """Ana, Ben and Cam race. These take a step, and then Ana wins."""
    message = await arcade.start("maze", arcade.ana, arcade.ben, arcade.cam)
    for racer in stepping:
        round = await arcade.round(message)
        await arcade.press(racer, message, way_home(round.state, round.seat_of(racer.id))[0])
    return await win(arcade, arcade.ana, message)


async def test_the_result_names_its_winner_and_outlasts_an_exit(arcade):
    message = await race(arcade, arcade.ben)
    assert message.text.startswith("## 🎩 Ana wins!")
    assert "Server rank #1" in message.text
    result = message.text
    for player in (arcade.ben, arcade.ana):
        menu = await arcade.press(player, message, "Exit")
        assert (menu.private_to, message.text) == (player, result)
    assert (await arcade.press(arcade.ben, message, "Replay")).files
    assert (await arcade.press(arcade.ana, menu, f"play:maze:{arcade.ana.id}")).private_to is None


async def test_play_again_seats_only_those_who_played(arcade):
    message = await race(arcade, arcade.ben)
    assert "No move made" in message.text
    await arcade.press(arcade.ana, message, "Play again")
    assert "**Ana** (host) · Ben\n" in message.text
    await win(arcade, arcade.ana, await arcade.press(arcade.ana, message, "Start"))
    assert "Ben" not in (await arcade.press(arcade.ana, message, "Play again")).text
    for player, record in ((arcade.ben, "1 played"), (arcade.cam, "0 played")):
        assert f"🎮 **{record}" in (await arcade.command(player, "profile")).text


async def test_a_play_again_that_comes_second_joins_the_rematch(arcade):
    message = await race(arcade)
    seen = message.snapshot()
    await arcade.press(arcade.ana, message, "Play again")
    await arcade.press(arcade.cam, seen, "Play again")
    assert "**Ana** (host) · Cam" in message.text
    await arcade.press(arcade.ana, message, "Start")
    assert "has begun without you" in (await arcade.press(arcade.ben, seen, "Play again")).text


async def test_there_is_no_heart_and_no_rank_without_a_press(arcade):
    duel = await arcade.start("match", arcade.ana, arcade.ben)
    for card in solution((await arcade.round(duel)).state):
        await arcade.press(arcade.ana, duel, str(card + 1))
    await arcade.result(duel)
    assert [await arcade.hearts(player) for player in (arcade.ana, arcade.ben)] == [1, 0]
    assert not await arcade.db.row("SELECT 1 FROM results WHERE user_id = ?", arcade.ben.id)


async def test_quitting_never_beats_playing_the_same_score_out(arcade):
    for player in (arcade.ana, arcade.ben):
        message = await arcade.start("whack", player)
        await arcade.press(player, message, "🐷")
        await (arcade.press(player, message, "Exit") if player is arcade.ana else arcade.skip(33_000))
    board = (await arcade.command(arcade.cam, "leaderboard", game="whack")).text
    assert "🥇 Ben · 5 · 30.0 s\n🥈 Ana · 5 · left" in board


@pytest.mark.usefixtures("stopped_clock")
async def test_a_moderators_end_pays_and_ranks_nobody(arcade):
    party = await arcade.start("whack", arcade.ben, arcade.cam)
    await arcade.skip(200)
    for _ in range(12):
        await arcade.press(arcade.ben, party, "🐷")
        await arcade.skip(2000)
    rounds = await arcade.command(arcade.ana, "arcade-admin end")
    seen = party.snapshot()
    await arcade.press(arcade.ana, rounds, "admin:end", [str(round_id(party))])
    assert (await arcade.discord.press(arcade.cam, seen, "🐷")).answers == 1
    await arcade.result(party)
    assert "counts for nobody" in party.text
    assert not any(claim in party.text for claim in ("👑", "wins", "rank", "heart"))
    assert "Next level" not in labels(party)
    for table in ("results", "standings", "ledger"):
        assert not await arcade.db.row(f"SELECT 1 FROM {table}")


async def test_a_refusal_that_repeats_is_said_once(arcade):
    message = await arcade.start("maze", arcade.ana, arcade.ben, field="*O░/░░^")
    await arcade.press(arcade.ben, message, "➡️")
    for arrow in ("➡️", "⬅️", "⬇️", "➡️"):
        await arcade.press(arcade.ben, message, arrow)
        await arcade.press(arcade.cam, message, arrow)
        await arcade.skip(20_000)
    assert [note.private_to for note in arcade.channel.messages] == [None, arcade.ben, arcade.cam]


class Turns(Struct, frozen=True):
    playing: tuple[int, ...]
    """The first has the turn."""


class LastOneStanding(Rules):
    key, seats, variants = "turns", 3, {"only": None}
    options_type, state_type = type(None), Turns

    def start(self, options, seats, rng):
        return Turns(tuple(range(seats)))

    def moves(self, state, seat):
        return ["pass"] * (seat == state.playing[0])

    def play(self, state, seat, move, now, rng):
        return Turns((*state.playing[1:], seat))

    def leave(self, state, seat, now):
        return Turns(tuple(other for other in state.playing if other != seat))

    def visible(self, state):
        return state

    def outcome(self, state):
        finishes = tuple(Finish(0, seat in state.playing, "-", 0) for seat in range(self.seats))
        return Outcome("Over", finishes) if len(state.playing) == 1 else None


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("turns", range(5))
def test_whoever_stalls_until_the_round_closes_never_wins(seats, turns):
    rules, people = LastOneStanding(), tuple(Player(seat + 1, "") for seat in range(seats))
    place = dict.fromkeys(("id", "guild_id", "touched_at", "saved_at"), 1)
    round = Round(game="turns", options=None, seed=1, players=people, **place)
    press = Press(1, people[0], 1, 1, 1, 1, "")
    round = lobbies.start(rules, round, press)
    for turn in range(turns):
        round = phases.play(rules, round, replace(press, player=people[turn % seats]), "pass")
    closed = phases.pass_time(rules, round, 11 * MINUTE, 11 * MINUTE)
    assert closed.phase is Phase.OVER
    assert not rules.outcome(closed.state).finishes[turns % seats].won


async def test_sitting_the_daily_out_without_a_move_earns_nothing(arcade):
    await dailies.offer(arcade.db, day_of(arcade.clock.now()), "whack", "level 1")
    message = await arcade.start("daily")
    await arcade.skip(33_000)
    assert "No move made" in message.text
    assert await arcade.hearts(arcade.ana) == 0
    assert not await arcade.db.row("SELECT 1 FROM standings")


async def test_giving_up_the_daily_just_as_it_ends_is_answered(arcade):
    await dailies.offer(arcade.db, day_of(arcade.clock.now()), "whack", "level 1")
    seen = (await arcade.press(arcade.ana, message := await arcade.start("daily"), "Exit")).snapshot()
    await arcade.skip(30_500)
    assert "🏁" in message.text
    assert (await arcade.discord.press(arcade.ana, seen, "Give up")).answers == 1


async def test_a_rematch_that_nobody_stays_for_gives_the_result_back(arcade):
    message = await race(arcade)
    result = message.text
    for _ in range(2):
        assert "Start" in labels(await arcade.press(arcade.ana, message, "Play again"))
        assert (await arcade.press(arcade.ana, message, "Exit")).text == result


async def test_whoever_has_pressed_exit_on_the_result_is_not_seated_again(arcade):
    message = await race(arcade, arcade.ben, arcade.cam)
    await arcade.press(arcade.ben, message, "Exit")
    assert "**Ana** (host) · Cam\n" in (await arcade.press(arcade.ana, message, "Play again")).text


async def test_a_next_level_that_comes_second_joins_too(arcade):
    duel = await arcade.start("match", arcade.ana, arcade.ben)
    for card in solution((await arcade.round(duel)).state):
        await arcade.press(arcade.ana, duel, str(card + 1))
    seen = (await arcade.result(duel)).snapshot()
    for player in (arcade.ana, arcade.ben):
        await arcade.press(player, seen, "Next level")
    assert "**Ana** (host) · Ben" in duel.text


async def test_a_rematch_that_needs_a_new_message_keeps_its_players_together(arcade):
    lobby = await arcade.command(arcade.ana, "maze")
    for control in ("Join", "Exit", "Join", "Exit", "Join"):
        await arcade.skip(8 * MINUTE)
        await arcade.press(arcade.ben, lobby, control)
    await arcade.press(arcade.ana, lobby, "Start")
    await arcade.press(arcade.ben, lobby, way_home((await arcade.round(lobby)).state, 1)[0])
    await win(arcade, arcade.ana, lobby)
    await arcade.skip(6 * MINUTE)
    rematch = await arcade.press(arcade.ana, lobby, "Play again")
    assert (rematch is lobby, "**Ana** (host) · Ben" in rematch.text) == (False, True)
    assert "in a newer message" in (await arcade.press(arcade.ben, lobby, "Play again")).text
    assert "Ana wins!" in lobby.text


async def test_a_bird_that_never_moved_is_no_winner(arcade):
    flock = await arcade.start("marujito", arcade.ana, arcade.ben)

    def feed_ben(rules, round, now):
        ana, ben = round.state.birds
        return replace(round, state=replace(round.state, birds=(ana, replace(ben, banked=300))))

    await arcade.press(arcade.ana, flock, "⬅️")
    await arcade.host.runner.unprompted(round_id(flock), feed_ben)
    for bird in (arcade.ana, arcade.ben):
        await arcade.press(bird, flock, "Exit")
    assert "Nobody wins" in flock.text
    assert flock.text.count("wins") == 1
