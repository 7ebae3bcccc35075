"""From an interaction to an answer: screens, routing and the message writer."""
