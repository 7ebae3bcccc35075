"""What presses and time do to a round, from its start to its end. All of it is pure.

Each function returns the round itself when there is nothing to do.
"""

import re
from contextlib import suppress

from msgspec.structs import replace

from bot.engine import timeline
from bot.engine.clock import MINUTE, SECOND
from bot.engine.contract import AnyRules, Refused, Typed
from bot.engine.round import Ended, Phase, Player, Press, Round, Words
from bot.language import tr

IDLE = 10 * MINUTE
TRANSIT = 200
"""How long a timer waits past its deadline, for presses that Discord already has."""
LONGEST_TRANSIT = 1500
"""On a slow network, a deadline that takes away a player's move waits longer: up to this."""
RECHECK = 100
STALL = 5 * SECOND
"""A deadline this overdue means that the bot was down or stalled, so the round pauses instead."""
CURTAIN = 1500
"""How long the last frame stays. Discord fails a press whose button has left the message."""
MOST_STEPS = 5000
CLOCK_STEP, LAST_CLOCK_STEP, LAST_STRETCH = 5 * SECOND, 2 * SECOND, 10 * SECOND
"""While nothing else happens, a round is shown again every few seconds, and more often near a deadline."""
FRAME_GAP = 1200
"""The least time between a clock-only frame and any other frame, which it could otherwise delay."""
_VERDICT = re.compile(r"[\w,-]{0,40}", re.ASCII)


class NotPlaying(Refused):
    """The press came from somebody with no seat in the round."""


def due_at(rules: AnyRules, round: Round) -> int | None:
    if round.phase in (Phase.OVER, Phase.CLOSED) or round.is_waiting:
        return None
    if round.phase is Phase.ENDING:
        return round.stopped_at + CURTAIN
    deadline = _deadline(rules, round)
    due = round.touched_at + IDLE
    if rival_must_think(round):  # Done in a timer, so that no press waits for it.
        return round.saved_at
    if _holds(rules, round, deadline):
        return round.saved_at + RECHECK
    if (planned := _planned(round)) is not None:
        due = min(due, planned + TRANSIT)
    return due if deadline is None else min(due, _clock_moves_at(round, deadline) or deadline + TRANSIT)


def rival_must_think(round: Round) -> bool:
    if round.rival is None or round.phase is not Phase.PLAYING:
        return False
    return len(round.plans) < len(round.rival_seats) and round.rival_saw != round.step


def is_held(rules: AnyRules, round: Round) -> bool:
    """Whether its deadline is past the usual `TRANSIT`, and is still waiting for slow presses."""
    return _holds(rules, round, _deadline(rules, round))


def _holds(rules: AnyRules, round: Round, deadline: int | None) -> bool:
    return deadline is not None and round.saved_at >= deadline + TRANSIT and _is_final(rules, round, deadline)


