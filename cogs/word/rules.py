"""The rules of Pepita's Lost Word. Each word has clues, a guess and a reveal."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict, replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, Said, Typed, swapped
from bot.language import tr
from cogs.word import judge, things
from cogs.word.state import NONE, PIGGY, PREPARED, TESLA, WORDS, Clue, End, Stage, State, View, Word

CLUE_MS = (90_000, 30_000, 0)
"""How long a clue is waited for, by the number of deadlines that its author has just missed."""
GUESS_MS, QUIET_GUESS_MS = 75_000, 30_000
REVEAL_MS, REVEAL_MS_PER_CLUE = 15_000, 2000
ENOUGH_PEOPLE = 4
"""With fewer active players, Tesla and the Piggy give clues too."""


class LostWord(Rules[None, State, View]):
    key, seats = "word", 10
    options_type, state_type = type(None), State
    variants = {"classic": None}
    typed_moves = ("clue", "guess")
    team_board, fresh_for = True, 20

    def start(self, options: None, seats: int, rng: Random) -> State:
        dealt = rng.sample(range(things.COUNT), max(WORDS, seats))  # Everybody gets to guess.
        words = tuple(Word(thing, _prepared(thing, seats, rng)) for thing in dealt)
        return _begin_word(State(words, (0,) * seats, (None,) * seats), 0, 0)

    def dealt(self, state: State) -> Sequence[int]:
        return [word.thing for word in state.words]

    def moves(self, state: State, seat: int) -> Sequence[str]:
        if seat not in state.present or state.stage is Stage.OVER:
            return []
        own = {Stage.CLUES: ["clue", "pass"], Stage.GUESS: ["guess", "pass"], Stage.REVEAL: ["next"]}
        may_accept = can_be_accepted(state) and any(clue.author == seat for clue in state.word.clues)
        return own[state.stage] * (seat in state.awaited) + ["accept"] * may_accept

    def play(self, state: State, seat: int, move: str, now: int, rng: Random) -> State:
        if move not in self.moves(state, seat):
            if move == "next" or (move == "accept" and state.word.found):
                return state  # Somebody else was quicker, or the deadline was.
            raise Refused(why_not(state, seat, move))
        state = _woken(state, seat)
        if move == "accept":
            return state.with_word(end=End.ACCEPTED)
        if state.stage is Stage.GUESS:
            return _guessed(state, NONE, End.PASSED, now)
        return _move_on_if_ready(replace(state, done=state.done | {seat}), now)

    def judge(self, state: State, seat: int, typed: Typed) -> str:
        """A guess is "right" or "wrong". A clue's verdict lists the indexes of the clues that equal it."""
        language = typed.language
        thing = things.thing(state.word.thing, language)
        is_translation = judge.is_named(typed.text, state.word.thing)
        if typed.move == "guess":
            return "right" if is_translation or judge.is_right(typed.text, thing, language) else "wrong"
        if is_translation or judge.gives_away(typed.text, thing, language):
            raise Refused(tr("That clue has the word in it, or is another name for it. Try another."))
        if not judge.is_one_word(typed.text, language):
            raise Refused(tr("A clue is one word. Try another."))
        texts = (
            prepared_text(clue, language) if clue.author < 0 else typed.earlier[clue.number]
            for clue in state.word.clues
        )
        equal = (at for at, text in enumerate(texts) if judge.same_clue(typed.text, text, language))
        return ",".join(map(str, equal))

    def play_typed(self, state: State, seat: int, said: Said, now: int, rng: Random) -> State:
        state = _woken(state, seat)
        if said.move == "guess":
            return _guessed(state, said.number, End.RIGHT if said.verdict == "right" else End.WRONG, now)
        equal, given = said.verdict.split(","), enumerate(state.word.clues)
        clues = (replace(clue, cancelled=True) if str(at) in equal else clue for at, clue in given)
        state = state.with_word(clues=(*clues, Clue(seat, said.number, cancelled=bool(said.verdict))))
        return _move_on_if_ready(replace(state, done=state.done | {seat}), now)

    def samples(self, state: State, seat: int, move: str) -> Sequence[str]:
        named = [things.thing(state.word.thing, language) for language in things.LANGUAGES]
        if move == "guess":
            return [*(thing.name for thing in named), "thingamajig"]
        return [named[0].name, "round", *(clue for thing in named for clue in thing.clues[2:])]

    def wake_at(self, state: State) -> int | None:
        return deadline(state)

    def advance(self, state: State, now: int, rng: Random) -> State:
        return _move_on(state, now)

    def leave(self, state: State, seat: int, now: int) -> State:
        if seat not in state.present or state.stage is Stage.OVER:
            return state
        state = replace(state, kept=swapped(state.kept, seat, state.score))
        if not state.present:
            return _enter(state, Stage.OVER, now)
        if seat == state.word.guesser and state.stage is not Stage.REVEAL:  # The others have seen the word.
            return _enter(state.with_word(end=End.LEFT), Stage.REVEAL, now)
        return _move_on_if_ready(state, now)

    def visible(self, state: State) -> View:
        return self.visible_to(state, NONE)

    def visible_to(self, state: State, seat: int) -> View:
        word, past = state.word, state.words[: state.at]
        if word.end is End.OPEN:
            clues = tuple(clue for at, clue in enumerate(word.clues) if _is_shown(state, at))
            word = replace(word, thing=word.thing if _knows(state, seat) else NONE, clues=clues)
        to_come = (Word(NONE),) * (len(state.words) - state.at - 1)
        public = asdict(replace(state, words=(*past, word, *to_come)))
        helped = any(clue.author < 0 for clue in state.word.clues)
        cancelled = sum(clue.cancelled for clue in state.word.clues) if state.stage is Stage.GUESS else 0
        return View(**public, seat=seat, helped=helped, cancelled=cancelled)

    def outcome(self, state: State) -> Outcome | None:
        if state.stage is not Stage.OVER:
            return None
        tally = tr("Found {found} of {words} words.", found=state.found, words=len(state.words))
        finishes = []
        for kept in state.kept:
            score, reason = (state.score, tally) if kept is None else (kept, tr("Left before the end."))
            good = score >= state.target
            finishes.append(Finish(score, good, reason, state.since, heart=good))
        headline = tr("Well remembered!") if state.score >= state.target else tr("Lost for words")
        return Outcome(
            tr("Every word found!") if state.found == len(state.words) else headline,
            tuple(finishes),
            team=True,
            ranked=all(word.end is not End.ACCEPTED for word in state.words),
        )

    def redeal(self, state: State, rng: Random) -> State:
        return self.redeal_for(state, NONE, rng)

    def redeal_for(self, state: State, seat: int, rng: Random) -> State:
        fresh = rng.sample(range(things.COUNT), len(state.words) - state.at - 1)
        to_come = (Word(thing, _prepared(thing, len(state.kept), rng)) for thing in fresh)
        state = replace(state, words=(*state.words[: state.at + 1], *to_come))
        if state.word.end is not End.OPEN:
            return state
        clues = (
            c if _is_shown(state, at) else _redealt(state, c, rng) for at, c in enumerate(state.word.clues)
        )
        thing = state.word.thing if _knows(state, seat) else rng.randrange(things.COUNT)
        return state.with_word(thing=thing, clues=tuple(clues))


