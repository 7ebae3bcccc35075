"""What a player who has peeked knows."""


def pairs(state):
    """The cards of each pair."""
    cards = sorted(range(len(state.cards)), key=state.cards.__getitem__)
    return list(zip(cards[::2], cards[1::2], strict=True))


def strangers(state):
    """One card of each pair, so no two of them match."""
    return [first for first, _ in pairs(state)]


def solution(state):
    return [card for pair in pairs(state) for card in pair]
