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
from cogs.pet import buttons, outings, storage, words
from cogs.pet.album import entries, pictures
from cogs.pet.home import Home, Postcard
from cogs.pet.outings import collection, planning, progress
from cogs.pet.outings.places import PLACES, Place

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
    choices, cards = _contents(album, page), []
    if page in PLACES:
        picture, cards = pictures.postcards(PLACES[page], album.held), _cards(PLACES[page], album)
        hint = tr("Press a number to open its postcard.") if planning.count(PLACES[page], album.held) else ""
        hint = hint or tr("`/pet outing` brings one a day.")
    elif page in FORMS:
        picture, hint = pictures.forms(FORMS[page], album.raised), tr("How you raise a pet decides its form.")
    else:
        picture = pictures.species(album.hatched, album.raised)
        complete = len(album.hatched) == len(animals.SPECIES)
        hint = tr("All twelve have hatched!") if complete else tr("Each egg holds one that is missing.")
    waiting = outings.has_postcard(home, ask.host.clock.now())
    return Screen(
        lines("### 📖 " + tr("Your album"), f"-# {_totals(album)}"),
        picture,
        f"-# {hint}",
        cards,
        Select("pet:album-page", tr("Page"), choices),
        [progress.OPEN] if waiting else [buttons.MEMORIAL, links.MY_PET],
    )


async def _read(ask: Ask) -> tuple[Home, Album]:
    home, db, user_id = Home(), ask.host.db, ask.player.id
    with suppress(storage.NoPet):
        async with storage.enter(ask.host, user_id) as stay:  # Its pet may have just grown up, or died.
            home = stay.home
    hatched = list(await entries.hatched(db, user_id, home))
    return home, Album(hatched, await entries.forms(db, user_id), await collection.held(db, user_id))


def _totals(album: Album) -> str:
    kinds = len(animals.SPECIES)
    return dotted(
        f"🐣 {len(album.hatched)}/{kinds}",
        f"✨ {len(album.raised)}/{kinds * len(animals.FORMS)}",
        f"💌 {len(album.held)}/{sum(len(place.cards) for place in PLACES.values())}",
    )


def _contents(album: Album, page: str) -> list[Choice]:
    pages = [(SPECIES, "🐣", tr("Species"), len(album.hatched), len(animals.SPECIES))]
    for key, kinds in FORMS.items():
        title = f"{tr('Forms')} {''.join(map(words.icon, kinds))}"
        raised = sum(kind in kinds for kind, _ in album.raised)
        pages.append((key, "✨", title, raised, len(kinds) * len(animals.FORMS)))
    for key, place in PLACES.items():
        pages.append((key, place.icon, place.name, planning.count(place, album.held), len(place.cards)))
    return [
        Choice(key, dotted(title, f"{count}/{total}"), icon, chosen=key == page)
        for key, icon, title, count, total in pages
    ]


def _cards(place: Place, album: Album) -> Row:
    if not planning.count(place, album.held):
        return []
    return [
        Button(f"pet:reopen:{copy.day}", str(number))
        if (copy := album.held.get(card.key))
        else Button(f"pet:missing:{number}", str(number), disabled=True)
        for number, card in enumerate(place.cards, 1)
    ]