def prepared_text(clue: Clue, language: str) -> str:
    thing, place = divmod(clue.number, PREPARED)
    return things.thing(thing, language).clues[place]


def can_be_accepted(state: State) -> bool:
    has_giver = any(clue.author in state.present for clue in state.word.clues)
    return state.stage is Stage.REVEAL and state.word.end is End.WRONG and has_giver


def deadline(state: State) -> int | None:
    if state.alone or state.stage is Stage.OVER:
        return None
    if state.stage is Stage.CLUES:
        fewest_missed = min((state.missed[seat] for seat in state.awaited), default=len(CLUE_MS))
        return state.since + CLUE_MS[min(fewest_missed, len(CLUE_MS) - 1)]
    if state.stage is Stage.GUESS:
        return state.since + (QUIET_GUESS_MS if state.missed[state.word.guesser] else GUESS_MS)
    return state.since + REVEAL_MS + REVEAL_MS_PER_CLUE * len(state.word.clues)


def why_not(state: State, seat: int, move: str) -> str:
    """Why `moves` does not offer it. It reads nothing secret, so a view will do."""
    if move == "accept":
        return tr("Only somebody who gave a clue can accept a near guess, while it is shown.")
    if state.stage is Stage.REVEAL:
        return tr("This word is over. Press **Next**.")
    if state.stage is Stage.GUESS and move == "clue":
        return tr("The time for this word's clues is over.")
    if seat == state.word.guesser:
        return tr("This word is yours to guess. The clues are on their way!")
    if state.stage is Stage.GUESS or move == "guess":
        return tr("Somebody else guesses this word.")
    return tr("You have had your say on this word.")


