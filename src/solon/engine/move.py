"""A move as a value. Its text is for records, JSON and the Python interface."""

from functools import lru_cache
from typing import NamedTuple

UP, DOWN = "up", "down"
"""As a move's target: a foundation that is built upwards, or downwards."""


class UnreadableMove(ValueError):
    """The text is not a move of this game in any position."""


class IllegalMove(ValueError):
    """The move breaks a rule here. The message says which."""


class Move(NamedTuple):
    source: str = ""
    """The pile that cards are taken from, or the card itself where a game names it so."""
    target: str = ""
    """A pile, UP, DOWN, or the second card of a pair."""
    cards: int = 0
    """How many go. 0 leaves that to the rules."""
    verb: str = ""
    """For a move that is not from one place to another, such as "draw"."""

    def __str__(self) -> str:
        parts = (self.verb, self.source, self.target, self.cards)
        return "-".join(str(part) for part in parts if part)


DRAW = Move(verb="draw")

Step = tuple[Move, ...]
"""The moves that one undo takes back."""


@lru_cache(maxsize=4096)
def parse(text: str) -> Move:
    """Take apart a text that a game has found to be in its notation."""
    parts = text.split("-")
    verb = parts.pop(0) if parts[0].islower() else ""
    source, target, cards = (*parts, "", "", "")[:3]
    return Move(source, target, int(cards or 0), verb)


def spelled(word: str) -> str:
    """A move as someone typed it, with words in lower case and piles and cards in capitals."""
    parts = word.lower().split("-")
    names = [part.replace("10", "t") for part in parts[:2]]
    names = [name if len(name) > 2 or name == UP else name.upper() for name in names]
    return "-".join(names + parts[2:])  # A third part is a count, where 10 is a number.
