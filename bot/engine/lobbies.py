"""What presses do to a round before it begins: seats, options and the deal. All of it is pure."""

from collections.abc import Collection
from random import Random
from typing import Any

from msgspec.structs import replace

from bot.engine import timeline
from bot.engine.clock import MINUTE, SECOND
from bot.engine.contract import AnyRules, Refused, Skill
from bot.engine.phases import NotPlaying, seat_for
from bot.engine.round import Phase, Player, Press, Round
from bot.language import tr

PATIENCE = MINUTE
"""When a lobby has not changed for this long, anybody seated can start it."""
FIRST_MOVE_TRIES = 40


class TooFew(Refused):
    """Start was pressed with too few seated."""


def join(rules: AnyRules, round: Round, press: Press) -> Round:
    if round.phase is not Phase.LOBBY:
        seat_for(round, press)
        return round
    if round.seat_of(press.player.id) == 0:
        raise Refused(
            tr("You are the host, so you are in already. Friends press **Join**; you press **Start**.")
        )
    if round.seat_of(press.player.id) is not None:
        raise Refused(tr("You are in already. The round begins when the host presses **Start**."))
    invited = tuple(player for player in round.invited if player.id != press.player.id)
    if len(round.people) + len(invited) == rules.seats or round.private:
        if invited:
            raise NotPlaying(tr("The free seat is kept for {name}.", name=f"<@{invited[0].id}>"))
        raise NotPlaying(tr("This round is full: it has {seats} seats.", seats=len(round.players)))
    as_invited = next((player for player in round.invited if player.id == press.player.id), press.player)
    guest = replace(as_invited, name=press.player.name, figure=press.player.figure or as_invited.figure)
    players = (*round.people, guest, *round.rivals)  # A rival gives up the last seat to a person.
    joined = replace(round, players=players[: rules.seats], invited=invited)
    is_complete = (round.invited and not invited) or (round.by_post and len(players) == rules.seats)
    return _begin(rules, joined, press.at) if is_complete and len(players) >= rules.fewest_seats else joined


def seat_rivals(rules: AnyRules, round: Round, press: Press, skills: Collection[Skill]) -> Round:
    if not _opener_in_lobby(round, press, tr("Only the host can choose.")) or round.origin:
        return round
    if round.by_post:
        raise Refused(tr("Rivals don't play by post."))
    if len(round.people) + len(skills) > rules.seats:
        raise Refused(tr("This round is full: it has {seats} seats.", seats=rules.seats))
    return _with_rivals(rules, round, skills)


def _with_rivals(rules: AnyRules, round: Round, skills: Collection[Skill]) -> Round:
    rivals = (Player(-skill, "") for skill in sorted(skills)[: rules.most_rivals])
    return replace(round, players=(*round.people, *rivals))


def choose(rules: AnyRules, round: Round, press: Press, options: Any) -> Round:
    allowed = _opener_in_lobby(round, press, tr("Only the host can choose.")) and not round.origin
    return replace(round, options=options) if allowed else round


def start(rules: AnyRules, round: Round, press: Press) -> Round:
    is_guest = seat_for(round, press) != 0 and round.phase is Phase.LOBBY
    if is_guest and round.by_post and round.invited:
        raise Refused(tr("The free seat is kept for {name}.", name=f"<@{round.invited[0].id}>"))
    if is_guest and press.at < round.touched_at + PATIENCE:
        when = f"<t:{(round.touched_at + PATIENCE) // SECOND + 1}:R>"
        raise Refused(
            tr("Only the host can start the round just now. If they don't, you can {when}.", when=when)
        )
    if round.phase is not Phase.LOBBY:
        return round
    if len(round.players) == 1 and rules.most_rivals > 1 and not (round.origin or round.by_post):
        round = _with_rivals(rules, round, list(Skill))
    if len(round.players) < rules.fewest_seats:
        raise TooFew(
            tr("This game needs {seats} players. Ask a friend to press **Join**.", seats=rules.fewest_seats)
        )
    return _begin(rules, round, press.at)


def _begin(rules: AnyRules, round: Round, at: int) -> Round:
    round = replace(round, rules_revision=rules.revision, phase=Phase.PLAYING, zero=at, invited=())
    round = timeline.deal(rules, _in_last_seats(round))
    first = round.sitting.first_seat
    return round if first is None or first >= len(round.people) else _begun_by(rules, round, first)


def _begun_by(rules: AnyRules, round: Round, seat: int) -> Round:
    """Deals again until this seat has the first move. If the rules never let it, the people change seats."""
    for tries in range(FIRST_MOVE_TRIES):
        dealt = timeline.deal(rules, replace(round, seed=Random(round.seed + tries).getrandbits(63)))
        if rules.moves(dealt.state, seat):
            return dealt
    people = round.people
    by = seat - next((s for s in range(len(people)) if rules.moves(round.state, s)), seat)
    turned = people[by:] + people[:by]
    return replace(round, players=(*turned, *round.rivals), opener=turned.index(people[round.opener]))


def _in_last_seats(round: Round) -> Round:
    """In a rematch, gives people their old seats where possible, since a seat sets an animal or colour."""
    seats = range(len(round.people))
    kept = {player.last_seat: player for player in round.people if player.last_seat in seats}
    others = (player for player in round.people if player.last_seat not in seats)
    people = [kept.get(seat) or next(others) for seat in seats]
    players = (replace(player, last_seat=-1) for player in (*people, *round.rivals))
    return replace(round, players=tuple(players), opener=people.index(round.players[0]))


def _opener_in_lobby(round: Round, press: Press, refusal: str) -> bool:
    if seat_for(round, press) != 0 and round.phase is Phase.LOBBY:
        raise Refused(refusal)
    return round.phase is Phase.LOBBY
