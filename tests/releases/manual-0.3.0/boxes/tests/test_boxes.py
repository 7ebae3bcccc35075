from bot.testing import check_scene, labels
from pepita_boxes.cog import SCENE


def test_it_keeps_every_promise_to_the_host():
    check_scene(SCENE)


async def test_points_add_up_from_round_to_round(arcade, stopped_clock):
    """`arcade` is the real bot, with every cog that is installed."""
    for _ in range(2):
        message = await arcade.start("boxes")
        cat = (await arcade.round(message)).state.cat
        await arcade.press(arcade.ana, message, message.buttons[(cat + 1) % 9].custom_id)
        await arcade.result(await arcade.press(arcade.ana, message, "Stop"))
    assert "20 points kept in all" in message.text


async def test_it_speaks_its_own_spanish_beside_pepitas(arcade):
    arcade.ana.locale = "es-ES"
    lobby = await arcade.command(arcade.ana, "boxes")
    assert "Cajas de la suerte" in lobby.text
    assert "Empezar" in labels(lobby)
