"""Buttons that lead from one cog's screens to another's. Old messages hold their ids for ever."""

from bot.ui.screen import Button

MENU = Button("menu", "Menu", "🏠")
MY_PET = Button("pet:mine", "My pet", "🐾")
SHOP = Button("shop", "Shop", "🛍️")
