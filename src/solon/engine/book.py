"""A game's rules in words, from which its help page and its first lesson are made."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Topic(NamedTuple):
    """A kind of move. It is a paragraph of the help, and a step of the lesson."""

    name: str
    rule: str
    more: str
    """Like the rule, one line."""
    matches: Callable[..., object]
    """Whether a move, given after its position, is of this kind."""


class Book(NamedTuple):
    paragraphs: Sequence[str] = ()
    topics: Sequence[Topic] = ()
    refusals: Mapping[str, str] = {}
    """Each message with its cause."""
    terms: Mapping[str, str] = {}
    table: str = ""
    keys: str = ""
    """These three take the place of what the help says of a game of columns."""
