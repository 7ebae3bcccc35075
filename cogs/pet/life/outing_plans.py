"""Pure functions that decide an outing's postcard and when it arrives."""

from collections.abc import Mapping

from bot.engine.contract import dates
from cogs.pet.life import rules, temperaments
from cogs.pet.life.day_night import HOUR
from cogs.pet.life.home import Outing, Postcard
from cogs.pet.life.places import Place
from cogs.pet.life.rules import Pet

LENGTH, LENGTH_AT_FAVOURITE = 2 * HOUR, HOUR


def count(place: Place, held: Mapping[str, Postcard]) -> int:
    return sum(design.key in held for design in place.designs)


def is_complete(place: Place, held: Mapping[str, Postcard]) -> bool:
    return count(place, held) == len(place.designs)


def is_favourite(species: str, place: str) -> bool:
    return temperaments.of(species).place == place


def plan(pet: Pet, hat: str, place: Place, held: Mapping[str, Postcard], zone: str, now: int) -> Outing:
    """`zone` is the one that its owner's date follows. The pet is always home by bedtime."""
    day = dates.day_at(zone, now)
    back_at = now + (LENGTH_AT_FAVOURITE if is_favourite(pet.species, place.key) else LENGTH)
    if night := rules.next_night(pet):
        back_at = min(back_at, night[0])
    design = _next_design(pet, place, held, day)
    postcard = Postcard(day, design, pet.name, pet.species, pet.stage, pet.look, hat)
    return Outing(postcard=postcard, born_at=pet.born_at, back_at=back_at, again_at=dates.end_of(zone, day))


def _next_design(pet: Pet, place: Place, held: Mapping[str, Postcard], day: int) -> str:
    """A missing design if there is one, or else the one whose newest copy is oldest."""
    keys = [design.key for design in place.designs]
    if missing := [key for key in keys if key not in held]:
        return missing[rules.roll(pet.seed, "postcard", day, len(missing))]
    return min(keys, key=lambda key: held[key].day)
