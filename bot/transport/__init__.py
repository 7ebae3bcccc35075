"""How a screen gets to Discord, and a press gets back: routing, answering, writing and the requests."""
