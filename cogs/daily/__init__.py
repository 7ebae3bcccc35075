"""The daily challenge. Its rules are in bot/engine/daily.py, beside the commit that enforces them."""
