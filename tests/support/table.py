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
