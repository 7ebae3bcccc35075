"""A game gets its rivals by writing one function."""

import pytest
from msgspec import Struct
from PIL import Image

from bot.engine import phases, timeline
from bot.engine.clock import HOUR, MINUTE, SECOND
from bot.engine.contract import Skill
from bot.engine.rivals import Rivals
from bot.engine.round import Phase
from bot.kit import Button, Cog, Finish, Outcome, Refused, Rules, Scene, plain_command, swapped
from bot.testing import labels
from tests.support.installed import COGS
from tests.support.rivalry import Bout

pytestmark = pytest.mark.usefixtures("stopped_clock")
STEPS = 3


class Track(Struct, frozen=True):
    places: tuple[int, ...]
    left: tuple[int, ...] = ()


class Sprint(Rules):
    """The first to take three steps wins. A rival takes 3, 2 or 1 s for each."""

    key, seats, hides_nothing, shared_deals = "sprint", 3, True, False
    options_type, state_type, variants = type(None), Track, {"classic": None}
    asked = []

    def start(self, options, seats, rng):
        return Track((0,) * seats)

    def moves(self, state, seat):
        return ["go"]

    def play(self, state, seat, move, now, rng):
        if move != "go":
            raise Refused("No.")
        return Track(swapped(state.places, seat, state.places[seat] + 1), state.left)

    def leave(self, state, seat, now):
        return Track(state.places, (*state.left, seat))

    def visible(self, state):
        return state.places

    def outcome(self, state):
        if STEPS in state.places or len(state.left) == len(state.places):
            return Outcome("Done", tuple(Finish(n, n == STEPS, "Ran.", 0, n == STEPS) for n in state.places))
        return None

    def rival(self, seen, seat, skill, now, rng):
        self.asked.append(list(seen))
        return "go", (4 - skill) * SECOND


class SprintScene(Scene):
    rules, title, icon, colour, tagline, help, displays = Sprint(), "Sprint", "🏃", 0, "Run.", "Run.", ()

    def status(self, view, table):
        return "\n".join(f"**Score {n}** {name}" for n, name in zip(view, table.names, strict=True))

    def controls(self, view):
        return [[Button("go", "Go")]]

    def picture(self, view):
        return Image.new("RGB", (400, 100))

    def describe(self, view):
        return "A track"


SCENE = SprintScene()


@pytest.fixture
def cogs():
    Sprint.asked.clear()
    return [*COGS, Cog(name="sprint", scene=SCENE, commands=[plain_command(SCENE)])]


async def lobby_with(arcade, rival, where=None):
    lobby = await arcade.command(arcade.ana, "sprint", where=where)
    return await arcade.press(arcade.ana, lobby, "Play against a rival", [rival])


async def against(arcade, rival, where=None):
    return await arcade.press(arcade.ana, await lobby_with(arcade, rival, where), "Start")


async def run(arcade, message):
    for _ in range(STEPS):
        await arcade.press(arcade.ana, message, "Go")
    return await arcade.result(message)


async def test_a_rival_takes_its_time_wins_and_has_the_last_word(arcade):
    message = await against(arcade, "fair")
    await arcade.skip(1900)
    assert "**Score 0** Pepita" in message.text
    await arcade.skip(400)
    assert "**Score 1** Pepita" in message.text
    await arcade.skip(10 * SECOND)
    assert "Pepita wins!" in message.text
    assert "👵 *" in message.text
    round = await arcade.round(message)
    assert round.log == "1 2000 1 go\n2 4000 1 go\n3 6000 1 go\n"
    asked = len(Sprint.asked)
    assert list(timeline.replay(SCENE.rules, round))[-1][1] == round.state
    assert len(Sprint.asked) == asked


@pytest.mark.parametrize(("rival", "hearts"), [("easy", 0), ("fair", 1), ("fierce", 1)])
async def test_beating_pepita_or_tesla_pays_and_nobody_ranks(arcade, rival, hearts):
    result = await run(arcade, await against(arcade, rival))
    assert "Ana wins!" in result.text
    assert await arcade.hearts(arcade.ana) == hearts
    assert not await arcade.db.rows("SELECT * FROM standings WHERE board <> 'hearts'")
    for table in ("seats", "results", "players", "members"):
        assert {user_id for (user_id,) in await arcade.db.rows(f"SELECT user_id FROM {table}")} == {
            arcade.ana.id
        }


