"""A game file's rules in sentences. They are worded from its description, so they hold."""

from __future__ import annotations

from solon.engine.piles import WHOLE_SUITS
from solon.engine.text import counted, sentence
from solon.games.description import Description

_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 8: "eight"}
_MATCHES = {
    "any suit": "in any suit",
    "suit": "in suit",
    "colour": "in one colour",
    "other colour": "in alternating colours",
    "other suit": "on any other suit",
}


def _in_words(number: int, noun: str) -> str:
    return counted(number, noun).replace(str(number), _NUMBERS.get(number, str(number)))


def summary(rules: Description) -> str:
    table = f"{_in_words(rules.decks, 'deck')} in {counted(len(rules.columns), 'column')}"
    return sentence(f"{table}, built {rules.build} {_MATCHES[rules.match]}.")


def aim(rules: Description) -> str:
    if rules.take == WHOLE_SUITS:
        return f"Build {_NUMBERS[rules.foundations]} runs of one suit, each from King down to Ace."
    start = "from the base rank" if rules.wraps else "from Ace to King"
    if rules.decks == 2 and rules.suits == 4:
        return f"Build every suit up {start}, twice, on the foundation."
    return f"Build each suit up {start} on the foundation."
