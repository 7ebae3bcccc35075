"""The round in words and emoji. A card is its face and then its suit, such as 🐯🍓."""

from itertools import groupby

from bot.kit import Table, animals, dotted, lines, tr, tr_later
from cogs.cards.deck import ANIMALS, ANY, DECK, PEPITA, SIESTA, TESLA, TURNABOUT
from cogs.cards.figures import seated
from cogs.cards.state import HAND_SIZE, MOST_MISSED, Deed, News, Public, Step, View

SUIT_ICONS = {"berry": "🍓", "star": "⭐", "clover": "🍀", "drop": "💧", ANY: "🌈"}
FACE_ICONS = dict(zip(ANIMALS, "🐭🐮🐯🐰🐲🐍🐴🐵🐔🐶", strict=True)) | {
    SIESTA: "💤",
    TURNABOUT: "↩️",
    TESLA: "🐈",
    PEPITA: "👵",
}
SUIT_NAMES = {
    "berry": tr_later("Berries"),
    "star": tr_later("Stars"),
    "clover": tr_later("Clovers"),
    "drop": tr_later("Drops"),
    ANY: tr_later("Any suit"),
}
_FACE_NAMES = animals.NAMES | {
    SIESTA: tr_later("siesta"),
    TURNABOUT: tr_later("turnabout"),
    TESLA: tr_later("Tesla"),
    PEPITA: tr_later("Pepita"),
}
ON_A_LINE = 9
"""Emoji of a hand that is shown as text."""


def icons(face: str, suit: str) -> str:
    return FACE_ICONS[face] + SUIT_ICONS[suit]


def card_name(face: str, suit: str) -> str:
    return dotted(str(_FACE_NAMES[face]).capitalize(), SUIT_NAMES[suit])


def top_card(public: Public) -> tuple[str, str]:
    """Its face, and the suit that it shows."""
    is_unnamed = public.face == PEPITA and public.step in (Step.NAMING, Step.OVER)
    return public.face, ANY if is_unnamed else public.suit


def order(view: View, table: Table) -> str:
    """Everybody's number of cards, in the order of play from whoever has the turn."""
    public, figures = view.public, seated(view)
    seats = sorted(public.present, key=lambda seat: (seat - public.turn) * public.direction % len(figures))
    counts = [f"**{count}**{'❗' * (count == 1)}" for count in public.counts]
    each = [f"{figures[seat].icon} {table.names[seat]} {counts[seat]}" for seat in seats]
    return "-# " + " →\n-# ".join(" → ".join(each[at : at + 2]) for at in range(0, len(each), 2))


def latest(public: Public, table: Table) -> str:
    told = [_news(news, table) for news in public.news] or [tr("{cards} cards each.", cards=HAND_SIZE)]
    return lines(*(f"> -# {line}" for line in told))


def _news(news: News, table: Table) -> str:
    name = table.names[news.seat]
    match news.deed:
        case Deed.DREW:
            return tr("{name} drew a card", name=name)
        case Deed.MISSED:
            return tr("{name} ran out of time: +1", name=name)
        case Deed.OUT:
            return tr("{name} is out: no reply", name=name)
        case Deed.LEFT:
            return tr("{name} left the table", name=name)
    card = icons(news.face, news.suit)
    if news.face == TURNABOUT:
        return tr("{name} {card} reversed the order", name=name, card=card)
    if news.target is None:
        return tr("{name} played {card}", name=name, card=card)
    other = table.names[news.target]
    if news.face == SIESTA:
        return tr("{name} {card} · {other} naps", name=name, card=card, other=other)
    return tr("{name} {card} · {other} draws 2", name=name, card=card, other=other)


def prompt(view: View, table: Table) -> str:
    """Whose turn it is, and the next step. A waiting hand has no clock, so that it is edited less."""
    public = view.public
    if public.step is Step.OVER:
        return ""
    clock = f"**{table.left(public.deadline)}**" if view.seat in (None, public.turn) else ""
    turn = f"👉 **{tr('Your turn')}**" if view.step is not None else f"⏳ {_doing(public, table)}"
    if clock and table.turn_ends_at:  # A date is too long to share the line.
        return lines(turn, f"-# 📬 {table.left(public.deadline)}", _next_step(view))
    return lines(dotted(turn, clock), _next_step(view))


def _doing(public: Public, table: Table) -> str:
    name = f"**{table.names[public.turn]}**"
    if public.step is Step.NAMING:
        return tr("{name} names a suit", name=name)
    return tr("{name} to play", name=name)


def _next_step(view: View) -> str:
    public = view.public
    if view.seat is None:
        return f"-# {tr('Press **Hand** to see your cards.')}"
    if view.seat not in public.present:
        return tr("You are out of this round.")
    if view.step is None:
        if missed := public.missed[view.seat]:
            return tr("Missed turns: {missed} of {most}", missed=missed, most=MOST_MISSED)
        return tr("You are next.") if public.after(public.turn) == view.seat else tr("Your cards:")
    if view.step is Step.NAMING:
        return tr("Name the suit to follow.")
    if view.step is Step.DRAWN:
        card = icons(DECK[view.hand[-1]].face, DECK[view.hand[-1]].suit)
        if view.playable():
            return tr("You drew {card}. Play it?", card=card)
        return tr("You drew {card}. No match.", card=card)
    if not view.playable():
        return tr("Nothing matches: **Draw**.")
    return tr("Match {face} or {suit}.", face=FACE_ICONS[public.face], suit=SUIT_ICONS[public.suit])


def hand(view: View) -> str:
    """By suit, for when the cards are not buttons."""
    rows = []
    for suit, cards in groupby(sorted(view.hand), key=lambda card: DECK[card].suit):
        faces = [FACE_ICONS[DECK[card].face] for card in cards]
        for at in range(0, len(faces), ON_A_LINE):
            rows.append(f"{SUIT_ICONS[suit]} · {''.join(faces[at : at + ON_A_LINE])}")
    return lines(*rows)


def alt_text(public: Public) -> str:
    counts = ", ".join(str(public.counts[seat]) for seat in public.present)
    card = card_name(*top_card(public))
    return tr("A card table. On top: {card}. Cards in each hand: {counts}.", card=card, counts=counts)
