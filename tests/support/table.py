"""What players do in a game with hands and forms."""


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


async def make_move(arcade, user, message, move):
    """Presses a move's button, if the message has it enabled. A form gets samples until one is taken."""
    round = await arcade.round(message)
    rules, control = arcade.host.scenes[round.game].rules, f"round:{round.game}:{round.id}:move:{move}"
    if not any(button.custom_id == control and not button.disabled for button in message.buttons):
        return
    if move not in rules.typed_moves:
        await arcade.press(user, message, control)
        return
    for text in rules.samples(round.state, round.seat_of(user.id), move):
        if await type_in(arcade, user, message, control, text) is message:
            return
