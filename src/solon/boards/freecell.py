"""FreeCell's boards as other programs and people write them, turned into lines of a printout."""

from __future__ import annotations

import re

from solon.boards.board import fault
from solon.boards.cards import ENOUGH, GAP, check_pack, words
from solon.boards.forms import cards_on, line_of
from solon.boards.foundations import read_tops
from solon.boards.notation import CELLS, COLUMNS
from solon.boards.page import Page, has_cards, is_moves, labels_of
from solon.engine.cards import DECK, RANK, Card
from solon.engine.text import BadFile, Fields, Words, field, labelled

FOUNDATIONS = ("foundations", "foundation", "founds")
FREE_CELLS = ("freecells", "free cells", "fc", "cells")
_ROWS = [8] * 6 + [4]
_OPENING = [7] * 4 + [6] * 4
OPENINGS = (sorted(_ROWS), sorted(_OPENING))
ONLY_IN_A_PRINTOUT = {"status", "legal moves", "stock", *map(str.lower, CELLS)}
_HEADS = ([*"12345678"], [*"01234567"], [*"abcdefgh"])
_CELL_WIDTH = 4
"""In Freecell Solver's output, where an empty cell is blank."""

Rows = list[tuple[int, list[Card]]]


def read(page: Page) -> tuple[Fields, Words]:
    """The printout's lines, and the lines of moves that follow the board with no `moves:`."""
    fields: Fields = {"foundations": (0, GAP)}
    rows: Rows = []
    count, are_columns, moves = 0, False, []
    for at, (number, line) in enumerate(page.body):
        name, value = labelled(line)
        if len(rows) > len(DECK):
            break
        if name in FOUNDATIONS:
            fields["foundations"], are_columns = (number, value), True
            count += _cards_up(number, value)
        elif name in FREE_CELLS:
            cells, are_columns = _cells(number, value, page.written[number - 1]), True
            fields |= {cell.lower(): (number, card.lower()) for cell, card in cells.items()}
            count += len(cells)
        elif words(re.sub(r"[][().:]", " ", line)) in _HEADS:
            continue
        elif line == ":" or (name and not value and rows and count < len(DECK)):
            rows.append((number, []))
            are_columns = True
        elif is_moves(line) or (count >= len(DECK) and not (field(line) and has_cards(line))):
            moves = page.body[at:]
            break
        elif has_cards(line):
            rows.append((number, cards_on(number, value)))
            count += sum(card != GAP for card in rows[-1][1])
            are_columns |= bool(field(line))
    columns = _columns(rows, page.written) or rows * are_columns
    if not columns and count != sum(len(cards) for _, cards in rows):
        return fields, moves
    if not columns:
        raise _no_board(rows)
    for number, _ in columns[len(COLUMNS) :]:
        raise fault(number, f"FreeCell has only {len(COLUMNS)} columns")
    names = COLUMNS.lower()
    return fields | {n: (at, line_of(c)) for n, (at, c) in zip(names, columns, strict=False)}, moves


def is_opening(page: Page) -> bool:
    rows = [line for _, line in page.body[: len(DECK)] if has_cards(line)]
    labels = labels_of(page.body[: len(DECK)])
    if len(rows) < len(_ROWS) or labels & ONLY_IN_A_PRINTOUT:
        return False
    try:
        fields, _ = read(page)
    except BadFile:
        return False
    columns = [fields.get(name, (0, ""))[1].split()[1:] for name in COLUMNS.lower()]
    cards = {card for column in columns for card in column}
    return list(map(len, columns)) == _OPENING and len(cards) == len(DECK)


def _cards_up(number: int, text: str) -> int:
    try:
        return sum(RANK.get(top, 0) for top in read_tops(text))
    except ValueError as error:
        raise fault(number, error) from None


def _cells(number: int, text: str, written: str) -> dict[str, Card]:
    if len(cards := cards_on(number, text)) > len(CELLS):
        raise fault(number, f"FreeCell has only {len(CELLS)} cells")
    ends = [found.end() for found in re.finditer(r"\S+", written.partition(":")[2][:ENOUGH])]
    places = [end // _CELL_WIDTH - 1 for end in ends if not end % _CELL_WIDTH]
    if len(places) != len(cards) or max(places, default=0) >= len(CELLS):
        places = list(range(len(cards)))
    return {CELLS[place]: card for place, card in zip(places, cards, strict=True) if card != GAP}


def _columns(rows: Rows, written: list[str]) -> Rows:
    """Of an opening. Empty if the rows are not one."""
    sizes = [len(cards) for _, cards in rows]
    if _OPENING in (sizes, sizes[::-1]):
        return rows
    cards, wide = [card for _, row in rows for card in row], len(COLUMNS)
    if sizes == _ROWS and _is_at_the_right(*(written[number - 1] for number, _ in rows[-2:])):
        cards[-4:-4] = [GAP] * 4
    elif sizes not in (_ROWS, [len(DECK)]) and not (sizes == [wide] * 7 and GAP in cards):
        return []
    return [(0, cards[column::wide]) for column in range(wide)]


def _is_at_the_right(row: str, last: str) -> bool:
    """Whether the last row lies under the last four cards of the row above it."""
    above, below = (
        [found.start() for found in re.finditer(r"[^\s|,]+", line[:ENOUGH].expandtabs())]
        for line in (row, last)
    )
    return len(above) == len(COLUMNS) and len(below) == 4 and below[0] > above[3] + 1


def _no_board(rows: Rows) -> BadFile:
    try:
        check_pack((card for _, cards in rows for card in cards), DECK)
    except ValueError as error:
        sizes = [len(cards) for _, cards in rows]
        shape = {len(_ROWS): _ROWS, len(_OPENING): _OPENING}.get(len(rows), sizes)
        odd = [number for (number, cards), n in zip(rows, shape, strict=True) if len(cards) != n]
        return fault(0 if odd[1:] or not odd else odd[0], f"in this FreeCell board, {error}")
    found = ", ".join(str(len(cards)) for _, cards in rows[:14])
    return fault(
        rows[0][0],
        f"a FreeCell opening has four columns of 7 cards and four of 6, but these lines have "
        f"{found}. If they are the columns of a game in play, start each with a colon",
    )
