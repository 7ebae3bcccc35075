"""What an outing brings, and when. It is pure."""

from collections.abc import Mapping

from bot.engine.contract import dates
from cogs.pet.life import rules, temperaments
from cogs.pet.life.day_night import HOUR
from cogs.pet.life.home import Outing, Postcard
from cogs.pet.life.places import Place
from cogs.pet.life.rules import Pet

LENGTH, LENGTH_AT_FAVOURITE = 2 * HOUR, HOUR


def count(place: Place, held: Mapping[str, Postcard]) -> int:
    return sum(card.key in held for card in place.cards)


def is_complete(place: Place, held: Mapping[str, Postcard]) -> bool:
    return count(place, held) == len(place.cards)


def is_favourite(species: str, place: str) -> bool:
    return temperaments.of(species).place == place


def plan(pet: Pet, hat: str, place: Place, held: Mapping[str, Postcard], zone: str, now: int) -> Outing:
    """`zone` is the one that its owner's date follows. The pet is always home by bedtime."""
    day = dates.day_at(zone, now)
    back_at = now + (LENGTH_AT_FAVOURITE if is_favourite(pet.species, place.key) else LENGTH)
    if night := rules.next_night(pet):
        back_at = min(back_at, night[0])
    card = _next_card(pet, place, held, day)
    postcard = Postcard(day, card, pet.name, pet.species, pet.stage, pet.look, hat)
    return Outing(postcard=postcard, born_at=pet.born_at, back_at=back_at, again_at=dates.end_of(zone, day))


def _next_card(pet: Pet, place: Place, held: Mapping[str, Postcard], day: int) -> str:
    """Any that is missing, or else the one that has gone longest without a fresh copy."""
    keys = [card.key for card in place.cards]
    if missing := [key for key in keys if key not in held]:
        return missing[rules.roll(pet.seed, "postcard", day, len(missing))]
    return min(keys, key=lambda key: held[key].day)
