"""How one of the owner's private screens leads to the next."""

from bot.kit import Answer, Ask, Reply, Screen, Update


def show(ask: Ask, screen: Screen) -> Answer:
    """Replaces the pressed message if it is private, so that no screen is left showing an old setting."""
    return Update(screen) if ask.on_private_message else Reply(screen, private=True)