def _prepared(thing: int, seats: int, rng: Random) -> tuple[Clue, ...]:
    """For a team, Tesla picks a hard clue, and the Piggy one that a person may well think of too."""
    first = thing * PREPARED
    if seats == 1:
        return tuple(Clue(TESLA, first + place) for place in range(PREPARED))
    return Clue(TESLA, first + rng.randrange(2)), Clue(PIGGY, first + rng.randrange(2, PREPARED))


def _knows(state: State, seat: int) -> bool:
    return seat not in (NONE, state.word.guesser)


def _is_shown(state: State, at: int) -> bool:
    """Whether the clue at that place is public, before the reveal."""
    if state.alone:
        return at <= len(state.word.guesses)
    return state.stage is Stage.GUESS and not state.word.clues[at].cancelled


def _redealt(state: State, clue: Clue, rng: Random) -> Clue:
    number = rng.randrange(things.COUNT * PREPARED if clue.author < 0 else clue.number + 1)
    return Clue(clue.author, number, rng.random() < 0.5 if state.stage is Stage.CLUES else clue.cancelled)


def _woken(state: State, seat: int) -> State:
    return replace(state, missed=swapped(state.missed, seat, 0))


def _enter(state: State, stage: Stage, now: int) -> State:
    return replace(state, stage=stage, since=max(now, state.since), done=frozenset())


def _begin_word(state: State, at: int, now: int) -> State:
    last, seats = state.word.guesser, state.awake or state.present
    guesser = next((seat for seat in seats if seat > last), seats[0])
    state = _enter(replace(state, at=at), Stage.CLUES, now)
    clues = state.word.clues if len(state.awake) < ENOUGH_PEOPLE else ()
    return _move_on_if_ready(state.with_word(guesser=guesser, clues=clues), now)


def _guessed(state: State, number: int, end: End, now: int) -> State:
    state = state.with_word(guesses=(*state.word.guesses, number))
    if state.alone and end is not End.RIGHT and len(state.word.guesses) < PREPARED:
        return state
    return _enter(state.with_word(end=end), Stage.REVEAL, now)


def _move_on_if_ready(state: State, now: int) -> State:
    """A stage ends early once nobody is left to wait for."""
    if state.stage is Stage.CLUES:
        ready = (deadline(state) or 0) <= max(now, state.since)
    else:
        ready = bool(state.done) and state.done.issuperset(state.awake)
    return _move_on(state, now) if ready else state


def _move_on(state: State, now: int) -> State:
    if state.stage is Stage.REVEAL:
        is_last = state.at + 1 == len(state.words)
        return _enter(state, Stage.OVER, now) if is_last else _begin_word(state, state.at + 1, now)
    late = state.awaited
    state = replace(state, missed=tuple(n + (seat in late) for seat, n in enumerate(state.missed)))
    if state.stage is Stage.CLUES:
        return _enter(state, Stage.GUESS, now)
    return _guessed(state, NONE, End.LATE, now)
