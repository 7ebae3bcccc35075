"""Buttons that lead from one cog's screens to another's. Old messages hold their ids for ever."""

from bot.ui.screen import Button, Style

MENU = Button("menu", "Menu", "🏠")
MY_PET = Button("pet:mine", "My pet", "🐾")
DAILY = Button("daily", "Try today's", style=Style.GREEN)
SHOP = Button("shop", "Shop", "🛍️")


def share_daily(day: int) -> Button:
    return Button(f"daily:share:{day}", "Share", style=Style.GREEN)