def tick(rules: AnyRules, round: Round, now: int, transit: int) -> Round:
    """What a timer does, when recent presses have taken up to `transit` ms to arrive.

    Only a final deadline waits for them. A frame that came later would eat into the time to react to it.
    """
    wait = min(max(TRANSIT, transit * 3 // 2), LONGEST_TRANSIT)
    round = pass_time(rules, round, now - wait, now)
    while (at := next_at(rules, round)) is not None and at <= now - TRANSIT:
        if at == _deadline(rules, round) and _is_final(rules, round, at):
            return replace(round, saved_at=now)
        round = pass_time(rules, round, at, now)
    return round


def _is_final(rules: AnyRules, round: Round, deadline: int) -> bool:
    """Whether the deadline takes away a move that would have counted just before it."""
    at = deadline - round.zero
    after = timeline.advance(rules, round, at).state
    for seat in set(range(len(round.people))) - set(round.left):
        kept = () if rules.outcome(after) else rules.moves(after, seat)
        for move in set(rules.moves(round.state, seat)).difference(kept):
            with suppress(Refused):
                if move in rules.typed_moves or timeline.move(rules, round, seat, move, at - 1) is not round:
                    return True
    return False


def _clock_moves_at(round: Round, deadline: int | None) -> int | None:
    """When the time left is next redrawn, if before the deadline. Timestamps do not tick on phones."""
    if deadline is None:
        return None
    left = deadline - round.saved_at - FRAME_GAP
    left -= left % (CLOCK_STEP if left > LAST_STRETCH else LAST_CLOCK_STEP)
    return deadline - left if left >= FRAME_GAP else None


def pass_time(rules: AnyRules, round: Round, until: int, now: int) -> Round:
    """Applies the game's deadlines up to `until`, and the host's own up to `now`."""
    if round.is_waiting:
        return round
    set_back = now < round.saved_at - STALL
    if round.phase is Phase.ENDING and (set_back or now >= round.stopped_at + CURTAIN):
        return replace(round, phase=Phase.OVER)
    if set_back and round.phase is Phase.PLAYING:
        return interrupt(rules, round, round.saved_at, now)
    due = next_at(rules, round)
    if due is not None and now - due > STALL:
        round = replace(round, phase=Phase.PAUSED, stopped_at=round.saved_at)
    elif due is not None:
        round = _follow_plans(rules, round, until - round.zero)
        round = _end_if_decided(rules, timeline.advance(rules, round, until - round.zero), now, linger=True)
    if now >= round.touched_at + IDLE:
        return end(rules, round, Ended.IDLE, now)
    moves_at = _clock_moves_at(round, _deadline(rules, round))
    return replace(round, saved_at=now) if moves_at and now >= moves_at else round


def _follow_plans(rules: AnyRules, round: Round, until: int) -> Round:
    while round.plans and (plan := round.plans[0]).at <= until:
        round = replace(timeline.advance(rules, round, plan.at), plans=round.plans[1:], rival_saw=0)
        if plan.move and not rules.outcome(round.state):
            with suppress(Refused):  # The planned move is no longer allowed.
                round = timeline.move(rules, round, plan.seat, plan.move, plan.at)
    return round


def pause(rules: AnyRules, round: Round, now: int) -> Round:
    return replace(round, phase=Phase.PAUSED, stopped_at=now) if _runs_by_itself(rules, round) else round


def interrupt(rules: AnyRules, round: Round, since: int, now: int) -> Round:
    """The bot has been down since `since`. None of that time counts against the round."""
    if round.is_waiting:
        return round
    if _runs_by_itself(rules, round):
        round = replace(round, phase=Phase.PAUSED, stopped_at=since)
    elif round.phase is Phase.PLAYING:
        round = replace(round, zero=round.zero + now - since)
    return replace(round, touched_at=now)


def end(rules: AnyRules, round: Round, note: str, now: int) -> Round:
    """Ends a round from outside. Everybody leaves it, and keeps what they have scored."""
    if round.phase is Phase.LOBBY:
        return replace(round, phase=Phase.CLOSED, note=note)
    if round.phase not in (Phase.PLAYING, Phase.PAUSED):
        return round
    at = round.game_time(round.saved_at)
    moved_at, state = timeline.last_moves(round), round.state
    # Whoever has kept the others waiting leaves first, since the last to leave may win.
    order = sorted(range(len(round.players)), key=lambda s: (not rules.moves(state, s), moved_at.get(s, 0)))
    for seat in order:
        if seat not in round.left and not rules.outcome(round.state):
            round = timeline.move(rules, round, seat, timeline.LEAVE, at)
    return replace(round, phase=Phase.OVER, note=note, stopped_at=now)


def call_off(rules: AnyRules, round: Round, now: int, note: str) -> Round:
    """Ends a round so that it counts for nobody."""
    ended = end(rules, round, note, now)
    if ended is round or not ended.decided:
        return ended
    return replace(ended, void=True, phase=Phase.ENDING if round.phase is Phase.PLAYING else Phase.OVER)


def play(rules: AnyRules, round: Round, press: Press, move: str) -> Round:
    seat = seat_for(round, press)
    if round.phase is not Phase.PLAYING:
        return round
    if seat in round.left:
        raise NotPlaying(tr("You have left this round."))
    if round.step >= MOST_STEPS:
        return end(rules, round, Ended.TOO_LONG, press.at)
    played = timeline.move(rules, round, seat, move, round.game_time(press.at))
    return _end_if_decided(
        rules, replace(played, quitting=False) if round.quitting else played, press.at, linger=True
    )


def say(rules: AnyRules, round: Round, press: Press, move: str, text: str) -> Round:
    """A typed move. The caller has checked that its form is still open to this player."""
    earlier = [each.text for each in round.words]
    seat, typed = seat_for(round, press), Typed(move, text, earlier, round.delivery.language)
    verdict = rules.judge(round.state, seat, typed)
    if not _VERDICT.fullmatch(verdict):
        raise ValueError("Its judge must return at most 40 ASCII letters, digits, commas and hyphens")
    played = play(rules, round, press, f"{move}:{len(earlier)}:{verdict}")
    return played if played.log == round.log else replace(played, words=(*round.words, Words(seat, text)))


def leave(rules: AnyRules, round: Round, press: Press) -> Round:
    invited = tuple(player for player in round.invited if player.id != press.player.id)
    if invited != round.invited and round.phase is Phase.LOBBY:
        round = replace(round, invited=invited)
        return (
            round if invited or round.people[1:] else replace(round, phase=Phase.CLOSED, note=Ended.DECLINED)
        )
    seat = seat_for(round, press)
    if round.phase is Phase.LOBBY:
        others = round.players[:seat] + round.players[seat + 1 :]
        return replace(round, players=others) if round.people[1:] else replace(round, phase=Phase.CLOSED)
    if round.phase not in (Phase.PLAYING, Phase.PAUSED):
        return round
    if seat in round.left:
        raise NotPlaying(tr("You have left this round."))
    at = round.game_time(press.at)
    round = replace(timeline.move(rules, round, seat, timeline.LEAVE, at), left=(*round.left, seat))
    anybody = len(round.left) < len(round.people)
    for rival in () if anybody else round.rival_seats:  # Rivals never play on alone.
        if not rules.outcome(round.state):
            round = timeline.move(rules, round, rival, timeline.LEAVE, at)
    return _end_if_decided(rules, round, press.at, linger=anybody)


def is_out(rules: AnyRules, round: Round, seat: int | None) -> bool:
    """Whether a round under way goes on without this seat, as after a fall or a finish in a race."""
    if seat is None or seat in round.left or round.phase not in (Phase.PLAYING, Phase.PAUSED):
        return False
    return rules.leave(round.state, seat, round.game_time(round.saved_at)) is round.state


def ask_to_leave(rules: AnyRules, round: Round, press: Press) -> Round:
    """Like `leave`, but a one-try round asks for confirmation. A second press cancels the question."""
    if round.one_try and round.phase in (Phase.PLAYING, Phase.PAUSED):
        seat_for(round, press)
        return replace(round, quitting=not round.quitting)
    if round.phase is Phase.OVER and len(round.people) > 1:  # A rematch must not seat them.
        return replace(round, left=tuple({*round.left, seat_for(round, press)}))
    return leave(rules, round, press)


def forget(rules: AnyRules, round: Round, now: int, user_id: int) -> Round:
    """Removes a player's identity from the round, which stays valid for the others."""
    seat = round.seat_of(user_id)
    is_invited = round.phase is Phase.LOBBY and any(player.id == user_id for player in round.invited)
    if is_invited or (seat is not None and seat not in round.left):
        round = leave(rules, round, Press(0, Player(user_id, ""), now, 0, 0, 0, ""))
    return round.without({user_id}) if user_id in round.user_ids else round


def resume(rules: AnyRules, round: Round, press: Press) -> Round:
    seat_for(round, press)
    return resumed(round, press.at) if round.phase is Phase.PAUSED else round


def resumed(round: Round, at: int) -> Round:
    return replace(round, phase=Phase.PLAYING, zero=round.zero + at - round.stopped_at, stopped_at=0)


def show_as(rules: AnyRules, round: Round, press: Press, display: str) -> Round:
    seat_for(round, press)
    return round.with_delivery(display=display)


def seat_for(round: Round, press: Press) -> int:
    seat = round.seat_of(press.player.id)
    if seat is None and round.phase is Phase.LOBBY:
        raise NotPlaying(tr("You are not in this round yet. Press **Join** on it, or start your own."))
    if seat is None:
        raise NotPlaying(tr("This is somebody else's round."))
    return seat


def _deadline(rules: AnyRules, round: Round) -> int | None:
    """The game's next deadline as a time of day, while its clock runs."""
    at = timeline.deadline(rules, round) if round.phase is Phase.PLAYING and not round.stopped_at else None
    return None if at is None else round.zero + at


def _planned(round: Round) -> int | None:
    """When a rival next moves, as a time of day."""
    return round.zero + round.plans[0].at if round.plans and round.phase is Phase.PLAYING else None


def next_at(rules: AnyRules, round: Round) -> int | None:
    """The game's next deadline or a rival's next move, whichever is sooner."""
    return min((at for at in (_deadline(rules, round), _planned(round)) if at is not None), default=None)


def _runs_by_itself(rules: AnyRules, round: Round) -> bool:
    """Whether a clock or a rival would go on while the people cannot."""
    return next_at(rules, round) is not None or rival_must_think(round)


def _end_if_decided(rules: AnyRules, round: Round, now: int, *, linger: bool) -> Round:
    if rules.outcome(round.state) is None:
        return round
    return replace(round, phase=Phase.ENDING if linger else Phase.OVER, stopped_at=now)
