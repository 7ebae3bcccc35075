"""The stamp book, and what other screens say of stamps."""

from collections.abc import Set
from functools import partial

from bot.kit import (
    Answer,
    Ask,
    Button,
    Choice,
    Picture,
    Reply,
    Screen,
    Section,
    Select,
    Style,
    Update,
    dotted,
    lines,
    listed,
    players,
    tr,
    tr_n,
)
from cogs.stamps import picture, store
from cogs.stamps.book import Book
from cogs.stamps.catalogue import PAGES, STAMPS, Page, Stamp

ROUTE, ICON, NEW = "stamps", "📮", "🆕"
NEAREST = 2
NAMED = 2
"""How many new stamps the menu has room to name."""
_BITS = {key: 1 << place for place, key in enumerate(STAMPS)}
"""Opening the book clears `new`, so the select's values carry it to the other pages as bits."""


async def press(ask: Ask, owner: str = "", control: str = "") -> Answer:
    user_id, now = int(owner or ask.player.id), ask.host.clock.now()
    book, is_own = await store.look(ask.host.db, user_id, now), user_id == ask.player.id
    if control == "page":
        page, bits = map(int, ask.value.split())
        return Update(_screen(book, user_id, is_own, page, {key for key in STAMPS if bits & _BITS[key]}))
    new: Set[str] = set()
    if is_own and book.new:
        async with ask.host.db.transaction() as tx:
            if await players.lock_if_stored(tx, user_id):
                async with store.changing(tx, user_id, now) as book:
                    new, book.new = book.new, set()
    page = next((number for number, page in enumerate(PAGES) if _on(page, new)), 0)
    return Reply(_screen(book, user_id, is_own, page, new), private=True)


def _screen(book: Book, user_id: int, is_own: bool, shown: int, new: Set[str]) -> Screen:
    page, bits = PAGES[shown], sum(_BITS[key] for key in new)
    earned = _on(page, book.earned.keys())
    names = [str(stamp.name) for stamp in page.stamps if stamp.key in earned]
    alt = tr("A page of stamps: {names}", names=listed(names)) if names else tr("A page with no stamps yet")
    choices = [
        Choice(
            f"{number} {bits}",
            dotted(
                each.title,
                f"{len(_on(each, book.earned.keys()))}/{len(each.stamps)}",
                NEW if _on(each, new) else "",
            ),
            each.icon,
            chosen=number == shown,
        )
        for number, each in enumerate(PAGES)
    ]
    title = tr("Your stamps") if is_own else tr("Their stamps")
    return Screen(
        f"### {ICON} {title} · {len(book.earned)}/{len(STAMPS)}",
        Picture(alt, partial(picture.draw, shown, earned, _on(page, new)), slow=True),
        lines(*(_entry(book, stamp, is_own, stamp.key in new) for stamp in page.stamps)),
        Select(f"{ROUTE}:{user_id}:page", tr("Turn to a page"), choices),
    )


def _on(page: Page, keys: Set[str]) -> frozenset[str]:
    return frozenset(stamp.key for stamp in page.stamps if stamp.key in keys)


def _entry(book: Book, stamp: Stamp, is_own: bool, is_new: bool) -> str:
    """Progress covers every server, so only the book's owner sees it."""
    has = stamp.key in book.earned
    mark = NEW if is_new else "✅" if has else "🔒"
    progress = _progress(book, stamp) if is_own and not has else ""
    return lines(
        dotted(f"{mark} **{stamp.name}**", progress),
        f"-# {dotted(stamp.takes, _prize(stamp.hearts))}",
    )


def _progress(book: Book, stamp: Stamp) -> str:
    return f"{book.count(stamp.tally)}/{stamp.goal}" if stamp.is_counted else ""


def _prize(hearts: int) -> str:
    return f"❤️ +{hearts}" if hearts else ""


def remark(keys: str) -> str:
    stamps = (STAMPS[key] for key in keys.split())
    return lines(
        *(dotted(f"{ICON} {tr('Stamp: **{name}**', name=s.name)}", _prize(s.hearts)) for s in stamps)
    )


async def waiting(ask: Ask) -> Section | None:
    book = await store.stored(ask.host.db, ask.player.id)
    if not (book and book.new):
        return None
    names = [str(STAMPS[key].name) for key in sorted(book.new, key=lambda key: (-book.earned[key], key))]
    count = tr_n("{n} new stamp", "{n} new stamps", len(names))
    return Section(
        lines(f"**{ICON} {count}**", f"-# {', '.join(names[:NAMED])}{'…' * (len(names) > NAMED)}"),
        Button(ROUTE, tr("See"), style=Style.GREEN),
    )


async def profile_lines(ask: Ask, user_id: int) -> str:
    book = await store.look(ask.host.db, user_id, ask.host.clock.now())
    count = f"**{ICON} {tr('Stamps')}** · {len(book.earned)}/{len(STAMPS)}"
    if user_id != ask.player.id:
        return count
    return lines(
        dotted(count, f"{NEW} {len(book.new)}" if book.new else ""),
        *(f"-# {dotted(stamp.takes, _progress(book, stamp))}" for stamp in book.nearest(NEAREST)),
    )
