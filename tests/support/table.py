"""What players do in a game with hands and forms."""

from bot.kit import OWN_SCREEN
from bot.playground.protocol import walk


async def open_form(arcade, user, message, button):
    shown = await arcade.discord.press(user, message, button)
    await arcade.look()
    assert shown.modal, f"{button} opened no form: {shown.message and shown.message.text}"
    return shown


async def send(arcade, shown, text):
    """Returns the message that answers: the one that was pressed, or a private note."""
    sent = await arcade.discord.submit(shown, {"text": text})
    await arcade.settle()
    await arcade.look()
    return sent.followups[0] if sent.followups else sent.message


async def type_in(arcade, user, message, button, text):
    return await send(arcade, await open_form(arcade, user, message, button), text)


def enabled(message):
    return [button.label for button in message.buttons if ":own:" in button.custom_id and not button.disabled]


def control_for(message, move):
    """The id and the values that make a move on a round's message or a hand. None if it is not offered."""
    name, _, choice = move.partition(":")
    for node in walk(message.components):
        if node.get("custom_id", "").endswith((f":move:{name}", f":own:{name}")) and not node.get("disabled"):
            if not choice:
                return node["custom_id"], None
            if any(option["value"] == choice for option in node.get("options", ())):
                return node["custom_id"], [choice]
    return None


async def make_move(arcade, user, message, move):
    """On the round's message, or else on a new hand. A form gets samples until one is taken.

    Returns the message that answers, or None if the move is not offered.
    """
    if not control_for(message, move) and (door := control_for(message, OWN_SCREEN)):
        message = await arcade.press(user, message, *door)
    if not (control := control_for(message, move)):
        return None
    rules = arcade.host.scenes[control[0].split(":")[1]].rules
    if move not in rules.typed_moves:
        return await arcade.press(user, message, *control)
    round = await arcade.round(message)
    for text in rules.samples(round.state, round.seat_of(user.id), move):
        if await type_in(arcade, user, message, control[0], text) is message:
            return message
    return None
