"""A game on screen: its life, prompts, mouse, status and advice. It names no game."""
