"""How a screen gets to Discord: answers, edits, the outbox, and the requests under them."""
