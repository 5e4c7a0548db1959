"""Gives a table's lines that have no label their piles, in each way that they may be meant."""

from solon.boards import grid, labels
from solon.boards.board import fault
from solon.boards.cards import GAP, cards_of, cards_on, check_pack, is_row, words
from solon.boards.position import stock_line
from solon.boards.table import NO_LABEL, Table
from solon.engine.piles import Role
from solon.engine.rules import Rules
from solon.engine.text import BadFile, Fields, Words, counted

COLUMNS, ROWS, UNPLACED = "columns", "rows", "rows that do not show their gaps"
ROWS_OR_COLUMNS = "these lines may be the table's rows or its columns"


def readings(table: Table, is_named: bool) -> dict[str, Fields]:
    """All the fields, by the way of reading. Raises BadFile."""
    rules, fields = table.rules, dict(table.fields)
    if table.rows and table.has_labelled_tableau():
        raise table.rows[0].refused(NO_LABEL)
    if table.heads and not table.rows:
        raise table.heads.refused("no rows of cards go with these headings")
    if labels.TALON in fields:
        _next_card_first(rules, fields, fields.pop(labels.TALON))
    elif table.rows and is_row(fields.get(rules.STOCK, (0, ""))[1]):
        _stock_beside_rows(rules, fields)
    if not table.rows:
        _check_numbered_rows(table)
        return {COLUMNS: fields}
    if not rules.rows:
        found = _grids(table, is_named).items()
        return {way: fields | dict(zip(table.columns, own, strict=False)) for way, own in found}
    if not (is_named or table.rows[1:]):
        raise table.rows[0].refused("name the game of these cards")
    return {ROWS: _with_places(table, fields)}


def _stock_beside_rows(rules: Rules, fields: Fields) -> None:
    """Rows of places have its next card first, and a printout has that last."""
    number, value = fields[rules.STOCK]
    if "[" not in value and rules.rows:
        _next_card_first(rules, fields, fields.pop(rules.STOCK))
    elif "[" not in value and len(set(cards_on(number, value))) > 1:
        talon = ", or first after 'Talon:'" if labels.TALON in labels.of(rules) else ""
        cause = "the stock's next card may be its first or its last. Put it last, in brackets"
        raise fault(number, cause + talon)


def _next_card_first(rules: Rules, fields: Fields, line: tuple[int, str]) -> None:
    number, value = line
    if rules.STOCK in fields:
        raise fault(number, "the stock is given twice")
    if not value.isdecimal():
        value = stock_line(rules, [card for card in cards_on(number, value)[::-1] if card != GAP])
    fields[rules.STOCK] = number, value


def _with_places(table: Table, fields: Fields) -> Fields:
    """The rows, any waste, and the stock."""
    rules = table.rules
    places, rest = grid.places(rules, table.rows)
    for line in () if rules.draws else rest:
        raise line.refused(f"{rules.game.title} has only {len(rules.rows)} rows")
    cards, waste = [card for line in rest for card in grid.cards_in(line)], "waste"
    if cards and rules.opening(1).piles[waste] and waste not in fields:
        # In play the waste is all of its line, if the stock has lines of its own.
        in_play = any(card == GAP for _, card in places.values())
        size = len(grid.cards_in(rest[0])) if in_play and (rest[1:] or rules.STOCK in fields) else 1
        fields[waste], cards = (rest[0].number, " ".join(cards[:size]).lower()), cards[size:]
    if cards:
        _next_card_first(rules, fields, (rest[-1].number, " ".join(cards).lower()))
    return fields | places


def _check_numbered_rows(table: Table) -> None:
    """The rows of an opening, with numbers before them, also make a position as columns."""
    sizes = {name: sum(map(len, map(cards_of, words(v)))) for name, (_, v) in table.fields.items()}
    given = [n for n in table.columns if n in sizes]
    (columns, rows) = grid.opening_shapes(table.rules)
    if [sizes[name] for name in given] == rows != columns and sum(rows) == len(table.rules.pack):
        how = "Label rows 'Row:', or give every column a line"
        raise fault(table.fields[given[0]][0], f"{ROWS_OR_COLUMNS}. {how}")


def _grids(table: Table, is_named: bool) -> dict[str, Words]:
    rules, lines, width = table.rules, table.rows, len(table.columns)
    sizes = [len(grid.cards_in(line)) for line in lines]
    columns, rows = grid.opening_shapes(rules)
    has_cells = bool(rules.piles(Role.CELL))
    in_play = bool(table.fields.keys() - {"deal", *rules.options})
    hides_cards = any("[" in line.text or "?" in line.text for line in lines)
    if (rules.opening(1).down and not hides_cards) or not (is_named or has_cells or in_play):
        name = "GAME" if rules.game.is_own else rules.game.name
        example = f"as `solon deal {name} --deal 1` does"
        raise fault(lines[0].number, f"a {rules.game.title} board names each pile, {example}")
    if sizes == [sum(columns)] and has_cells:
        cards = grid.cards_in(lines[0])
        return {ROWS: [(0, " ".join(cards[at::width]).lower()) for at in range(width)]}

    says_columns = any(line.text.startswith(":") or "[" in line.text for line in lines)
    says_rows = bool(table.heads) or any(line.label for line in lines)
    is_opening = sizes in (columns, columns[::-1], rows)
    if is_opening and rows != columns and not (says_columns or says_rows):
        says_columns, says_rows = sizes != rows, sizes == rows
    if not (is_opening or says_columns or says_rows or in_play or hides_cards):
        raise _no_opening(table, sizes)
    found = {}
    may_lack_lines = has_cells or labels.TALON in table.fields
    is_enough = len(lines) == width or (len(lines) < width and may_lack_lines)
    if not says_rows and is_enough and (as_columns := grid.as_columns(lines)):
        found[COLUMNS] = as_columns
    if not says_columns and (as_rows := grid.as_rows(lines, table.heads, width)):
        found[ROWS if as_rows[1] or sizes == rows else UNPLACED] = as_rows[0]
    if not found:
        has = f"{rules.game.title} has {counted(width, 'column')}"
        number = lines[min(width, len(lines) - 1)].number
        raise fault(number, f"{has}, and these lines are neither those nor rows of them")
    return found


def _no_opening(table: Table, sizes: list[int]) -> BadFile:
    (columns, rows), title = grid.opening_shapes(table.rules), table.rules.game.title
    try:
        check_pack((card for line in table.rows for card in grid.cards_in(line)), table.rules.pack)
    except ValueError as error:
        shape = next((each for each in (rows, columns) if len(each) == len(sizes)), sizes)
        odd = [line.number for line, a, b in zip(table.rows, sizes, shape, strict=True) if a != b]
        return fault(0 if odd[1:] or not odd else odd[0], f"in this {title} board, {error}")
    has, wanted = (", ".join(map(str, each[:18])) for each in (sizes, columns))
    cause = f"a {title} opening has columns of {wanted} cards, but these lines have {has}"
    how = "If they are the columns of a game in play, start each with a colon"
    return fault(table.rows[0].number, f"{cause}. {how}")
