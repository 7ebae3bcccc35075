"""What every game must do, checked on one round that is played at random through the host's own phases."""

import io
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace
from PIL import Image

from bot.engine import phases, timeline
from bot.engine.contract import Refused
from bot.engine.round import Award, Phase, Player, Press, Round, decode, encode
from bot.paint.encode import STILL_BYTES
from bot.playground.limits import message_faults
from bot.playground.protocol import walk
from bot.ui.components import render
from bot.ui.rounds.screens import screen_of
from bot.ui.screen import Picture, Screen

BEGINNING = 1_800_000_000_000
PICTURES_EVERY = 15
LONGEST_NAME = "@*_`" * 8


def played_at_random(scene, options, seats, display, seed):
    """Yields the round after each thing that happens to it, from the lobby to the result."""
    rules, rng, now = scene.rules, Random(seed), BEGINNING
    players = tuple(Player(seat + 1, LONGEST_NAME) for seat in range(seats))
    press = partial(Press, id=1, guild_id=1, channel_id=1, message_id=1, token="")
    round = Round(
        id=2**62,
        game=rules.key,
        options=options,
        seed=rng.getrandbits(63),
        players=players,
        display=display,
        guild_id=1,
        channel_id=1,
        message_id=1,
        token="",
        touched_at=now,
        saved_at=now,
    )
    yield round
    round = phases.start(rules, round, press(player=players[0], at=now))
    assert rules.outcome(round.state) is None
    quitting = rng.choice([0, 0, 0.03])
    while round.phase is not Phase.OVER:
        yield round
        assert round.step < phases.MOST_STEPS, "the round does not end"
        now = min(now + rng.choice([30, 400, 900, 4000]), phases.due_at(rules, round))
        round = phases.pass_time(rules, round, now - phases.TRANSIT, now)
        seat = rng.choice([seat for seat in range(seats) if seat not in round.left] or [0])
        late = press(player=players[seat], at=now - rng.choice([0, 100, 900]))
        if round.phase is Phase.PLAYING and rng.random() < quitting:
            round = phases.leave(rules, round, late)
        elif round.phase is Phase.PLAYING and rng.random() < 0.8:
            round = _press_something(scene, round, seat, late, rng)
        round = replace(round, touched_at=now, saved_at=now)
    yield replace(
        round, awards=(Award(best=10**6, rank=10**5, new_record=True, hearts=1, hat="top-hat"),) * seats
    )


def _press_something(scene, round, seat, press, rng):
    rules = scene.rules
    allowed = rules.moves(round.state, seat)
    shown = [button.id for row in scene.controls(rules.visible(round.state)) for button in row]
    assert set(allowed) <= set(shown), "a move has no button"
    move = rng.choice(allowed if allowed and rng.random() < 0.8 else shown)
    try:
        return phases.play(rules, round, press, move)
    except Refused as refusal:
        told = str(refusal)
    assert told
    assert move not in allowed, f"{move} was offered and then refused"
    return round


def check_game(scene, options, seats, display, seed):
    rules, history = scene.rules, list(played_at_random(scene, options, seats, display, seed))
    last = history[-1]
    outcome = rules.outcome(last.state)
    assert len(outcome.finishes) == seats
    assert all(finish.score >= 0 and finish.ms >= 0 and finish.reason for finish in outcome.finishes)

    replayed = [state for _, state in timeline.replay(rules, decode(rules, encode(last)))]
    assert len(replayed) == last.step
    assert all(replayed[round.step - 1] == round.state for round in history[1:]), "the replay differs"

    layouts, sizes = set(), set()
    for index, round in enumerate(history):
        stored = decode(rules, encode(round))
        assert stored == round, "storage changes the round"
        drawn = index % PICTURES_EVERY < 2 or round is last
        message = _sent(scene, stored, drawn)
        assert not message_faults(message.payload)
        assert str(round.seed) not in msgspec.json.encode(message.payload).decode()
        if round.phase in (Phase.PLAYING, Phase.ENDING):
            layouts.add(_layout(message.payload))
            sizes |= {Image.open(io.BytesIO(content)).size for content in message.files.values() if drawn}
            assert all(len(file) <= STILL_BYTES for file in message.files.values())
            twin = replace(round, state=rules.redeal(round.state, Random(index)))
            assert _sent(scene, twin, drawn) == message, "a screen gives a secret away"
        if round.phase not in (Phase.LOBBY, Phase.CLOSED):
            assert "**Score " in msgspec.json.encode(message.payload).decode()
    assert len(layouts) == 1, "buttons move or change their ids during play"
    assert len(sizes) <= 1, "the picture changes size during play"

    middle = history[len(history) // 2]
    if middle.phase is Phase.PLAYING:
        assert rules.outcome(phases.end(rules, middle, "", middle.saved_at).state), "leaving does not end it"
        paused = phases.interrupt(rules, middle, middle.saved_at, middle.saved_at)
        assert not message_faults(_sent(scene, paused, drawn=False).payload)


def _sent(scene, round, drawn):
    screen = screen_of(scene, round, moving=drawn and round.step % 4 == 0)
    if drawn:
        for part in screen.parts:
            assert not isinstance(part, Picture) or (part.alt and part.draw())
        return render(screen)
    return render(
        Screen(*(Picture(p.alt, lambda: b"-") if isinstance(p, Picture) else p for p in screen.parts))
    )


def _layout(payload):
    nodes = walk(payload["components"])
    return tuple((node["type"], node.get("custom_id"), node.get("content", "").count("\n")) for node in nodes)
