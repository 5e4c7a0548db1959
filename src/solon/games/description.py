"""The rules of a game file as a value, and the keys and words that they are written in.

docs/own-games.md says what each key means.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from solon.engine.cards import DECK, RANKS, SUITS
from solon.engine.piles import IN_SUIT, WHOLE_SUITS
from solon.engine.text import BadFile, counted, listed, printable

LETTERS = "ABCDEFGHIJKLMNOPQR"
"""For piles. The rest of the alphabet is for the keys that all games share."""
MOST_PASSES = 99
_MOST_CARDS = 2 * len(DECK)
_MEANT = dict.fromkeys(("same", "in", "by"), "") | {"different": "other"}
_MEANT |= dict.fromkeys(("alternate", "alternating", "opposite"), "other colour")
"""Or the word that is nearest by its letters could be the opposite rule."""


class Description(NamedTuple):
    """Each default is also that of a record which leaves the key out, so none may ever change."""

    decks: int = 1
    suits: int = 4
    shuffle: str = "solon"
    dealt: str = "across"
    columns: tuple[int, ...] = ()
    face_down: tuple[int, ...] = ()
    build: str = "down"
    match: str = "any suit"
    move: str = "one card"
    empty: str = "any card"
    kings_first: bool = False
    start: str = "empty"
    take: str = IN_SUIT
    take_back: bool = False
    cells: int = 0
    filled_cells: int = 0
    reserve: int = 0
    open_reserve: bool = False
    stock_to: str = ""
    """Empty if there is no stock."""
    turn: int = 1
    passes: int | None = 1
    """None is without limit."""
    no_gaps: bool = False
    suits_offered: tuple[int, ...] = ()
    turns_offered: tuple[int, ...] = ()

    @property
    def pack_size(self) -> int:
        return self.decks * len(DECK)

    @property
    def suits_in_pack(self) -> str:
        return {4: SUITS, 2: "HS", 1: "S"}[self.suits]

    @property
    def foundations(self) -> int:
        return self.pack_size // len(RANKS)

    @property
    def stock_size(self) -> int:
        up = {"empty": 0, "aces": self.foundations, "first card": 1}[self.start]
        return self.pack_size - up - sum(self.columns) - self.filled_cells - self.reserve

    @property
    def wraps(self) -> bool:
        """Whether King and Ace are neighbours."""
        return self.start == "first card"

    @property
    def refills(self) -> bool:
        """Whether the reserve fills an emptied column."""
        return bool(self.reserve) and not self.open_reserve

    @property
    def hides_cards(self) -> bool:
        return bool(any(self.face_down) or self.stock_to or self.refills)

    @property
    def prefers_suit(self) -> bool:
        matters = self.take == WHOLE_SUITS or self.move == "runs in suit"
        return matters and self.match in ("any suit", "colour")

    @property
    def room_to_move(self) -> str:
        """The kinds of pile by way of which a run can be moved card by card, if there are any."""
        ways = {"cells": self.cells, "columns": self.empty == "any card"}
        return " and ".join(way for way, is_there in ways.items() if is_there)

    def pile_counts(self) -> tuple[int, int, int, int]:
        """Of columns, cells, reserves and wastes, which are lettered in that order."""
        reserves = self.reserve if self.open_reserve else min(self.reserve, 1)
        return len(self.columns), self.cells, reserves, int(self.stock_to == "waste")

    def letters(self) -> list[str]:
        """Those of the same four kinds of pile."""
        rest = iter(LETTERS)
        return ["".join(next(rest) for _ in range(count)) for count in self.pile_counts()]

    def as_played(self) -> "Description":
        """Without what only chooses among deals, or among sets of rules."""
        return self._replace(shuffle="solon", dealt="across", suits_offered=(), turns_offered=())

    def keys(self) -> dict[str, Any]:
        """The values that are not the defaults, by their keys."""
        values = ((key, name, getattr(self, name)) for key, (name, _) in KEYS.items())
        own = {key: value for key, name, value in values if value != getattr(_USUAL, name)}
        return {key: "unlimited" if value is None else value for key, value in own.items()}

    def line(self) -> str:
        """As a record carries it. It tells one game's rules from another's, for ever."""
        words = {
            key: " ".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
            for key, value in self.keys().items()
        }
        return "; ".join(f"{key} {value}" for key, value in words.items())


_USUAL = Description()


def plain_words(text: str) -> str:
    """In lower case, with single spaces for what parts its words, and in one spelling."""
    words = text.lower().replace("_", " ").replace("-", " ").split()
    return " ".join(words).replace("color", "colour")


def quoted(value: object) -> str:
    """A value from a file, for a message."""
    if isinstance(value, str):
        return f'"{printable(value[:30])}"'
    if isinstance(value, int) and abs(value) >= 10**12:
        return "so large a number"
    if isinstance(value, (list, dict)):
        return "a list" if isinstance(value, list) else "a table"
    return str(value).lower()


def nearest(word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    return get_close_matches(word[:60], known, 1, cutoff=0)[0]


def _word(*words: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        if isinstance(value, str) and plain_words(value) in words:
            return plain_words(value)
        choices = listed([f'"{word}"' for word in words], "or")
        if not isinstance(value, str):
            raise ValueError(f"it takes {choices}, not {quoted(value)}")
        meant = " ".join(_MEANT.get(word, word) for word in plain_words(value).split())
        near = nearest(" ".join(dict.fromkeys(meant.split())), words)
        unknown = f"unknown word {quoted(value)}"
        raise ValueError(f'{unknown}; the nearest is "{near}". It takes {choices}')

    return read


def _number(allowed: range | tuple[int, ...], or_else: str = "") -> Callable[[object], int]:
    def read(value: object) -> int:
        if isinstance(value, str) and value.strip().isdecimal() and len(value) < 12:
            value = int(value)
        if type(value) is int and value in allowed:
            return value
        choices = listed([*map(str, allowed)], "or")
        if isinstance(allowed, range):
            choices = f"a whole number from {allowed[0]} to {allowed[-1]}"
        raise ValueError(f"it takes {choices}{or_else}, not {quoted(value)}")

    return read


def _list_of(read_one: Callable[[object], int]) -> Callable[[object], tuple[int, ...]]:
    def read(value: object) -> tuple[int, ...]:
        items = value.replace(",", " ").split() if isinstance(value, str) else value
        if not isinstance(items, list):
            raise ValueError(f"it takes a list of numbers in square brackets, not {quoted(value)}")
        return tuple(map(read_one, items))

    return read


def _switch(value: object) -> bool:
    words = {"true": True, "yes": True, "false": False, "no": False}
    found = words.get(plain_words(value)) if isinstance(value, str) else value
    if not isinstance(found, bool):
        raise ValueError(f"it takes true or false, not {quoted(value)}")
    return found


def _passes(value: object) -> int | None:
    if isinstance(value, str) and plain_words(value) == "unlimited":
        return None
    return _number(range(1, MOST_PASSES + 1), ' or "unlimited"')(value)


_count = _number(range(_MOST_CARDS + 1))
_turn = _number(range(1, _MOST_CARDS + 1))
_suits = _number((4, 2, 1))

KEYS: dict[str, tuple[str, Callable[[object], object]]] = {
    "decks": ("decks", _number((1, 2))),
    "suits": ("suits", _suits),
    "shuffle": ("shuffle", _word("solon", "microsoft")),
    "dealt": ("dealt", _word("across", "down")),
    "columns.cards": ("columns", _list_of(_count)),
    "columns.face-down": ("face_down", _list_of(_count)),
    "columns.build": ("build", _word("down", "up", "up or down")),
    "columns.match": ("match", _word("any suit", "suit", "colour", "other colour", "other suit")),
    "columns.move": ("move", _word("one card", "runs", "runs in suit", "any cards")),
    "columns.empty": ("empty", _word("any card", "kings", "nothing")),
    "columns.kings-first": ("kings_first", _switch),
    "foundations.start": ("start", _word("empty", "aces", "first card")),
    "foundations.take": ("take", _word(IN_SUIT, WHOLE_SUITS)),
    "foundations.take-back": ("take_back", _switch),
    "cells.count": ("cells", _count),
    "cells.filled": ("filled_cells", _count),
    "reserve.cards": ("reserve", _count),
    "reserve.open": ("open_reserve", _switch),
    "stock.to": ("stock_to", _word("waste", "columns")),
    "stock.turn": ("turn", _turn),
    "stock.passes": ("passes", _passes),
    "stock.no-gaps": ("no_gaps", _switch),
    "options.suits": ("suits_offered", _list_of(_suits)),
    "options.turn": ("turns_offered", _list_of(_turn)),
}
"""Each with its field of a `Description`, and what reads its value or raises ValueError."""

_OFFERS = {"options.suits": "suits", "options.turn": "stock.turn"}


def read(values: Mapping[str, object]) -> Description:
    """From values by their `KEYS`. Raises BadFile, with the key and the cause."""
    given: dict[str, Any] = {}
    for key, value in values.items():
        try:
            given[key] = KEYS[key][1](value)
        except ValueError as error:
            raise BadFile(f"{key}: {error}") from None
    for offer, key in _OFFERS.items():
        offered = given.get(offer)
        if offered is not None and not 0 < len(set(offered)) == len(offered) <= 6:
            raise BadFile(f"{offer}: it takes one to six values, each of them once")
        if offered and given.setdefault(key, offered[0]) != offered[0]:
            raise BadFile(f"{offer}: it starts with {offered[0]}, but {key} is {given[key]}")
    rules = Description(**{KEYS[key][0]: value for key, value in given.items()})
    for key, cause in (*_faults_in_the_deal(rules), *_contradictions(rules)):
        raise BadFile(f"{key}: {cause}")
    if not rules.stock_size:
        rules = rules._replace(stock_to="", turn=1, passes=1, no_gaps=False, turns_offered=())
    if (piles := sum(counts := rules.pile_counts())) > len(LETTERS):
        key = ("columns.cards", "cells.count", "reserve.cards")[counts.index(max(counts))]
        cause = f"{piles} need a letter, and {len(LETTERS)} is the most"
        raise BadFile(f"{key}: too many piles: {cause}")
    return rules if any(rules.face_down) else rules._replace(face_down=())


def from_line(line: str) -> Description:
    """The reverse of `Description.line`. Raises BadFile."""
    values: dict[str, str] = {}
    for key, _, value in (part.strip().partition(" ") for part in line.split(";") if part.strip()):
        if key not in KEYS or key in values:
            cause = "given twice" if key in values else "no key of a game"
            raise BadFile(f"{quoted(key)} is {cause}")
        values[key] = value
    return read(values)


def _faults_in_the_deal(rules: Description) -> Iterator[tuple[str, str]]:
    """Each as a key and a cause."""
    if not any(rules.columns):
        yield "columns.cards", "a game needs this, with each column's cards, as in [3, 3, 3]"
    if rules.face_down and len(rules.face_down) != len(rules.columns):
        counts = counted(len(rules.face_down), "count"), counted(len(rules.columns), "column")
        yield "columns.face-down", "it has {} for {}".format(*counts)
    for name, size, down in zip(LETTERS, rules.columns, rules.face_down, strict=False):
        if down and down >= size:
            yield "columns.face-down", f"the top card of column {name} would be face down"
    if rules.filled_cells > rules.cells:
        yield "cells.filled", f"it is {rules.filled_cells}, but cells.count is {rules.cells}"
    if rules.stock_size < 0:
        key = "columns.cards" if rules.reserve < -rules.stock_size else "reserve.cards"
        needed = rules.pack_size - rules.stock_size
        cause = f"the deal takes {needed} cards, and the pack has only {rules.pack_size}"
        yield key, f"with columns.cards, {cause}" if key == "reserve.cards" else cause
    if rules.stock_size > 0 and not rules.stock_to:
        left = counted(rules.stock_size, "card")
        yield "columns.cards", f"the deal leaves {left} over, and there is no [stock]"


def _contradictions(rules: Description) -> Iterator[tuple[str, str]]:
    """Each as a key and a cause."""
    suits = rules.suits_offered or (rules.suits,)
    mixes_suits = rules.match in ("other colour", "other suit")
    if rules.shuffle == "microsoft" and (rules.decks, suits) != (1, (4,)):
        yield "shuffle", '"microsoft" is for one deck of four suits'
    if mixes_suits and 1 in suits:
        yield "columns.match", f'"{rules.match}" cannot be built with suits = 1'
    clashes = {
        f'foundations.start = "{rules.start}"': rules.start != "empty",
        'columns.build = "up"': rules.build == "up",
        f'columns.match = "{rules.match}"': mixes_suits,
        "foundations.take-back": rules.take_back,
    }
    for other in (other for other, is_set in clashes.items() if is_set):
        if rules.take == WHOLE_SUITS:
            yield "foundations.take", f'"whole suits" does not go with {other}'
    needs = {
        "options.turn": (rules.turns_offered, "waste"),
        "stock.turn": (rules.turn != 1, "waste"),
        "stock.passes": (rules.passes != 1, "waste"),
        "stock.no-gaps": (rules.no_gaps, "columns"),
    }
    for key, (is_set, target) in needs.items():
        if is_set and rules.stock_to != target:
            yield key, f'it goes only with stock.to = "{target}"'
