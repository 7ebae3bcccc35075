"""Hearts, goods, rewards and boards, and the events that cogs can listen for."""
