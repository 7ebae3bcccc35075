"""Reads the fields that 0.1.0 stored for its daily challenge and found hats as an origin and remarks."""

from msgspec.structs import replace

from bot.engine.round import Award, Origin, Remark, Round


def upgraded(round: Round) -> Round:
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
