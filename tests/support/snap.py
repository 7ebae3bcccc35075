"""A small game with all that the table games need of the host: hands, a form, a list, a team, rivals."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.contract import Finish, Outcome, Refused, Rules, swapped
from bot.kit import OWN_SCREEN, Button, Choice, Cog, Form, Scene, Select, plain_command

TURN_MS, CARDS, DECK = 240_000, 2, 40


class State(Struct, frozen=True):
    hands: tuple[tuple[int, ...], ...]
    present: tuple[int, ...]
    turn: int = 0
    turns: int = 0
    since: int = 0
    said: tuple[tuple[int, int, str], ...] = ()
    cheered: tuple[int, ...] = ()


class View(Struct, frozen=True):
    table: State
    seat: int = -1
    hand: tuple[int, ...] = ()


class Snap(Rules):
    """In turn, play a card or say a word. Whoever has no cards left wins."""

    key, seats, fewest_seats, most_rivals = "snap", 8, 2, 3
    variants, options_type, state_type = {"classic": None}, type(None), State
    scored, ranks_by, typed_moves = False, "wins", ("say",)

    def start(self, options, seats, rng):
        cards = rng.sample(range(100, 100 + DECK), CARDS * seats)
        return State(tuple(tuple(cards[seat::seats]) for seat in range(seats)), tuple(range(seats)))

    def moves(self, state, seat):
        cheers = [] if seat in state.cheered else [f"cheer:{other}" for other in range(len(state.hands))]
        return [*map(str, state.hands[seat]), "say", *cheers] if seat == state.turn else []

    def play(self, state, seat, move, now, rng):
        if move not in self.moves(state, seat):
            raise Refused("Not now.")
        if move.startswith("cheer:"):
            return replace(state, cheered=(*state.cheered, seat))
        kept = tuple(card for card in state.hands[seat] if card != int(move))
        return self.advance(replace(state, hands=swapped(state.hands, seat, kept)), now, rng)

    def judge(self, state, seat, typed):
        if typed.text == "snap":
            raise Refused("Any word but that one.")
        return "again" if typed.text in typed.earlier else "new"

    def play_typed(self, state, seat, said, now, rng):
        return self.advance(replace(state, said=(*state.said, (seat, said.number, said.verdict))), now, rng)

    def wake_at(self, state):
        return state.since + TURN_MS

    def advance(self, state, now, rng):
        turn = next((seat for seat in state.present if seat > state.turn), min(state.present, default=0))
        return replace(state, turn=turn, turns=state.turns + 1, since=max(now, state.since))

    def leave(self, state, seat, now):
        state = replace(state, present=tuple(other for other in state.present if other != seat))
        return self.advance(state, now, None) if seat == state.turn else state

    def visible(self, state):
        return View(replace(state, hands=tuple((0,) * len(hand) for hand in state.hands)))

    def visible_to(self, state, seat):
        return replace(self.visible(state), seat=seat, hand=state.hands[seat])

    def outcome(self, state):
        if len(state.present) > 1 and all(state.hands):
            return None
        won = [not hand or state.present == (seat,) for seat, hand in enumerate(state.hands)]
        return Outcome("Snap!", tuple(Finish(0, each, "Played.", state.since, heart=each) for each in won))

    def rival(self, seen, seat, skill, now, rng):
        view = seen[-1][1]
        return (str(view.hand[0]), 1000) if view.table.turn == seat else None

    def redeal(self, state, rng):
        return self.redeal_for(state, -1, rng)

    def redeal_for(self, state, seat, rng):
        hands = [tuple(rng.sample(range(200, 200 + DECK), len(hand))) for hand in state.hands]
        return replace(state, hands=tuple(state.hands[s] if s == seat else h for s, h in enumerate(hands)))


class SnapScene(Scene):
    rules, displays = Snap(), ()
    title, icon, colour, tagline, help = "Snap", "🎴", 0, "Play your cards.", "Press Hand."

    def status(self, view, table):
        return f"{table.names[view.table.turn]} to play\n{self.story(view, table)}".strip()

    def story(self, view, table):
        return "\n".join(f"{table.names[s]}: {table.said(n)} ({how})" for s, n, how in view.table.said[-9:])

    def controls(self, view):
        return [[Button(OWN_SCREEN, "Hand"), Button("say", "Say")]]

    def lists(self, view, table):
        choices = [Choice(str(seat), table.label(seat)) for seat in range(len(table.names))]
        return [Select("cheer", "Cheer", choices)]

    def form(self, view, table, move):
        if view.seat != view.table.turn:
            raise Refused("Wait for your turn.")
        return Form(move, f"Turn {view.table.turns + 1}", "A word", 30, text=f"You hold {view.hand}")

    def own_text(self, view, table):
        return "Your turn" if view.seat == view.table.turn else self.status(view, table)

    def own_controls(self, view, table):
        return [[Button(str(card), str(card), disabled=view.seat != view.table.turn) for card in view.hand]]


def variant_of(**changes):
    """Each change replaces an attribute of the rules or of the scene."""
    of_rules = {name: change for name, change in changes.items() if hasattr(Snap, name)}
    of_scene = {name: change for name, change in changes.items() if name not in of_rules}
    return type("Changed", (SnapScene,), of_scene | {"rules": type("Changed", (Snap,), of_rules)()})()


def cog_of(scene):
    return Cog(name="snap", scene=scene, commands=[plain_command(scene)])