@pytest.mark.parametrize(("wait", "hearts"), [(0, 0), (2 * SECOND, 1)])
async def test_a_leader_who_leaves_a_friend_is_paid_only_if_the_rival_was_out(
    arcade, monkeypatch, wait, hearts
):
    def is_out(state, seat):
        """All but the first seat are out after one step."""
        return seat in state.left or (seat > 0 and state.places[seat] > 0)

    def outcome(_, state):
        finishes = tuple(Finish(n, n == max(state.places), "Ran.", 0) for n in state.places)
        return Outcome("Done", finishes) if all(is_out(state, seat) for seat in range(3)) else None

    leave = Sprint.leave
    monkeypatch.setattr(
        Sprint, "leave", lambda me, s, seat, at: s if is_out(s, seat) else leave(me, s, seat, at)
    )
    monkeypatch.setattr(
        Sprint, "rival", lambda _, seen, seat, *__: None if seen[-1][1][seat] else ("go", SECOND)
    )
    monkeypatch.setattr(Sprint, "outcome", outcome)
    message = await lobby_with(arcade, "fierce")
    await arcade.press(arcade.ben, message, "Join")
    for label in ("Start", "Go", "Go"):
        await arcade.press(arcade.ana, message, label)
    await arcade.skip(wait)
    await arcade.press(arcade.ana, message, "Exit")
    await arcade.skip(2 * SECOND)
    await arcade.press(arcade.ben, message, "Go")
    assert "Ana wins!" in (await arcade.result(message)).text
    assert await arcade.hearts(arcade.ana) == hearts


async def test_a_win_against_a_rival_finds_no_hat(arcade, monkeypatch):
    monkeypatch.setattr(Sprint, "hat_chance", 1)
    assert "Found for your pet" not in (await run(arcade, await against(arcade, "fair"))).text
    assert "Found for your pet" in (await run(arcade, await arcade.start("sprint"))).text


async def test_it_is_never_asked_during_a_press(arcade, monkeypatch):
    monkeypatch.setattr(arcade.host.scheduler, "wake", lambda *_: None)
    message = await against(arcade, "fair")
    await arcade.press(arcade.ana, message, "Go")
    assert not Sprint.asked


async def test_after_a_restart_it_waits_for_resume_and_has_seen_the_same(arcade):
    message = await against(arcade, "easy")
    await arcade.press(arcade.ana, message, "Go")
    await arcade.skip(3500)
    before = Sprint.asked[-1]
    await arcade.restart(down_ms=5 * MINUTE)
    await arcade.skip(MINUTE)
    assert "Paused" in message.text
    assert "**Score 1** Piggy" in message.text
    await arcade.press(arcade.ana, message, "Resume")
    await arcade.skip(3500)
    assert "**Score 2** Piggy" in message.text
    assert Sprint.asked[-1][:-1] == before
    assert [view for _, view in before] == [(0, 0), (1, 0), (1, 1)]


async def test_it_leaves_with_the_last_person_and_stays_for_a_rematch(arcade):
    message = await against(arcade, "fierce", arcade.discord.dm(arcade.ana))
    await arcade.press(arcade.ana, message, "Exit")
    assert (await arcade.round(message)).phase is Phase.OVER
    assert await arcade.hearts(arcade.ana) == 0
    assert "Running away?" in message.text
    await arcade.press(arcade.ana, message, "Play again")
    assert "**Score 0** Tesla" in message.text
    await arcade.skip(MINUTE)
    assert "Come in" in (await arcade.press(arcade.ana, message, "Exit")).text


async def test_it_sits_beside_friends_and_gives_up_the_last_seat(arcade):
    lobby = await lobby_with(arcade, "easy")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fierce"])
    await arcade.press(arcade.ben, lobby, "Join")
    assert "**Ana** (host) · Ben · Tesla" in lobby.text
    assert "Only the host" in (await arcade.press(arcade.ben, lobby, "Play against a rival", ["none"])).text
    await arcade.press(arcade.cam, lobby, "Join")
    assert "**Ana** (host) · Ben · Cam\n" in lobby.text
    assert "rival" not in str(lobby.components)


