"""How Pepita's Lost Word looks."""

from collections.abc import Sequence

from PIL import Image

from bot.kit import Button, Cue, Form, Refused, Row, Scene, Style, Table, dotted, lines
from bot.language import current, tr, tr_later
from cogs.word import picture, things
from cogs.word.rules import LostWord, can_be_accepted, deadline, prepared_text, why_not
from cogs.word.state import (
    NONE,
    PIGGY,
    POINTS,
    PREPARED,
    SOLO_TARGET,
    TEAM_TARGET,
    TESLA,
    Clue,
    End,
    Stage,
    View,
    Word,
)

LONGEST_CLUE, LONGEST_GUESS = 24, 40
MOST_WITH_CLUES = 4
"""With more players, a story that had every clue would be taller than a phone."""
_RIVALS = {TESLA: tr_later("Tesla"), PIGGY: tr_later("Piggy")}
_ENDS = {
    End.RIGHT: tr_later("{name} guessed {guess}"),
    End.WRONG: tr_later("{name} guessed {guess}"),
    End.ACCEPTED: tr_later("{name} guessed {guess}. Accepted!"),
    End.PASSED: tr_later("{name} passed."),
    End.LATE: tr_later("{name} ran out of time."),
    End.LEFT: tr_later("{name} has left."),
}
_IN_LANGUAGE = {"en": tr_later("This round is in English."), "es": tr_later("This round is in Spanish.")}


class WordScene(Scene[None, View]):
    rules = LostWord()
    title, icon, colour = tr_later("Pepita's Lost Word"), "💭", 0xC5B3EE
    short_title, tagline = tr_later("Lost Word"), tr_later("Guess it from the clues.")
    help = tr_later(
        "A word is on the tip of Pepita's tongue.\n"
        "### Together\n"
        "- One guesses. The rest see the word, and **Give a clue**.\n"
        "- Equal clues cancel each other.\n"
        "- Find {team}% for a heart each.\n"
        "- Back from 💤? Press **Next**.\n"
        "### Alone\n"
        "- Clues come one at a time. A word scores {most}, less {cost} for each further clue.\n"
        "- Score {solo} for a heart.",
        team=TEAM_TARGET,
        most=POINTS * PREPARED,
        cost=POINTS,
        solo=SOLO_TARGET,
    )
    displays = ("picture",)

    def instructions(self, options: None) -> str:
        return tr("It's on the tip of her tongue! Find it from clues of one word.")

    def status(self, view: View, table: Table) -> str:
        ends = deadline(view)
        clock = "" if ends is None else f"⏱️ {table.left(ends)}"
        target = f"{'✅' if view.score >= view.target else '🎯'} {tr('Target {target}', target=view.target)}"
        score = f"**{tr('Score {score}', score=view.score)}**"
        return lines(dotted(score, target), dotted(_progress(view), clock))

    def caption(self, view: View, table: Table) -> str:
        if view.word.end is not End.OPEN:
            return _reveal(view, table)
        if view.stage is Stage.OVER:
            return ""
        if view.alone:
            worth = POINTS * (PREPARED - len(view.word.guesses))
            return lines(_clues(view, table), tr("👉 **Guess** now for +{points}.", points=worth))
        guesser = f"**{table.names[view.word.guesser]}**"
        if view.stage is Stage.GUESS:
            return lines(_clues(view, table), tr("👉 {name}, your **Guess**!", name=guesser))
        waiting = (table.names[seat] + " 💤" * bool(view.missed[seat]) for seat in view.awaited)
        return lines(
            tr("🙈 {name} will guess.", name=guesser),
            tr("👉 The rest: **Give a clue**."),
            tr("-# Waiting for {names}", names=", ".join(waiting)),
            tr("-# Tesla and the Piggy give one too.") if view.helped else "",
        )

    def controls(self, view: View) -> Sequence[Row]:
        def step(move: str, label: str, stage: Stage) -> Button:
            due = view.stage is stage
            return Button(move, label, style=Style.GREEN if due else Style.GREY, disabled=not due)

        guess, onward = step("guess", tr("Guess"), Stage.GUESS), step("next", tr("Next"), Stage.REVEAL)
        more = view.alone and (view.stage is not Stage.GUESS or len(view.word.clues) < PREPARED)
        skip = Button("pass", tr("Another clue") if more else tr("Pass"), disabled=view.stage >= Stage.REVEAL)
        if view.alone:
            return [[guess, skip, onward]]
        near = can_be_accepted(view)
        accept = Button("accept", tr("Close enough"), "", Style.BLUE if near else Style.GREY, not near)
        return [[step("clue", tr("Give a clue"), Stage.CLUES), guess, skip], [onward, accept]]

    def form(self, view: View, table: Table, move: str) -> Form:
        if move not in self.rules.moves(view, view.seat):
            raise Refused(why_not(view, view.seat, move))
        spoken = things.list_language(table.language)
        foreign = f"-# {_IN_LANGUAGE[spoken]}" if spoken != things.list_language(current()) else ""
        if move == "guess":
            nth = tr("clue {number}", number=len(view.word.clues)) if view.alone else tr("guess")
            text = lines(_clues(view, table), foreign)
            return Form(move, dotted(_progress(view), nth), tr("What is the word?"), LONGEST_GUESS, text=text)
        text = lines(
            f"# {_name(view.word, table)}",
            tr("Help {name} guess it. Equal clues cancel each other.", name=table.names[view.word.guesser]),
            foreign,
        )
        title = dotted(_progress(view), tr("clue"))
        return Form(move, title, tr("Your clue, in one word"), LONGEST_CLUE, text=text)

    def cue(self, before: View, after: View) -> Cue | None:
        if after.found > before.found:
            return "hit"
        word = after.words[before.at]
        if word.end is not before.word.end or len(word.guesses) > len(before.word.guesses):
            return "miss"
        return "turn" if (after.at, after.stage) != (before.at, before.stage) else None

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def describe(self, view: View) -> str:
        tally = tr("Found {found} of {words} words.", found=view.found, words=len(view.words))
        return f"{picture.MOODS[picture.mood(view)]} {tally}"

    def story(self, view: View, table: Table) -> str:
        played = [word for word in view.words if word.end is not End.OPEN]
        summary = (
            f"{mark} {', '.join(names)}"
            for mark in "✅❌"
            if (names := [_name(word, table) for word in played if _mark(word) == mark])
        )
        with_clues = len(view.kept) <= MOST_WITH_CLUES
        told = () if view.alone else (_told(word, table, with_clues=with_clues) for word in played)
        return f"{lines(*summary)}\n\n{lines(*told)}".strip()


