"""How it looks: its words, its buttons, and the board as a picture or as emoji."""

from PIL import Image

from bot.kit import (
    Button,
    Canvas,
    Cue,
    Row,
    Scene,
    Style,
    Table,
    backdrop,
    dotted,
    lines,
    sprite,
    tr,
    tr_later,
    tr_later_as,
)
from cogs.four.rules import COLUMNS, MOVES, ROWS, TURN_MS, Cell, Four, State

FRUITS, EMOJI = ("lemon", "strawberry"), ("🍋", "🍓")
NAMES = (tr_later("lemon"), tr_later("strawberry"))
KEYCAPS = {f"{move}\ufe0f\u20e3": move for move in MOVES}
SIGNS = {"🔹": "hole", "✅": "hole+four/emoji/four", "🔻": "arrow", "➖": "sprig"}
NAMES_ON_A_LINE = 14
"""With more letters in the two names, a phone may need a line for each."""
WIDTH, CELL, BOTTOM_LEFT = 448, 56, (56, 338)
"""In pixels, as assets/four/board.svg is drawn."""


class FourScene(Scene[None, State]):
    rules = Four()
    title, icon, colour = tr_later("Four in a Row"), "🧺", 0xF47C6B
    short_title = tr_later_as("short title", "Four in a Row")
    tagline = tr_later("Line up four fruits.")
    help = tr_later(
        "Take turns to press a column's number. Your fruit drops to its lowest free place.\n"
        "- **Win:** line up four of yours, across, upright or on a slant. A win earns a heart.\n"
        "- **Draw:** the board fills up with no four in it.\n"
        "- **Time:** a live turn lasts {seconds} seconds. To let it run out, or to leave, is to lose.",
        seconds=TURN_MS // 1000,
    )
    emoji_art = {
        "🍋": "four/emoji/hole+four/lemon",
        "🍓": "four/emoji/hole+four/strawberry",
        **{emoji: f"four/emoji/{name}" for emoji, name in (SIGNS | KEYCAPS).items()},
    }

    def instructions(self, options: None) -> str:
        return tr("Lemons against strawberries: line up four before your friend does.")

    def status(self, view: State, table: Table) -> str:
        join = dotted if len("".join(table.names)) <= NAMES_ON_A_LINE else lines
        return join(*(f"{fruit} {name}" for fruit, name in zip(EMOJI, table.names, strict=True)))

    def caption(self, view: State, table: Table) -> str:
        if view.ending:
            return "🤝 " + tr("Good game!")
        clock = table.left(self.rules.wake_at(view))
        whose = tr("**{name}** to play", name=table.names[view.turn])
        turn = f"{EMOJI[view.turn]} {whose}"
        # By post the clock is a date, which is too long to share the line.
        return lines(turn, f"-# 📬 {clock}") if table.turn_ends_at else dotted(turn, clock)

    def controls(self, view: State) -> list[Row]:
        buttons = [
            Button(move, move, style=Style.BLUE if len(column) < ROWS else Style.GREY)
            for move, column in zip(MOVES, view.columns, strict=True)
        ]
        return [buttons[:4], buttons[4:]]  # A row holds five at most.

    def cue(self, before: State, after: State) -> Cue | None:
        return "turn" if after.turn != before.turn else None

    def picture(self, view: State) -> Image.Image:
        canvas = Canvas(backdrop("four/board", WIDTH))
        for cell in sorted(view.four()):
            canvas.put(sprite("four/star", CELL + 20), *centre(cell))
        if view.last:
            canvas.put(sprite("four/last", CELL + 20), *centre(view.last))
        fruits = [sprite(f"four/{fruit}", CELL - 4) for fruit in FRUITS]
        for column, seats in enumerate(view.columns):
            for row, seat in enumerate(seats):
                canvas.put(fruits[seat], *centre((column, row)))
        return canvas.image

    def emoji(self, view: State) -> str:
        rows = [["🔹"] * COLUMNS for _ in range(ROWS)] + [["➖"] * COLUMNS]
        for column, seats in enumerate(view.columns):
            for row, seat in enumerate(seats):
                rows[row][column] = EMOJI[seat]
        for column, row in view.four():
            rows[row][column] = "✅"
        if view.last:  # Over the board, an arrow marks where the last fruit went in.
            rows[ROWS][view.last[0]] = "🔻"
        return "\n".join(map(" ".join, [*reversed(rows), [*KEYCAPS]]))

    def describe(self, view: State) -> str:
        columns = (
            f"{move}: {', '.join(str(NAMES[seat]) for seat in seats) or tr('empty')}."
            for move, seats in zip(MOVES, view.columns, strict=True)
        )
        last = (
            [tr("The last fruit went into column {column}.", column=MOVES[view.last[0]])] if view.last else []
        )
        return " ".join([tr("Seven columns, each from the bottom up."), *columns, *last])


def centre(cell: Cell) -> tuple[int, int]:
    return BOTTOM_LEFT[0] + cell[0] * CELL, BOTTOM_LEFT[1] - cell[1] * CELL
