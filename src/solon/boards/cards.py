"""Cards as people write them. The text is in lower case, as `meaningful_lines` gives it."""

import re
from collections import Counter
from collections.abc import Iterable

from solon.boards.board import fault
from solon.engine.cards import DECK, NO_CARD, UNSEEN, Card, Pile

GAP = NO_CARD
"""In place of a card that is gone."""
MOST_CARDS = 2 * len(DECK)
ENOUGH = 200
"""Of a line, to tell what kind it is."""

_SIGNS = dict(zip("♣♦♥♠♧♢♡♤", "cdhscdhs", strict=True))
_REGULAR = str.maketrans(_SIGNS | dict.fromkeys(",;|\"'", " ") | dict.fromkeys("\ufe0e\ufe0f", ""))
_RANK = "10|[a0-9tjqk]"
_RANK_FIRST, _SUIT_FIRST = f"(?:{_RANK})[cdhs]", f"[cdhs](?:{_RANK})"
_RANK_NAMES = {"1": "a", "10": "t", "0": "t"}


def words(text: str) -> list[str]:
    return text.translate(_REGULAR).split()


def cards_of(word: str) -> list[Card]:
    """A card, several that are run together, or `??x5` for five unseen. Empty if it is none."""
    if len(word) > 3 * MOST_CARDS:
        return []
    if unseen := re.fullmatch(r"\?\??(?:[x×*]([1-9][0-9]?))?", word):
        return [UNSEEN] * int(unseen[1] or 1)
    if re.fullmatch(_SUIT_FIRST, word):
        word = word[1:] + word[0]
    cards = re.findall(_RANK_FIRST, word)
    if "".join(cards) != word:
        return []
    return [(_RANK_NAMES.get(card[:-1], card[:-1]) + card[-1]).upper() for card in cards]


def is_gap(word: str) -> bool:
    return not word.strip("-_.")


def read_cards(text: str, gaps: bool = False) -> list[Card]:
    """Raises ValueError at the first word that is no card. A gap is dropped unless it is wanted."""
    cards: list[Card] = []
    for word in words(text):
        if not (is_gap(word) or cards_of(word)):
            raise ValueError(f"{word[:20].upper()!r} is not a card")
        cards += [GAP] * gaps if is_gap(word) else cards_of(word)
        if len(cards) > 2 * MOST_CARDS:
            raise ValueError("there are far more cards than any game has")
    return cards


def cards_on(number: int, text: str) -> list[Card]:
    """Those of a line, with its gaps. Raises BadFile."""
    try:
        return read_cards(re.sub(r"[][]", " ", text), gaps=True)
    except ValueError as error:
        raise fault(number, error) from None


def line_of(cards: list[Card], down: int = 0) -> str:
    """A pile as a printout has it."""
    return f"[{' '.join(cards[:down])}] {' '.join(cards[down:])}".lower()


def is_row(text: str) -> bool:
    """Whether a line is mostly cards."""
    found = words(re.sub(r"[][]", " ", text[:ENOUGH]))
    return 2 * sum(bool(cards_of(word)) or is_gap(word) for word in found) > len(found)


def check_pack(cards: Iterable[Card], pack: Pile, whole: bool = True) -> None:
    """Raise ValueError, naming the cards at fault, unless these are the pack, or part of it."""
    faults, given = [], Counter(cards)
    for card in DECK:
        found, wanted = given[card], pack.count(card)
        if found == wanted or (found < wanted and not whole):
            continue
        if not wanted:
            faults.append(f"{card} is not in this game's pack")
        elif not found:
            faults.append(f"{card} is missing")
        elif wanted == 1:
            faults.append(f"{card} is repeated")
        else:
            fault = "repeated too often" if found > wanted else "missing"
            faults.append(f"{card} is {fault} ({found} in place of {wanted})")
    if faults:
        more = f", and {len(faults) - 4} more cards are wrong" if len(faults) > 4 else ""
        raise ValueError(", ".join(faults[:4]) + more)
