"""Other programs' boards, but for FreeCell's, turned into the lines of a printout."""

from __future__ import annotations

import re

from solon.boards.board import fault, take
from solon.boards.cards import GAP, is_row, read_cards, words
from solon.engine.cards import DECK, RANKS, SUITS, Card
from solon.engine.rules import Rules
from solon.engine.text import BadFile, Fields, Words, counted, labelled, listed
from solon.engine.view import View
from solon.games import golf, pyramid, tripeaks

ROWS = {"pyramid": pyramid.ROWS, "tripeaks": tripeaks.ROWS}
_DIGITS = 3 * len(DECK)


def cards_on(number: int, text: str) -> list[Card]:
    """With its gaps. Raises BadFile."""
    try:
        return read_cards(re.sub(r"[][]", " ", text), gaps=True)
    except ValueError as error:
        raise fault(number, error) from None


def line_of(cards: list[Card], down: int = 0) -> str:
    """A pile as a printout has it."""
    return f"[{' '.join(cards[:down])}] {' '.join(cards[down:])}".lower()


def _stock(rules: Rules, number: int, cards: list[Card]) -> Fields:
    """From the next card to the last."""
    cards = [card for card in cards[::-1] if card != GAP]
    position = rules.opening(1).with_piles({rules.STOCK: tuple(cards)})
    return {rules.STOCK: (number, line_of(cards, View.of(position).out_of_sight(rules.STOCK)))}


def is_digits(body: Words) -> bool:
    return bool(body) and all(re.fullmatch("[0-9 ,]+", line) for _, line in body)


def from_digits(body: Words) -> str:
    """A Klondike pack, with three digits for a card."""
    digits = [(number, digit) for number, line in body for digit in line if digit.isdigit()]
    if len(digits) != _DIGITS:
        raise fault(body[0][0], f"a Klondike deal has {_DIGITS} digits, and this has {len(digits)}")
    cards = []
    for at in range(0, _DIGITS, 3):
        code = "".join(digit for _, digit in digits[at : at + 3])
        if not (1 <= int(code[:2]) <= len(RANKS) and 1 <= int(code[2]) <= len(SUITS)):
            cause = "a rank from 01 to 13, and then a suit from 1 to 4"
            raise fault(digits[at][0], f"Klondike's card {at // 3 + 1}, {code}, is not {cause}")
        cards.append(RANKS[int(code[:2]) - 1] + SUITS[int(code[2]) - 1])
    return " ".join(cards).lower()


def from_talon(rules: Rules, body: Words) -> Fields:
    """Golf: `Talon:`, `Foundations:`, and a line for each column."""
    fields: Fields = {}
    columns = iter(golf.COLUMNS.lower())
    for number, line in body:
        name, value = labelled(line)
        name = {"foundations": "waste", "foundation": "waste"}.get(name, name)
        if name not in ("talon", "waste") and not (name := next(columns, "")):
            raise fault(number, f"Golf has only {len(golf.COLUMNS)} columns")
        if fields.setdefault(name, (number, value)) != (number, value):
            raise fault(number, f"Golf has only one {name}")
    number = fields["talon"][0]
    return _stock(rules, number, take(fields, "talon", lambda v: cards_on(number, v))) | fields


def row_sizes(body: Words) -> list[int]:
    values = (labelled(line)[1] for _, line in body[:12])
    return [len(words(value)) for value in values if is_row(value)]


def from_rows(rules: Rules, body: Words) -> Fields:
    """Pyramid and TriPeaks: the rows from the top, any waste, and the stock."""
    shape, title = ROWS[rules.game.name], rules.game.title
    fields: Fields = {}
    rows: list[tuple[int, list[Card]]] = []
    for number, line in body:
        name, value = labelled(line)
        if name in ("waste", "passes left", "foundations"):
            fields[name] = (number, value)
        elif cards := cards_on(number, value):
            rows.append((number, cards))
    if len(rows) == 1 and len(rows[0][1]) == len(DECK):
        number, rest = rows[0][0], iter(rows[0][1])
        rows = [(number, [next(rest) for _ in places]) for places in shape] + [(number, [*rest])]
    if len(rows) < len(shape):
        sizes = listed([str(len(places)) for places in shape])
        raise BadFile(f"a {title} board has rows of {sizes} cards, and then the stock")
    for count, (places, (number, cards)) in enumerate(zip(shape, rows, strict=False), 1):
        if len(cards) != len(places):
            found = f"{counted(len(places), 'card')}, not {len(cards)}"
            raise fault(number, f"row {count} of {title} has {found}. Type -- for one that is gone")
        fields |= {place: (number, card.lower()) for place, card in zip(places, cards, strict=True)}
    number = rows[min(len(shape), len(rows) - 1)][0]
    rest_of_pack = [card for _, cards in rows[len(shape) :] for card in cards]
    if rules.opening(1).piles["waste"] and "waste" not in fields and rest_of_pack:
        # In play the waste is all of its line, if the stock has lines of its own.
        in_play = any(GAP in cards for _, cards in rows[: len(shape)]) and rows[len(shape) + 1 :]
        size = len(rows[len(shape)][1]) if in_play else 1
        fields["waste"], rest_of_pack = (number, line_of(rest_of_pack[:size])), rest_of_pack[size:]
    return fields | _stock(rules, number, rest_of_pack)