async def test_it_never_hosts_and_can_be_sent_away(arcade):
    lobby = await lobby_with(arcade, "fair")
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["none"])
    assert "Pepita" not in lobby.text
    await arcade.press(arcade.ana, lobby, "Play against a rival", ["fair"])
    assert "Start" not in labels(await arcade.press(arcade.ana, lobby, "Exit"))


async def test_its_moves_do_not_keep_an_abandoned_round_open(arcade, monkeypatch):
    monkeypatch.setattr(Sprint, "rival", lambda *_: ("backwards", 20 * SECOND))
    message = await against(arcade, "fair")
    await arcade.skip(11 * MINUTE)
    assert "nobody pressed a button" in message.text


def test_it_stops_whenever_the_people_cannot_play():
    rules = SCENE.rules
    thinking = Bout(rules, None, Skill.FAIR, deal=0).round
    planned = Rivals().think(rules, thinking, 0)
    assert {phases.pause(rules, round, 1).phase for round in (thinking, planned)} == {Phase.PAUSED}
    stalled = phases.tick(rules, planned, MINUTE, 0)
    assert (stalled.phase, stalled.log) == (Phase.PAUSED, "")


@pytest.mark.parametrize("presses", [1, 2])
def test_a_move_whose_commit_failed_is_not_remembered(presses):
    rules, rivals = SCENE.rules, Rivals()
    round = Bout(rules, None, Skill.FAIR, deal=0).round
    rivals.think(rules, timeline.move(rules, round, 1, "go", 2000), 2000)
    for _ in range(presses):
        round = timeline.move(rules, round, 0, "go", 500)
    rivals.think(rules, round, 2000)
    assert [view for _, view in Sprint.asked[-1]] == [(n, 0) for n in range(presses + 1)]


async def test_cutting_it_short_while_ahead_pays_nothing(arcade, monkeypatch):
    """Here Ana is out after one step, and the furthest wins once the rival has stopped too."""

    def outcome(rules, state):
        finishes = (Finish(n, n == max(state.places), "Ran.", 0) for n in state.places)
        return Outcome("Done", tuple(finishes)) if 1 in state.left else None

    monkeypatch.setattr(Sprint, "outcome", outcome)
    monkeypatch.setattr(
        Sprint, "leave", lambda _, state, seat, now: Track(state.places, (1,)) if seat else state
    )
    message = await against(arcade, "fair")
    await arcade.press(arcade.ana, message, "Go")
    await arcade.press(arcade.ana, message, "Exit")
    assert "Off already?" in message.text
    assert await arcade.hearts(arcade.ana) == 0


async def test_its_own_win_opens_no_next_level(arcade, monkeypatch):
    monkeypatch.setattr(Sprint, "next_level", lambda *_: "harder")
    lost = await against(arcade, "fierce")
    await arcade.skip(MINUTE)
    assert "Play again" in labels(lost)
    assert "Next level" not in labels(lost)
    assert "Next level" in labels(await run(arcade, await against(arcade, "fierce")))


async def test_play_again_on_an_old_message_seats_it_in_the_new_one(arcade):
    result = await run(arcade, await against(arcade, "fierce"))
    await arcade.skip(2 * HOUR)
    lobby = await arcade.press(arcade.ana, result, "Play again")
    assert lobby is not result
    assert "**Ana** (host) · Tesla" in lobby.text


async def test_it_plays_on_with_a_friend_of_somebody_who_is_erased_and_never_alone(arcade):
    message = await lobby_with(arcade, "easy")
    await arcade.press(arcade.ben, message, "Join")
    await arcade.press(arcade.ana, message, "Start")
    await arcade.host.runner.forget(arcade.ana.id)
    await arcade.skip(3500)
    assert "**Score 1** Piggy" in message.text
    assert "Ana" not in message.text
    await arcade.host.runner.forget(arcade.ben.id)
    await arcade.skip(MINUTE)
    assert "Where did you go?" in message.text
    assert not await arcade.db.rows("SELECT * FROM results")


async def test_a_rematch_of_friends_keeps_it_last(arcade):
    message = await lobby_with(arcade, "fair")
    await arcade.press(arcade.ben, message, "Join")
    await arcade.press(arcade.ana, message, "Start")
    await arcade.press(arcade.ben, message, "Go")
    await arcade.press(arcade.ben, await run(arcade, message), "Play again")
    assert "**Ben** (host) · Ana · Pepita" in message.text
