"""Sorts a sheet's lines by what they are in one game. Each is used, or refused by its number."""

import re
from contextlib import suppress

from solon.boards import labels, notation, title
from solon.boards.board import fault
from solon.boards.cards import GAP, cards_of, cards_on, is_row, words
from solon.boards.foundations import read_tops
from solon.boards.sheet import TOO_LONG, Line, Sheet
from solon.engine.cards import RANK
from solon.engine.game import Game
from solon.engine.move import spelled
from solon.engine.piles import Role
from solon.engine.rules import Rules
from solon.engine.text import BadFile, Fields, Words

NO_LABEL = "expected a pile such as 'A: 7C', or 'moves:'"

_HEADING = re.compile(
    r"piles,? bottom card first,? \[face down\][ :=]*|(piles|columns|tableau|board):?"
)
_DIGITS = re.compile(r"(?:deal:? ?)?([0-9 ,]{24,})")
_SETTING = re.compile(r"\d+|yes|no|on|off|(un)?limited")
_CELL_WIDTH = 4
"""In Freecell Solver's output, where an empty cell is blank."""
_WRAPPED = 60
"""A line of this length may have been broken by a mail program."""
_MOST_WORDS = 4
"""In a label."""


class Table:
    def __init__(self, sheet: Sheet, game: Game) -> None:
        """Raises BadFile."""
        self.rules = rules = Rules.of(game)
        self.columns = [name.lower() for name in rules.piles(Role.COLUMN)]
        self.fields: Fields = {}
        """By a printout's labels in lower case, with the options and the deal."""
        self.rows: list[Line] = []
        """Those with cards but no pile's label."""
        self.heads: Line | None = None
        """One that numbers or letters the columns."""
        self.digits: Words = []
        self.moves: Words = []
        self._labels, self._roles = labels.of(rules), {p.lower(): r for p, r in rules.roles.items()}
        self._last: tuple[str, Line] | None = None
        """The line before this one and its label, if it had one."""
        self._in_comments: Fields = {}
        self._has_cards = False
        for line in sheet.lines:
            self._sort(line)
        for number, text in () if self.moves else sheet.more[:1]:
            if not self._is_moves(" ".join(text.split(maxsplit=9)[:9])[:200]):
                raise fault(number, TOO_LONG)
        self.moves += sheet.more + sheet.moves
        if not (self._has_cards or "deal" in self.fields):
            self.fields |= self._in_comments

    def has_labelled_tableau(self) -> bool:
        return any(self._roles.get(name) in (Role.COLUMN, Role.PLACE) for name in self.fields)

    def _sort(self, line: Line) -> None:
        last, self._last = self._last, None
        if self.moves and re.match(r"\s*#[0-9]", line.written):
            if not self._has_cards:
                raise fault(line.number, "a second deal starts here, and a file can have only one")
        elif line.is_comment:
            self._comment(line)
        elif self.moves:
            self.moves.append((line.number, line.text))
        elif _HEADING.fullmatch(line.text):
            return
        elif (digits := _DIGITS.fullmatch(line.text)) and not self._is_moves(line.text):
            self.digits.append((line.number, digits[1]))
        elif self.digits and re.fullmatch("[0-9 ,]+", line.text):
            self.digits.append((line.number, line.text))
        elif self._is_heads(line):
            self.heads = line
        elif labelled := self._labelled(line):
            self._take(line, *labelled)
        elif last and self._goes_on(*last, line):
            number, before = self.fields[last[0]]
            self.fields[last[0]], self._last = (number, f"{before} {line.text}"), (last[0], line)
        elif self._is_moves(line.text):
            self.moves.append((line.number, line.text))
        elif line.text == ":" or (is_row(line.value) and re.fullmatch(r"|row ?\d*", line.label)):
            self._row(line)
        else:
            self._title(line)

    # Lines with labels.

    def _labelled(self, line: Line) -> tuple[str, str] | None:
        """What the line is for, and its value. A label needs no colon."""
        parts, has_colon = words(line.text), ":" in line.text or "=" in line.text
        splits = [(" ".join(parts[:n]), " ".join(parts[n:])) for n in range(_MOST_WORDS, 0, -1)]
        for name, value in [(line.label, line.value)] if has_colon else splits:
            name = name.rstrip(".)")
            if (option := title.OPTIONS.get(name, name)) in self.rules.options:
                if has_colon and " " not in (value := value.strip(",;| ")):
                    return option, title.VALUES.get(value, value)
            elif (label := self._labels.get(name)) and self._is_value(label, value, has_colon):
                return label, value.strip(",;| ")
        return None

    def _is_value(self, label: str, value: str, has_colon: bool) -> bool:
        if label == labels.CELLS:  # Or it may be a title, such as "FreeCell: deal 7".
            return is_row(value) or value == "none" or (has_colon and not value)
        if label in self._roles and not has_colon:
            return is_row(value) or (label == self.rules.STOCK and value.isdecimal()) or not value
        return has_colon or bool(value) or label == labels.FOUNDATIONS

    def _take(self, line: Line, label: str, value: str) -> None:
        self._has_cards |= is_row(value) and label != labels.LEGAL
        if label not in (labels.CELLS, labels.RESERVES):
            self._put(line, label, value)
            self._last = label, line
            return
        piles = self.rules.piles(Role.CELL if label == labels.CELLS else Role.RESERVE)
        cards = cards_on(line.number, value.replace("none", ""))
        if len(cards) > len(piles):
            raise line.refused(f"{self.rules.game.title} has only {len(piles)} {label}")
        ends = [word.end() for word in re.finditer(r"\S+", line.written.partition(":")[2])]
        places = [end // _CELL_WIDTH - 1 for end in ends if not end % _CELL_WIDTH]
        if len(places) != len(cards) or max(places, default=0) >= len(piles):
            places = list(range(len(cards)))
        held = dict(zip(places, cards, strict=True))
        for place, pile in enumerate(piles):
            self._put(line, pile.lower(), held.get(place, GAP).lower())

    def _put(self, line: Line, label: str, value: str) -> None:
        number, earlier = self.fields.setdefault(label, (line.number, value))
        if earlier != value and label == "deal":
            raise line.refused(f"the deal is {earlier[:12]} or {value[:12]}. Leave one number out")
        if earlier != value:
            raise fault(line.number, f"{label!r} is given twice, here and on line {number}")

    def _goes_on(self, label: str, before: Line, line: Line) -> bool:
        """Whether a line with no label is the rest of the one before it."""
        value, role = self.fields[label][1], self._roles.get(label)
        if ":" in line.text:
            return False
        if label == labels.LEGAL:  # A move that is being made would be among them already.
            return self._is_in_notation(line.text) and words(line.text)[0] not in words(value)
        if value.count("[") > value.count("]"):
            return is_row(line.text)
        if not is_row(line.text) or self._is_moves(line.text):
            return False
        is_long = role in (Role.STOCK, Role.WASTE) or label in (labels.TALON, labels.FOUNDATIONS)
        if self.has_labelled_tableau():
            return is_long or bool(role and (not value or len(before.written) >= _WRAPPED))
        has_stock = self.rules.STOCK in self.fields or labels.TALON in self.fields
        return is_long and has_stock and len(self.rows) >= len(self.rules.rows) > 0

    # Lines with none.

    def _is_heads(self, line: Line) -> bool:
        numbers = [*map(str, range(len(self.columns) + 1))]
        heads = words(re.sub(r"[][().:]", " ", line.text))
        return len(heads) > 1 and heads in (numbers[1:], numbers[:-1], self.columns)

    def _row(self, line: Line) -> None:
        """One with no card is a ruled line, unless a row of as many places is due."""
        due = [len(row) for row in self.rules.rows[len(self.rows) :][:1]]
        cards = cards_on(line.number, line.value)
        if set(cards) != {GAP} or due == [len(cards)] or len(cards) == 1:
            self.rows.append(line)
            self._has_cards = True

    def _is_in_notation(self, text: str) -> bool:
        moves = words(text.replace("+", " "))
        return bool(moves) and all(re.fullmatch(self.rules.notation, spelled(m)) for m in moves)

    def _is_moves(self, text: str) -> bool:
        """Moves that look like cards, as FreeCell's 5h does, count once every card has a place."""
        if text.startswith("#"):
            return False
        found = [word for word in words(text) if not re.fullmatch(r"\d+[.)]", word)]
        standard = [word for word in found if re.fullmatch(notation.MOVE, word)]
        is_standard = notation.is_for(self.rules.game) and 2 * len(standard) > len(found)
        if all(map(cards_of, found)):
            return is_standard and standard == found and self._placed() >= len(self.rules.pack)
        others = (word for word in found if word not in standard)
        return self._is_in_notation(text) or (is_standard and not any(map(cards_of, others)))

    def _placed(self) -> int:
        piles = [value for name, (_, value) in self.fields.items() if name in self._roles]
        texts = [*piles, *(line.value for line in self.rows)]
        count = sum(len(cards_of(word)) for text in texts for word in words(text))
        with suppress(ValueError, KeyError):
            count += sum(RANK.get(top, 0) for top in read_tops(self.fields[labels.FOUNDATIONS][1]))
        return count

    def _title(self, line: Line) -> None:
        game = self.rules.game
        no_such = fault(line.number, f"{game.title} has no pile or option {line.label[:20]!r}")
        if line.label and is_row(line.value):
            raise no_such
        said, is_whole = title.read(line, game)
        if line.label and not is_whole and (self._has_cards or _SETTING.fullmatch(line.value)):
            raise no_such
        if self._has_cards and not is_whole:
            raise line.refused(NO_LABEL)
        for name, value in said:
            self._put(line, name, value)

    def _comment(self, line: Line) -> None:
        if self._has_cards:
            return
        try:
            said, is_whole = title.read(line, self.rules.game)
        except BadFile:
            return
        for name, value in said:
            if is_whole:
                self._put(line, name, value)
            elif name == "deal":  # For moves that have no other heading.
                self._in_comments[name] = line.number, value
