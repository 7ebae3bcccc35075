"""The album: one page of species, three of forms, and one for each place."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.kit import (
    Answer,
    Ask,
    Button,
    Choice,
    Reply,
    Row,
    Screen,
    Select,
    Update,
    animals,
    dotted,
    lines,
    links,
    tr,
)
from cogs.pet.album import pictures
from cogs.pet.life import outing_plans
from cogs.pet.life.home import Home, Postcard
from cogs.pet.life.places import PLACES, Place
from cogs.pet.screens import buttons
from cogs.pet.speech import outing_status, words
from cogs.pet.store import postcards, raised, stays

SPECIES = "species"
FORMS = {f"forms-{page + 1}": animals.SPECIES[4 * page : 4 * page + 4] for page in range(3)}


class Album(NamedTuple):
    hatched: Sequence[str]
    raised: pictures.Raised
    held: Mapping[str, Postcard]


async def show(ask: Ask) -> Answer:
    return Reply(await _screen(ask, SPECIES), private=True)


async def turn(ask: Ask, page: str = "") -> Answer:
    return Update(await _screen(ask, page or ask.value))


async def _screen(ask: Ask, page: str) -> Screen:
    home, album = await _read(ask)
    choices, numbers = _contents(album, page), []
    if page in PLACES:
        picture, numbers = pictures.postcards(PLACES[page], album.held), _numbers(PLACES[page], album)
        hint = (
            tr("Press a number to open its postcard.") if outing_plans.count(PLACES[page], album.held) else ""
        )
        hint = hint or tr("`/pet outing` brings one a day.")
    elif page in FORMS:
        picture, hint = pictures.forms(FORMS[page], album.raised), tr("How you raise a pet decides its form.")
    else:
        picture = pictures.species(album.hatched, album.raised)
        complete = len(album.hatched) == len(animals.SPECIES)
        hint = tr("All twelve have hatched!") if complete else tr("Each egg holds one that is missing.")
    waiting = outing_status.has_postcard(home, ask.host.clock.now())
    return Screen(
        lines("### 📖 " + tr("Your album"), f"-# {_totals(album)}"),
        picture,
        f"-# {hint}",
        numbers,
        Select("pet:album-page", tr("Page"), choices),
        [outing_status.OPEN] if waiting else [buttons.MEMORIAL, links.MY_PET],
    )


async def _read(ask: Ask) -> tuple[Home, Album]:
    home, db, user_id = Home(), ask.host.db, ask.player.id
    with suppress(stays.NoPet):
        async with stays.enter(ask.host, user_id) as stay:  # Its pet may have just grown up, or died.
            home = stay.home
    hatched = list(await raised.hatched(db, user_id, home))
    return home, Album(hatched, await raised.forms(db, user_id), await postcards.held(db, user_id))


def _totals(album: Album) -> str:
    kinds = len(animals.SPECIES)
    return dotted(
        f"🐣 {len(album.hatched)}/{kinds}",
        f"✨ {len(album.raised)}/{kinds * len(animals.FORMS)}",
        f"💌 {len(album.held)}/{sum(len(place.designs) for place in PLACES.values())}",
    )


def _contents(album: Album, page: str) -> list[Choice]:
    pages = [(SPECIES, "🐣", tr("Species"), len(album.hatched), len(animals.SPECIES))]
    for key, kinds in FORMS.items():
        title = f"{tr('Forms')} {''.join(map(words.icon, kinds))}"
        raised = sum(kind in kinds for kind, _ in album.raised)
        pages.append((key, "✨", title, raised, len(kinds) * len(animals.FORMS)))
    for key, place in PLACES.items():
        pages.append((key, place.icon, place.name, outing_plans.count(place, album.held), len(place.designs)))
    return [
        Choice(key, dotted(title, f"{count}/{total}"), icon, chosen=key == page)
        for key, icon, title, count, total in pages
    ]


def _numbers(place: Place, album: Album) -> Row:
    if not outing_plans.count(place, album.held):
        return []
    return [
        Button(f"pet:reopen:{copy.day}", str(number))
        if (copy := album.held.get(design.key))
        else Button(f"pet:missing:{number}", str(number), disabled=True)
        for number, design in enumerate(place.designs, 1)
    ]
