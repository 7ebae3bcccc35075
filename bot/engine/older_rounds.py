"""Reads what 0.1.0 stored as today's forms: its daily challenge, found hats and notes in English."""

from msgspec.structs import replace

from bot.engine.round import Award, Ended, Origin, Remark, Round

_NOTES = {
    "Closed: nobody pressed a button for 10 minutes.": Ended.IDLE,
    "Closed: a round lasts 5,000 moves at most.": Ended.TOO_LONG,
    "A moderator ended this round.": Ended.MODERATOR,
}


def upgraded(round: Round) -> Round:
    if round.note in _NOTES:
        round = replace(round, note=_NOTES[round.note])
    if round.daily:
        origin = Origin(
            kind="daily",
            number=round.daily,
            seed=round.seed,
            private=True,
            one_try=True,
            board=("daily", "day", round.daily),
            pays_for_finishing=True,
        )
        round = replace(round, daily=0, origin=origin)
    return replace(round, awards=tuple(map(_with_remarks, round.awards))) if round.awards else round


def _with_remarks(award: Award) -> Award:
    old = {"streak": award.streak, "found-hat": award.hat}
    remarks = (Remark(code, str(value)) for code, value in old.items() if value)
    return replace(award, streak=0, hat="", remarks=(*award.remarks, *remarks))
