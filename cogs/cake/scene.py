"""The words and controls of a round."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from bot.kit import (
    FIGURES_ART,
    OWN_SCREEN,
    Button,
    Choice,
    Cue,
    Figure,
    Form,
    Refused,
    Row,
    Scene,
    Select,
    Style,
    Table,
    animals,
    dotted,
    lines,
    tr,
    tr_later,
    tr_later_as,
)
from cogs.cake import picture
from cogs.cake.rules import ALIBI, Cake
from cogs.cake.state import Stage, View
from cogs.cake.suspects import figures, filled
from cogs.cake.themes import THEMES, names

LONGEST_ALIBI = 20
MOST_IN_LARGE_TYPE, MOST_WITH_HINT = 7, 9
"""Numbers of players. With more, the message would be taller than a phone."""


class CakeScene(Scene[None, View]):
    rules = Cake()
    title, icon, colour = tr_later("Who Ate the Cake?"), "🍰", 0xFFB3C1
    short_title = tr_later_as("short title", "Cake")
    tagline = tr_later("Find the friend who bluffs.")
    help = tr_later(
        "The pets were all out together, but one stayed at home and ate Pepita's cake.\n"
        "- **Peek** tells you the secret: which thing in the picture the outing was about. "
        "The thief is not told.\n"
        "- In turn, give an **Alibi**: one word that shows you know, without telling the thief. "
        "The thief never goes first.\n"
        "- Talk, then vote. Votes are secret, and can be changed until all are in.\n"
        "- The thief wins unless they alone get the most votes. Even then, they win by naming the secret.\n"
        "- Whoever leaves is still a suspect, and cannot win."
    )
    displays = ("picture",)
    emoji_art = FIGURES_ART

    def instructions(self, options: None) -> str:
        return tr("One of the pets stayed at home and ate Pepita's cake. Give an alibi, and find the thief!")

    def cast(self, view: View, figures: Sequence[Figure | None]) -> View:
        return replace(view, cast=tuple(figures))

    def stand_ins(self, figures: Sequence[Figure | None]) -> Sequence[Figure]:
        return filled(figures)

    def status(self, view: View, table: Table) -> str:
        if view.is_over:
            return _verdict(view, table)
        if view.awaited is None:
            call, hint = tr("**Talk, then vote!**"), _latest_vote(view, table)
        elif view.stage is Stage.GUESS:
            call = tr("**{name}** did it!", name=table.names[view.awaited])
            hint = tr("Naming the secret can still win it.")
        else:
            call = tr("**{name}**, your alibi?", name=table.names[view.awaited])
            hint = tr("**Peek**, then show in one word that you know.")
        has_room = view.stage is Stage.ALIBIS or len(view.order) <= MOST_WITH_HINT
        return lines(dotted(call, f"⏱️ {table.left(view.deadline)}"), f"-# {hint}" * has_room)

    def caption(self, view: View, table: Table) -> str:
        rows = zip(view.order, _alibis(view, table), strict=True)
        return _sized([f"{row} {_marks(view, seat)}".rstrip() for seat, row in rows])

    def controls(self, view: View) -> list[Row]:
        alibi = Button(ALIBI, tr("Alibi"), "💬", Style.GREEN, disabled=view.stage is not Stage.ALIBIS)
        return [[Button(OWN_SCREEN, tr("Peek"), "👀", Style.BLUE), alibi]]

    def lists(self, view: View, table: Table) -> list[Select]:
        if view.stage is Stage.VOTE:
            cast = figures(view)
            suspects = [Choice(str(seat), table.label(seat), cast[seat].icon) for seat in view.order]
            return [Select("vote", tr("Vote: who ate the cake?"), suspects)]
        if view.stage is Stage.GUESS:
            things = [Choice(str(thing), name) for thing, name in enumerate(names(view.theme))]
            return [Select("guess", tr("Thief, name the secret"), things)]
        return []

    def form(self, view: View, table: Table, move: str) -> Form:
        assert view.seat is not None
        if view.alibis[view.seat] is not None:
            raise Refused(tr("You have given your alibi."))
        if view.stage is not Stage.ALIBIS or view.seat in view.order[: view.turn]:
            raise Refused(tr("The time for your alibi has run out."))
        if view.seat != view.awaited:
            raise Refused(
                tr("It is {name}'s turn. Yours is coming.", name=table.names[view.order[view.turn]])
            )
        heard = dotted(*(table.said(n) for seat in view.order if (n := view.alibis[seat]) is not None))
        text = lines(_secret(view), heard and f"💬 {heard}")
        return Form(move, tr("Your alibi"), tr("One word that hints at the secret"), LONGEST_ALIBI, text=text)

    def own_text(self, view: View, table: Table) -> str:
        """The thief's has the same shape as the others', in case a neighbour glances at it."""
        assert view.seat is not None
        vote = view.votes[view.seat]
        return lines(
            f"### 🤫 {tr('For your eyes only')}",
            _secret(view),
            f"-# {tr('Pretend that you know the secret.')}"
            if view.thing is None
            else f"-# {tr('Keep the secret from the thief.')}",
            "" if vote is None else tr("🗳️ Your vote: {name}", name=table.names[vote]),
        )

    def story(self, view: View, table: Table) -> str:
        rows = [
            row if (vote := view.votes[seat]) is None else f"{row} 👉 {table.names[vote]}"
            for seat, row in zip(view.order, _alibis(view, table), strict=True)
        ]
        return f"{_verdict(view, table)}\n\n{_sized(rows)}"

    def cue(self, before: View, after: View) -> Cue | None:
        if after.stage is Stage.GUESS and before.stage is not Stage.GUESS:
            return "hit"
        return "turn" if (after.stage, after.turn) != (before.stage, before.turn) else None

    def picture(self, view: View) -> Image.Image:
        return picture.reveal(view) if view.is_over else picture.line_up(view)

    def describe(self, view: View) -> str:
        things = names(view.theme)
        if view.thing is None or view.thief is None:
            theme = THEMES[view.theme].name
            return tr("{theme}: {things}. Below are the suspects.", theme=theme, things=", ".join(things))
        thief = figures(view)[view.thief]
        return tr(
            "The thief ({animal}), covered in crumbs beside an empty plate. The secret: {thing}.",
            animal=animals.NAMES.get(thief.who, thief.icon),
            thing=things[view.thing],
        )

    def cover(self) -> Image.Image:
        return picture.cover()


def _secret(view: View) -> str:
    if view.thing is None:
        return tr("You ate **the cake**!")
    return tr("The secret: **{thing}**", thing=names(view.theme)[view.thing])


def _alibis(view: View, table: Table) -> list[str]:
    """A line for each player, in the order of the picture."""
    cast, rows = figures(view), []
    for turn, seat in enumerate(view.order):
        who = f"{cast[seat].icon} {table.names[seat]}"
        if (number := view.alibis[seat]) is not None:
            rows.append(f"{who}: **{table.said(number)}**")
        elif view.stage is Stage.ALIBIS and turn >= view.turn:
            rows.append(f"{who} 💬" if turn == view.turn else who)
        else:
            rows.append(tr("{name}: *no alibi*", name=who))
    return rows


def _sized(rows: list[str]) -> str:
    return lines(*(rows if len(rows) <= MOST_IN_LARGE_TYPE else (f"-# {row}" for row in rows)))


def _marks(view: View, seat: int) -> str:
    if view.stage is Stage.VOTE:
        vote = "✅" * (seat in view.voters) + "🔄" * (seat == view.just_changed)
    else:
        vote = f"👈 {view.tally[seat]}" * (seat in view.tally)
    return f"{vote} {'🚪' * (seat in view.left)}".strip()


def _latest_vote(view: View, table: Table) -> str:
    if not view.voters:
        return tr("Votes are secret until all are in.")
    name = table.names[view.voters[-1]]
    if view.just_changed is not None:
        return tr("{name} has changed their vote.", name=name)
    return tr("{name} has voted.", name=name)


def _verdict(view: View, table: Table) -> str:
    assert view.thief is not None
    thief = f"{figures(view)[view.thief].icon} **{table.names[view.thief]}**"
    return lines(
        tr("{name} ate the cake.", name=thief),
        _secret(view),
        _how_it_ended(view, table),
        tr("The thief had left the round.") if view.thief in view.left else "",
    )


def _how_it_ended(view: View, table: Table) -> str:
    if view.stage is Stage.CALLED_OFF:
        stayed = len(view.order) - len(view.left)
        return tr("Too few voted.") if stayed > 1 else tr("Too few players were left.")
    if view.guess is not None:
        return tr("The thief's guess: **{thing}**", thing=names(view.theme)[view.guess])
    if view.stage is Stage.CAUGHT:
        return tr("The thief made no guess.")
    if view.accused is None:
        return tr("The vote was a tie.")
    return tr("The vote blamed **{name}**.", name=table.names[view.accused])
