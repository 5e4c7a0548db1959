"""Advice from what has been seen alone. Pure: its effort is counted in positions, not in time."""
