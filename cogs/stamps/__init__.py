"""Stamps for firsts, feats and long streaks. It only listens: no game knows of it."""
