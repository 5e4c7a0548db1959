"""Lines of cards with no labels: the table as it looks, or a column to a line."""

import re
from itertools import zip_longest

from solon.boards.board import fault
from solon.boards.cards import GAP, cards_on
from solon.boards.packs import column_sizes
from solon.boards.sheet import Line
from solon.engine.cards import Card
from solon.engine.rules import Rules
from solon.engine.text import Fields, Words, counted, listed

_SEPARATORS = "\t,;|"
_SLACK = 1
"""How many characters a card may stand off the one above it."""


def cards_in(line: Line) -> list[Card]:
    return [card for card in cards_on(line.number, line.value) if card != GAP]


def opening_shapes(rules: Rules) -> tuple[list[int], list[int]]:
    """How many cards an opening has in each column, and in each row."""
    columns = column_sizes(rules)
    return columns, [sum(size > row for size in columns) for row in range(max(columns, default=0))]


def as_columns(lines: list[Line]) -> Words | None:
    """None if a line has a gap among its cards."""
    if any(GAP in _trimmed(cards_on(line.number, line.value)) for line in lines):
        return None
    return [(line.number, line.value) for line in lines]


def as_rows(lines: list[Line], heads: Line | None, width: int) -> tuple[Words, bool] | None:
    """The columns, and whether the lines show where the short rows' cards lie.

    Where they do not, those are put at the left. None if the lines cannot be rows.
    """
    rows = _by_separators(lines, width) or [cards_on(line.number, line.value) for line in lines]
    if any(len(_trimmed(row)) > width for row in rows):
        return None
    places = _places(lines, rows, heads, width)
    for at, line in enumerate(lines):
        if places and GAP not in rows[at] and len(rows[at]) < width:
            if not (row := _by_position(line, rows[at], places)):
                return None
            rows[at] = row
    columns = [_trimmed(list(column)) for column in zip_longest(*rows, fillvalue=GAP)][:width]
    if any(GAP in column for column in columns):
        return None
    is_shown = any(GAP in row for row in rows) or all(len(row) == width for row in rows)
    return [(0, " ".join(column).lower()) for column in columns], is_shown


def _trimmed(cards: list[Card]) -> list[Card]:
    while cards[-1:] == [GAP]:
        cards = cards[:-1]
    return cards


def _after_label(line: Line) -> str:
    """As written, with spaces for any label."""
    start = line.written.find(":") + 1
    return " " * start + line.written[start:]


def _by_separators(lines: list[Line], width: int) -> list[list[Card]] | None:
    """With a gap for each empty cell, if the lines are of cells."""
    for separator in _SEPARATORS:
        cells = [_after_label(line).lower().split(separator) for line in lines]
        rows = [
            [cards_on(line.number, cell) for cell in row]
            for line, row in zip(lines, cells, strict=True)
        ]
        if all(len(cards) < 2 for row in rows for cards in row):
            found = [[cards[0] if cards else GAP for cards in row] for row in rows]
            # Empty cells before every row may be a margin, or else empty columns.
            margin = min(len(row) - len(_trimmed(row[::-1])) for row in found)
            if max(len(_trimmed(row)) for row in found) - margin == width:
                return [row[margin:] for row in found]
            return found if not margin or {*map(len, found)} == {width} else None
    return None


def _spans(line: Line) -> list[tuple[int, int]]:
    return [word.span() for word in re.finditer(r"[^\s|,;]+", _after_label(line).expandtabs())]


def _places(
    lines: list[Line], rows: list[list[Card]], heads: Line | None, width: int
) -> list[tuple[int, int]]:
    """Where each column stands in a line, if they are lined up."""
    full = [_spans(line) for line, row in zip(lines, rows, strict=True) if len(row) == width]
    *others, places = full or [_spans(heads) if heads else []]
    # Pasting often takes the first line's indent away.
    pairs = (pair for spans in others[1:] for pair in zip(spans, places, strict=False))
    return places if len(places) == width and all(_is_under(*pair) for pair in pairs) else []


def _is_under(span: tuple[int, int], place: tuple[int, int]) -> bool:
    return min(abs(span[0] - place[0]), abs(span[1] - place[1])) <= _SLACK


def _by_position(line: Line, cards: list[Card], places: list[tuple[int, int]]) -> list[Card]:
    """With gaps before the last card. Empty if they are spaced out, but not under the columns."""
    slots = []
    for span in _spans(line):
        slot = min(range(len(places)), key=lambda at: abs(sum(places[at]) - sum(span)))
        slots += [slot] if _is_under(span, places[slot]) else []
    if len(set(slots)) != len(cards):
        is_packed = not ("  " in line.written.strip() or _spans(line)[0][0] > places[0][1])
        return cards if is_packed else []
    return [cards[slots.index(at)] if at in slots else GAP for at in range(max(slots) + 1)]


def places(rules: Rules, lines: list[Line]) -> tuple[Fields, list[Line]]:
    """Rows of places from the top, and the lines that follow them."""
    title, fields = rules.game.title, Fields()
    if len(lines) == 1 and len(cards := cards_in(lines[0])) == len(rules.pack):
        rest = iter(cards)
        rows = [" ".join(next(rest) for _ in row) for row in rules.rows] + [" ".join(rest)]
        lines = [lines[0]._replace(text=row.lower()) for row in rows if row]
    if len(lines) < len(rules.rows):
        sizes = listed([str(len(row)) for row in rules.rows])
        stock = ", and then the stock" if rules.draws else ""
        raise fault(0, f"a {title} board has rows of {sizes} cards{stock}")
    for count, (row, line) in enumerate(zip(rules.rows, lines, strict=False), 1):
        cards = cards_on(line.number, line.value)
        if len(cards) != len(row):
            found = f"row {count} of {title} has {counted(len(row), 'card')}, not {len(cards)}"
            raise fault(line.number, f"{found}. Type -- for one that is gone")
        fields |= {place: (line.number, c.lower()) for place, c in zip(row, cards, strict=True)}
    return fields, lines[len(rules.rows) :]
