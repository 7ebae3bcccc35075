"""What cogs add to the screens of any game's round: words for their origins and remarks, and a button."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.engine.contract import Refused
from bot.engine.faults import report
from bot.engine.round import Award, Round
from bot.language import tr, tr_later
from bot.store.database import Sql
from bot.ui.scene import AnyScene
from bot.ui.screen import Button, Row


class OriginKind:
    """What a cog does and says for the rounds that it asks for."""

    title = tr_later("🎲 A special round")
    """The heading of the start screen."""
    badge = ""
    """A word or two for the result screen."""
    frame = ""
    """A sprite, 640 × 320, to lay over the game's cover."""

    async def claim(self, tx: Sql, round: Round) -> None:
        """Runs in the commit that first shows the deal. Raise Refused to keep the round from starting."""

    async def first_move(self, tx: Sql, round: Round) -> None:
        """Runs in the commit of the round's first move, unless somebody has left before it."""

    def occasion(self, round: Round) -> str:
        """Tells this round from others of its kind, such as by its date."""
        return ""

    def invitation(self, round: Round) -> str:
        """Its lines on the start screen."""
        return ""

    def after_result(self, round: Round) -> Row:
        return []

    def after_closing(self, round: Round) -> Row:
        """Its buttons on a start screen that has timed out."""
        return []


class _Gone(OriginKind):
    """For the rounds of a cog that has been removed."""

    async def claim(self, tx: Sql, round: Round) -> None:
        raise Refused(tr("That round belongs to something that isn't here any more."))


@dataclass(frozen=True)
class Extras:
    origins: Mapping[str, OriginKind] = field(default_factory=dict)
    remarks: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    result_buttons: Sequence[Callable[[AnyScene, Round], Button | None]] = ()
    scenes: Mapping[str, AnyScene] = field(default_factory=dict, kw_only=True)
    """Every game, for a screen that offers another."""
    sound: Callable[[Round], bool | None] = lambda round: None
    """Whether a start screen's sound is on. With None, it has no Sound button."""

    def kind_of(self, round: Round) -> OriginKind | None:
        return self.origins.get(round.origin.kind, _Gone()) if round.origin else None

    async def claim(self, tx: Sql, round: Round) -> None:
        if kind := self.kind_of(round):
            await kind.claim(tx, round)

    async def first_move(self, tx: Sql, round: Round) -> None:
        if kind := self.kind_of(round):
            await kind.first_move(tx, round)

    def button_for(self, scene: AnyScene, round: Round) -> Button | None:
        """The first that a cog offers. A round with an origin has that origin's buttons instead."""
        for offer in () if round.origin else self.result_buttons:
            try:
                if button := offer(scene, round):
                    return button
            except Exception as error:
                report("A result's button was left out", error)
        return None

    def lines_for(self, award: Award) -> list[str]:
        """A remark whose cog has gone, or fails, is left out."""
        found = []
        for remark in award.remarks:
            try:
                line = self.remarks[remark.code](remark.value) if remark.code in self.remarks else ""
                line.strip()  # It fails here if it is no text.
                found.append(str(line).strip())
            except Exception as error:
                report(f"The remark {remark.code} was left out", error)
        return found


NO_EXTRAS = Extras()
