"""A sitting is the shared rounds that follow one another, through Play again or Another game. It is pure."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.engine import phases, tempo, timeline
from bot.engine.clock import HOUR
from bot.engine.contract import AnyRules, Outcome
from bot.engine.round import Phase, Player, Round, Sitting, Wins

LONGEST_BREAK = 3 * HOUR
"""After a break this long, a live round's rematch starts a new tally."""


def winners(round: Round, outcome: Outcome) -> list[Player]:
    """The winners, except where the win did not count because one side made no move."""
    uncounted = {seat for seat, award in enumerate(round.awards) if award.idle or award.unopposed}
    finishes = enumerate(outcome.finishes)
    return [round.players[seat] for seat, finish in finishes if finish.won and seat not in uncounted]


def so_far(rules: AnyRules, round: Round) -> Sitting:
    """The round's sitting, with the round itself counted once it has been played out."""
    outcome = rules.outcome(round.state) if round.decided and not round.void else None
    if outcome is None:
        return round.sitting
    tally = {line.id: line for line in round.sitting.tally}
    for player in winners(round, outcome):
        if player.id > 0:
            tally[player.id] = Wins(
                player.id, player.name, tally[player.id].wins + 1 if player.id in tally else 1
            )
    ranked = sorted(tally.values(), key=lambda line: -line.wins)
    return Sitting(rounds=round.sitting.rounds + 1, tally=tuple(ranked))


def stayers(round: Round) -> list[Player]:
    """Those who carry over from a finished round: they made a move, and have not pressed Exit."""
    seats = sorted(timeline.last_moves(round).keys() - set(round.left))
    return [replace(round.players[seat], last_seat=seat) for seat in seats if round.players[seat].id > 0]


def carried_over(rules: AnyRules, old: Round, lobby: Round, now: int) -> Round:
    """The next round's lobby, with the people, rivals and tally of `old`. `rules` are those of `old`."""
    [opener] = lobby.players
    opener = replace(opener, last_seat=old.seat_of(opener.id))
    others = tuple(player for player in stayers(old) if player.id != opener.id)
    same = lobby.game == old.game
    rivals = old.rivals if same else ()
    if len(old.people) == 1:
        return replace(lobby, players=(opener, *rivals))
    sitting, lapsed = so_far(rules, old), now - old.stopped_at
    if same and rules.by_post:
        sitting = replace(sitting, first_seat=_next_to_begin(rules, old))
    if old.by_post:  # By post, the others are invited instead of seated, since the game takes days.
        people = (replace(player, last_seat=seat) for seat, player in enumerate(old.people))
        invited = tuple(player for player in people if player.id > 0 and player.id != opener.id)
        return replace(lobby, players=(opener,), invited=invited, sitting=sitting)
    lobby = lobby.with_delivery(
        follows=old.id,
        follows_game="" if same else old.game,
        levelled_up=same and lobby.options != old.options,
    )
    if lapsed > phases.IDLE:  # The others will have gone by now.
        others = ()
    return replace(
        lobby, players=(opener, *others, *rivals), sitting=sitting if lapsed < LONGEST_BREAK else Sitting()
    )


def with_figures(lobby: Round, figures: Mapping[int, tuple[str, ...]], seats: int) -> Round:
    """The lobby with as many players as its game seats, and with these figures, by user."""
    seated, invited = (
        tuple(replace(each, figure=figures.get(each.id, each.figure)) for each in people)
        for people in (lobby.players, lobby.invited)
    )
    return replace(lobby, players=seated[:seats], invited=invited)


def _next_to_begin(rules: AnyRules, old: Round) -> int | None:
    dealt = timeline.deal(rules, replace(old, phase=Phase.PLAYING, left=()))
    began = tempo.awaited(rules, dealt)
    return (began[0] + 1) % len(old.people) if len(began) == 1 else None
