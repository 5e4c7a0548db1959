"""Solon: solitaire for the terminal."""

from solon.old import IllegalMove, Position, UnreadableMove, deal, solve

__all__ = ["IllegalMove", "Position", "UnreadableMove", "deal", "solve"]
__version__ = "1.0.0"
