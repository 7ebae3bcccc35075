"""Until the votes are counted, no rule reads who the thief is or what the thing is.

So no turn, timer, refusal or departure can give either away.
"""

from random import Random

from msgspec.structs import asdict, replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, Said, Typed, swapped
from bot.language import tr, tr_later
from cogs.cake.state import SECRET_STAGES, Stage, State, View
from cogs.cake.themes import THEMES, THINGS, folded, forbidden, names

FIRST_ALIBI_MS, ALIBI_MS, VOTE_MS, GUESS_MS = 60_000, 45_000, 120_000, 45_000
FEWEST_VOTES = 2
"""One person never decides a round alone."""
ALIBI = "alibi"

_HEADLINES = {
    Stage.ESCAPED: tr_later("The thief got away!"),
    Stage.NAMED: tr_later("The thief guessed it!"),
    Stage.CAUGHT: tr_later("The thief is caught!"),
    Stage.CALLED_OFF: tr_later("Nobody wins"),
}


class Cake(Rules[None, State, View]):
    key, seats, fewest_seats = "cake", 10, 3
    options_type, state_type = type(None), State
    variants = {"classic": None}
    scored, ranks_by, shared_deals = False, "wins", False
    typed_moves = (ALIBI,)
    fresh_for = 3

    def start(self, options: None, seats: int, rng: Random) -> State:
        order, nothing = tuple(rng.sample(range(seats), seats)), (None,) * seats
        theme, thing, thief = rng.randrange(len(THEMES)), rng.randrange(THINGS), rng.choice(order[1:])
        return State(theme, thing, thief, order, nothing, nothing, FIRST_ALIBI_MS)

    def dealt(self, state: State) -> tuple[int]:
        """Only the theme avoids repeats. If the secret did, a thief could rule out the recent ones."""
        return (state.theme,)

    def moves(self, state: State, seat: int) -> list[str]:
        if state.stage is Stage.VOTE and seat not in state.left:
            return [f"vote:{other}" for other in state.order if other not in (seat, state.votes[seat])]
        if seat != state.awaited:
            return []
        return [ALIBI] if state.stage is Stage.ALIBIS else [f"guess:{thing}" for thing in range(THINGS)]

    def judge(self, state: State, seat: int, typed: Typed) -> str:
        if len(typed.text.split()) > 1:
            raise Refused(tr("An alibi is one word. Press **Alibi** to try again."))
        if folded(typed.text) in forbidden(state.theme, typed.language):
            raise Refused(tr("An alibi can't name anything in the picture. Press **Alibi** to try again."))
        if folded(typed.text) in map(folded, typed.earlier):
            raise Refused(tr("Somebody has said that already. Press **Alibi** to try again."))
        return ""

    def play_typed(self, state: State, seat: int, said: Said, now: int, rng: Random) -> State:
        return _next_speaker(replace(state, alibis=swapped(state.alibis, seat, said.number)), now)

    def samples(self, state: State, seat: int, move: str) -> list[str]:
        """Three valid alibis, and the secret itself, whose refusal must give nothing away."""
        return [*(f"{seat}-{n}" for n in range(3)), folded(names(state.theme)[state.thing or 0])]

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        kind, _, choice = move.partition(":")
        if move == ALIBI or move not in self.moves(state, seat):
            raise Refused(_why_not(state, seat, move))
        if kind == "guess":
            stage = Stage.NAMED if int(choice) == state.thing else Stage.CAUGHT
            return replace(state, stage=stage, guess=int(choice), ms=now)
        voted = replace(state, votes=swapped(state.votes, seat, int(choice)), voters=(*state.voters, seat))
        return _count_if_all_in(voted, now)

    def leave(self, state: State, seat: int, now: int) -> State:
        """Whoever leaves stays a suspect, and their vote stands."""
        if seat in state.left or state.is_over:
            return state
        state = replace(state, left=state.left | {seat})
        could_vote = set(state.order) - state.left | set(state.voters)
        if len(could_vote) < FEWEST_VOTES:
            return replace(state, stage=Stage.CALLED_OFF, ms=now)
        if state.stage is Stage.VOTE:
            return _count_if_all_in(state, now)
        return _stop_waiting(state, now) if seat == state.awaited else state

    def wake_at(self, state: State) -> int | None:
        return None if state.is_over else state.deadline

    def advance(self, state: State, now: int, rng: Random) -> State:
        return _stop_waiting(state, now)

    def visible(self, state: State) -> View:
        view = View(**asdict(state))
        if state.stage in SECRET_STAGES:
            view = replace(view, thief=None, votes=(None,) * len(state.votes))
        return view if state.is_over else replace(view, thing=None)

    def visible_to(self, state: State, seat: int) -> View:
        view = self.visible(state)
        view = replace(view, seat=seat, votes=swapped(view.votes, seat, state.votes[seat]))
        return replace(view, thief=seat) if seat == state.thief else replace(view, thing=state.thing)

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        finishes = tuple(_finish(state, seat) for seat in range(len(state.order)))
        stage = state.stage if any(finish.won for finish in finishes) else Stage.CALLED_OFF
        return Outcome(str(_HEADLINES[stage]), finishes, team=True)

    def redeal(self, state: State, rng: Random) -> State:
        return self.redeal_for(state, -1, rng)

    def redeal_for(self, state: State, seat: int, rng: Random) -> State:
        if not state.is_over and seat in (-1, state.thief):
            state = replace(state, thing=rng.choice([n for n in range(THINGS) if n != state.thing]))
        if state.stage not in SECRET_STAGES:
            return state
        if seat != state.thief:
            others = [other for other in state.order[1:] if other not in (seat, state.thief)]
            state = replace(state, thief=rng.choice(others) if others else state.thief)
        votes = (
            vote
            if vote is None or voter == seat
            else rng.choice([other for other in state.order if other not in (voter, vote)])
            for voter, vote in enumerate(state.votes)
        )
        return replace(state, votes=tuple(votes))


