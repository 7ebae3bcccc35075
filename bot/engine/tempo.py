"""Play by post: turns of two days, for any game that says `by_post`. All of it is pure.

While a person has a move, the game's own clock is stopped, so its short deadlines never come.
"""

from msgspec.structs import replace

from bot.engine import phases, timeline
from bot.engine.clock import HOUR, MINUTE, SECOND
from bot.engine.contract import AnyRules
from bot.engine.round import Ended, Phase, Press, Round

JOB = "rounds by post"
TURN = 48 * HOUR
"""The time for a turn, and for an invited friend to join."""
AWAY = 3 * MINUTE
"""Somebody who pressed this recently counts as present, and is pinged only once this time has passed."""
PING_DELAY = 2 * SECOND
"""Discord refuses a follow-up until its press has been answered."""
REMINDER_PLANNED = 26 * HOUR
"""A reminder is queued this long before the turn ends, so that it can wait for any hour of the day."""
MOST_DEADLINES = 100


def awaited(rules: AnyRules, round: Round) -> tuple[int, ...]:
    """The people who have a move."""
    if round.phase is not Phase.PLAYING:
        return ()
    seats = range(len(round.people))
    return tuple(seat for seat in seats if seat not in round.left and rules.moves(round.state, seat))


def began_at(round: Round) -> int:
    """When a waiting round began to wait."""
    return round.stopped_at or round.opened_at


def ends_at(round: Round) -> int:
    """When the wait is over. 0 unless it is waiting."""
    return began_at(round) + TURN + round.by_post.excused if round.by_post and round.is_waiting else 0


def seen_at(round: Round, seat: int) -> int:
    return round.by_post.seen.get(seat, round.opened_at) if round.by_post else 0


def due_at(round: Round) -> int | None:
    """When the job must next look at it: for a ping, the reminder, or the end of the turn."""
    if (post := round.by_post) and post.to_ping:
        return post.ping_at
    if not (post and round.is_waiting):
        return None
    return ends_at(round) - (0 if post.reminded or round.phase is Phase.LOBBY else REMINDER_PLANNED)


def with_post(round: Round, **changes: object) -> Round:
    assert round.by_post
    return replace(round, by_post=replace(round.by_post, **changes))


def pressed(round: Round, press: Press) -> Round:
    """Records that the player is present, cancels their pending ping, and keeps the token for the next."""
    seat = round.seat_of(press.player.id)
    if round.by_post is None or seat is None or round.phase is Phase.LOBBY:
        return round
    round = with_post(
        round,
        seen=round.by_post.seen | {seat: press.at},
        to_ping=tuple(other for other in round.by_post.to_ping if other != seat),
    )
    # For example, a press on a hand in an earlier channel.
    if not press.token or press.channel_id != round.delivery.channel_id:
        return round
    return with_post(round, token=press.token.partition("/")[0], token_at=press.at)


def settled(rules: AnyRules, before: Round, after: Round, now: int) -> Round:
    """After any change: stops or restarts the game's clock, and works out who must be told."""
    if after.by_post is None:
        return after
    pending = after.by_post.to_ping
    if after.phase is Phase.PAUSED:  # Nobody is there to press Resume.
        after = replace(phases.resumed(after, now), touched_at=now)
    if (after.step, after.phase) == (before.step, before.phase):
        return after
    if after.phase is Phase.CLOSED or before.decided:
        return after
    if after.decided:
        people = set(range(len(after.people))) - timeline.quitters(after)
        away = tuple(seat for seat in sorted(people) if now - seen_at(after, seat) >= AWAY and not after.void)
        return with_post(replace(after, phase=Phase.OVER), to_ping=away, ping_at=now + PING_DELAY)
    seats, earlier = awaited(rules, after), awaited(rules, before)
    after = replace(after, zero=now - after.game_time(now), stopped_at=now if seats else 0, touched_at=now)
    to_ping = tuple(seat for seat in seats if seat in pending or seat not in earlier)
    quiet_at = min((seen_at(after, seat) + AWAY for seat in to_ping), default=0)
    return with_post(
        after, to_ping=to_ping, ping_at=max(now + PING_DELAY, quiet_at), reminded=False, excused=0
    )


def expired(rules: AnyRules, round: Round, now: int) -> Round:
    """Times the turn out: runs the game's deadlines until the turn passes, or else the idle players leave."""
    if round.phase is Phase.LOBBY:
        return phases.end(rules, round, Ended.UNANSWERED, now)
    idle, at = awaited(rules, round), round.game_time(now)
    for _ in range(MOST_DEADLINES):
        if (deadline := timeline.deadline(rules, round)) is None:
            break
        round, at = timeline.advance(rules, round, deadline), max(at, deadline)
        if rules.outcome(round.state) or awaited(rules, round) != idle:
            round = replace(round, zero=now - at, stopped_at=now)
            return replace(round, phase=Phase.OVER) if rules.outcome(round.state) else round
    round = replace(round, zero=now - at, stopped_at=now)
    for seat in idle:
        round = phases.leave(rules, round, Press(0, round.players[seat], now, 0, 0, 0, ""))
    return round
