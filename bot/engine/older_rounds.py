"""Reads the parts of a stored round that 0.1.0 and 0.2.0 wrote in another form."""

import msgspec
from msgspec.structs import replace

from bot.engine.delivery import Delivery
from bot.engine.round import Award, Ended, Origin, Plan, Remark, Round

_NOTES = {
    "Closed: nobody pressed a button for 10 minutes.": Ended.IDLE,
    "Closed: a round lasts 5,000 moves at most.": Ended.TOO_LONG,
    "A moderator ended this round.": Ended.MODERATOR,
}


def upgraded(round: Round, body: str) -> Round:
    """Both releases stored the delivery's fields on the round itself, and 0.2.0 one rival's plan."""
    old = msgspec.json.decode(body)
    if day := old.get("daily"):
        origin = Origin(
            kind="daily",
            number=day,
            seed=round.seed,
            private=True,
            one_try=True,
            board=("daily", "day", day),
            pays_for_finishing=True,
        )
        round = replace(round, origin=origin)
    if plan := old.get("plan"):
        round = replace(round, plans=(Plan(plan[0], plan[1], len(round.people)),))
    awards = tuple(map(_with_remarks, round.awards, old.get("awards", ())))
    note = _NOTES.get(round.note, round.note)
    return replace(round, delivery=msgspec.convert(old, Delivery), awards=awards, note=note)


def _with_remarks(award: Award, old: dict[str, object]) -> Award:
    values = {"streak": old.get("streak"), "found-hat": old.get("hat")}
    remarks = (Remark(code, str(value)) for code, value in values.items() if value)
    return replace(award, remarks=(*award.remarks, *remarks))
