"""How Last Card looks. A person who plays alone sees their own view in the round's message."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from bot.kit import (
    FIGURES_ART,
    OWN_SCREEN,
    Button,
    Choice,
    Cue,
    Figure,
    Row,
    Scene,
    Select,
    Style,
    Table,
    lines,
    tr,
    tr_later,
)
from cogs.cards import picture, words
from cogs.cards.deck import DECK, IDS, SIESTA, SUITS, TURNABOUT
from cogs.cards.figures import filled
from cogs.cards.rules import TURN_MS, LastCard
from cogs.cards.state import DRAW, LIST, MOST_MISSED, PASS, Step, View
from cogs.cards.words import FACE_ICONS, SUIT_ICONS

BACK = "🎴"
IN_A_ROW = 3


class CardsScene(Scene[None, View]):
    rules = LastCard()
    title = tr_later("Last Card")
    icon = BACK
    colour = 0x5FB5A5
    tagline = tr_later("Play all your cards first.")
    help = tr_later(
        "Be first to play all your cards.\n"
        "- Match the top card's animal or its suit: 🍓 ⭐ 🍀 💧\n"
        "- Or **Draw** one. If it matches, you may play it at once.\n"
        "- A turn has {seconds} s, and then draws for you. Miss {most}, and you are out.\n"
        "- If the pile runs out for good, the fewest cards win.\n"
        "### Special cards\n"
        "- 💤 The next player is skipped.\n"
        "- ↩️ The order reverses.\n"
        "- 🐈 The next player draws two.\n"
        "- 👵 Goes on any card, and you name the suit.",
        seconds=TURN_MS // 1000,
        most=MOST_MISSED,
    )
    emoji_art = (
        FIGURES_ART
        | {icon: f"cards/emoji/{suit}" for suit, icon in SUIT_ICONS.items()}
        | {FACE_ICONS[face]: f"cards/emoji/{face}" for face in (SIESTA, TURNABOUT)}
        | {BACK: "cards/emoji/back"}
    )

    def instructions(self, options: None) -> str:
        return tr("Match the top card's animal or its suit. Be first to play them all!")

    def status(self, view: View, table: Table) -> str:
        return lines(words.order(view, table), words.latest(view.public, table))

    def emoji(self, view: View) -> str:
        return f"# {words.icons(*words.top_card(view.public))}"

    def caption(self, view: View, table: Table) -> str:
        is_text = view.is_large or view.step is Step.NAMING
        return lines(words.prompt(view, table), words.hand(view) if is_text else "")

    def controls(self, view: View) -> Sequence[Row]:
        return [[Button(OWN_SCREEN, tr("Hand"), BACK, Style.GREEN)]]

    def own_text(self, view: View, table: Table) -> str:
        return lines(self.status(view, table), self.emoji(view), self.caption(view, table))

    def own_controls(self, view: View, table: Table) -> Sequence[Row | Select]:
        if view.seat not in view.public.present:
            return ()
        if view.step is Step.NAMING:
            suits = [Button(suit, words.SUIT_NAMES[suit], SUIT_ICONS[suit], Style.BLUE) for suit in SUITS]
            return [suits[:2], suits[2:]]
        playable = view.playable()
        return [*_cards(view, playable), [_other_move(view, bool(playable))]]

    def cast(self, view: View, figures: Sequence[Figure | None]) -> View:
        return replace(view, cast=tuple(figures))

    def cue(self, before: View, after: View) -> Cue | None:
        old, new = before.public, after.public
        if any(now > was for was, now in zip(old.counts, new.counts, strict=True)):
            return "miss"
        if new.counts.count(1) > old.counts.count(1):
            return "hit"
        return "turn" if new.turns != old.turns else None

    def stand_ins(self, figures: Sequence[Figure | None]) -> Sequence[Figure]:
        return filled(tuple(figures))

    def picture(self, view: View) -> Image.Image:
        return picture.draw(view)

    def describe(self, view: View) -> str:
        return words.alt_text(view.public)

    def cover(self) -> Image.Image:
        return picture.cover()


def _cards(view: View, playable: list[int]) -> Sequence[Row | Select]:
    if view.is_large and view.step is Step.PLAY and playable:
        return [Select(LIST, tr("Play a card"), [_choice(card) for card in playable])]
    buttons = [_button(card, card in playable) for card in (playable if view.is_large else sorted(view.hand))]
    return [buttons[at : at + IN_A_ROW] for at in range(0, len(buttons), IN_A_ROW)]


def _button(card: int, playable: bool) -> Button:
    """A button has room for one drawing, so the suit is its label."""
    suit, face, _ = DECK[card]
    style = Style.BLUE if playable else Style.GREY
    return Button(IDS[card], SUIT_ICONS[suit], FACE_ICONS[face], style, disabled=not playable)


def _choice(card: int) -> Choice:
    suit, face, _ = DECK[card]
    return Choice(IDS[card], f"{SUIT_ICONS[suit]} {words.card_name(face, suit)}", FACE_ICONS[face])


def _other_move(view: View, can_play: bool) -> Button:
    style = Style.GREY if can_play or view.step is None else Style.GREEN
    if view.step is Step.DRAWN:
        return Button(PASS, tr("Keep it") if can_play else tr("End turn"), style=style)
    return Button(DRAW, tr("Draw"), BACK, style, disabled=view.step is None)