def _progress(view: View) -> str:
    return tr("Word {number}/{words}", number=view.at + 1, words=len(view.words))


def _name(word: Word, table: Table) -> str:
    return things.thing(word.thing, table.language).name.upper()


def _mark(word: Word) -> str:
    return "✅" if word.found else "❌"


def _text(clue: Clue, table: Table) -> str:
    return prepared_text(clue, table.language) if clue.author < 0 else table.said(clue.number)


def _author(clue: Clue, table: Table) -> str:
    return _RIVALS[clue.author] if clue.author < 0 else table.names[clue.author]


def _clue_lines(word: Word, table: Table) -> str:
    """The cancelled come last, with equal ones side by side."""
    found = []
    for clue in sorted(word.clues, key=lambda clue: clue.cancelled * _text(clue, table).casefold()):
        author, text = _author(clue, table), _text(clue, table)
        found.append(f"💥 {author}: ~~{text}~~" if clue.cancelled else f"💡 {author}: **{text}**")
    return lines(*found)


def _told(word: Word, table: Table, *, with_clues: bool) -> str:
    """Its clues have no markdown: Discord's apps cut a text off after 199 formatted parts."""
    kept, cancelled = (
        dotted(*(f"{_author(c, table)}: {_text(c, table)}" for c in word.clues if c.cancelled == sort))
        for sort in (False, True)
    )
    clues = dotted(kept, cancelled and f"💥 {cancelled}") if with_clues else ""
    return lines(f"-# {_mark(word)} {_name(word, table)} · {_ending(word, table)}", clues and f"-# {clues}")


def _clues(view: View, table: Table) -> str:
    word = view.word
    if not view.alone:
        lost = tr("💥 {count} clues cancelled out.", count=view.cancelled) if view.cancelled else ""
        return lines(_clue_lines(word, table) or tr("No clue is left to go on!"), lost)
    wrong = word.guesses[:-1] if word.found else word.guesses
    misses = ", ".join(f"~~{table.said(number)}~~" for number in wrong if number != NONE)
    clues = " · ".join(f"**{_text(clue, table)}**" for clue in word.clues)
    return lines(f"💡 {clues}", misses and f"-# ❌ {table.names[0]}: {misses}")


def _ending(word: Word, table: Table) -> str:
    guess = f"**{table.said(word.guesses[-1])}**" if word.guesses and word.guesses[-1] != NONE else ""
    return str(_ENDS[word.end]).format(name=table.names[word.guesser], guess=guess)


def _reveal(view: View, table: Table) -> str:
    word = view.word
    heading = f"### {_mark(word)} {_name(word, table)}"
    if view.alone:
        return lines(dotted(heading, f"+{word.solo_points}" * word.found), _clues(view, table))
    ready = tr("-# Ready: {ready}/{all}", ready=len(view.done), all=len(view.awake)) if view.done else ""
    near = tr("-# **Close enough** counts it, but unranked.") if can_be_accepted(view) else ""
    return lines(heading, f"💬 {_ending(word, table)}", _clue_lines(word, table), near, ready)
