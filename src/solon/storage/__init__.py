"""Saves, finished games, statistics and settings: the only code that writes files."""