def _why_not(state: State, seat: int, move: str) -> str:
    if state.stage is Stage.ALIBIS:
        return tr("The vote comes after the alibis.")
    if state.stage is not Stage.VOTE:
        return tr("The vote is over. Only the thief can name the secret.")
    if move == f"vote:{seat}":
        return tr("You can't vote for yourself.")
    if move == f"vote:{state.votes[seat]}":
        return tr("That is your vote already, and it counts.")
    return tr("Choose a suspect from the list.")


def _stop_waiting(state: State, now: int) -> State:
    if state.stage is Stage.ALIBIS:
        return _next_speaker(state, now)
    return _count(state, now) if state.stage is Stage.VOTE else replace(state, stage=Stage.CAUGHT, ms=now)


def _next_speaker(state: State, now: int) -> State:
    for turn in range(state.turn + 1, len(state.order)):
        if state.order[turn] not in state.left:
            return replace(state, turn=turn, deadline=now + ALIBI_MS)
    return replace(state, stage=Stage.VOTE, deadline=now + VOTE_MS)


def _count_if_all_in(state: State, now: int) -> State:
    return _count(state, now) if state.left.union(state.voters).issuperset(state.order) else state


def _count(state: State, now: int) -> State:
    if state.tally.total() < FEWEST_VOTES:
        return replace(state, stage=Stage.CALLED_OFF, ms=now)
    if state.accused != state.thief:
        return replace(state, stage=Stage.ESCAPED, ms=now)
    if state.thief in state.left:
        return replace(state, stage=Stage.CAUGHT, ms=now)
    return replace(state, stage=Stage.GUESS, deadline=now + GUESS_MS)


def _finish(state: State, seat: int) -> Finish:
    is_thief = seat == state.thief
    winning = (Stage.ESCAPED, Stage.NAMED) if is_thief else (Stage.CAUGHT,)
    won = state.stage in winning and seat not in state.left
    role = tr("Ate the cake.") if is_thief else tr("Was on the outing.")
    return Finish(0, won, tr("Left the round.") if seat in state.left else role, state.ms, heart=won)
