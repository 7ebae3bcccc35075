"""What a round does for the pet: it is happier, it notes the game, and it has something to say."""

from contextlib import suppress

from bot.kit import RoundEnded, Sql
from cogs.pet.life import care, forms, temperaments
from cogs.pet.store import stays

_NEWS = ("", "played", "favourite", "lost", "best", "beat", "record")
"""Kinds of remark, least important first. A pending one is replaced only by an equal or later kind."""


async def after_round(tx: Sql, ended: RoundEnded) -> None:
    if not ended.counts:
        return
    with suppress(stays.NoPet):
        async with stays.within(tx, ended.user_id, ended.at) as stay:
            pet, game = stay.home.living, ended.round.game
            if pet and not (pet.with_sitter or pet.with_pepita):
                pet = forms.note_round(pet, game)
                remark = max(_remark(ended, pet.species), stay.home.remark, key=_weight)
                stay.change(pet=pet if pet.sleep else care.gain(pet, happiness=1), remark=remark)


def _remark(ended: RoundEnded, species: str) -> str:
    game, rival, outcome = ended.round.game, ended.round.rival, ended.rules.outcome(ended.round.state)
    if rival and outcome and outcome.finishes[-1].won != ended.finish.won:
        return f"{'beat' if ended.finish.won else 'lost'}:{rival.character}"
    if ended.award.new_record or ended.award.new_best:
        return f"{'record' if ended.award.new_record else 'best'}:{game}"
    return "favourite" if game == temperaments.of(species).game else f"played:{game}"


def _weight(remark: str) -> int:
    return _NEWS.index(remark.partition(":")[0])
