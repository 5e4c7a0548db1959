"""A file that is no record, as lines. Nothing is dropped but comments, blanks and ruled lines."""

from __future__ import annotations

import re
from typing import NamedTuple

from solon.boards.board import fault
from solon.boards.cards import is_row
from solon.engine.record import MOVE_LIMIT
from solon.engine.text import BadFile, Words, field, split_lines, without_lookalikes

MOST_LINES, LONGEST_LINE = 300, 2000
"""Of a board, with its comments left out. Its moves may have any number, of any length."""

TOO_LONG = "no board has so long a line, or so many lines"

_RULED = re.compile(r"[-_]{3}|[=*+~]")
_MOVES = re.compile(r"(?:moves|solution) ?[:=]")
_NUMBER_SIGN = re.compile(r"#[0-9]|\b(?:deal|game|number|freecell),? ?# [0-9]")


class Line(NamedTuple):
    number: int
    text: str
    """In lower case with single spaces, and without the empty cells at its end."""
    written: str
    """With its spaces and separators, which may say where its cards lie."""
    is_comment: bool = False
    """One above the cards, or with a number. It counts only if it is all a title."""

    @property
    def label(self) -> str:
        return (field(self.text) or ("", ""))[0].strip("\"' ")

    @property
    def value(self) -> str:
        return (field(self.text) or ("", self.text))[1]

    def refused(self, cause: str) -> BadFile:
        return fault(self.number, f"{cause}: {' '.join(self.written.split())[:40]!r}")


class Sheet(NamedTuple):
    lines: list[Line]
    moves: Words
    """What follows `moves:`."""
    more: Words
    """The lines past `MOST_LINES`, which can only be moves too."""

    @classmethod
    def of(cls, text: str) -> Sheet:
        sheet, is_title = cls([], [], []), True
        for number, written in enumerate(split_lines(without_lookalikes(text)), 1):
            if not written or written.isspace():
                continue
            line, _, comment = written.partition("#")
            sign = comment and _NUMBER_SIGN.search(written[: len(line) + 3].lower())
            if sign and is_title and not sheet.moves and not is_row(line.rpartition(":")[2]):
                line = f"{line}#{comment.partition(' # ')[0]}"
            words = " ".join(line.lower().split()).rstrip(",; ")
            if sheet.moves or _MOVES.match(words):
                sheet.moves.append((number, words if sheet.moves else _MOVES.sub("", words, 1)))
            elif not words.strip("\"',;| ") or words.startswith("```") or _is_ruled(words):
                if (is_title or sign) and comment and len(sheet.lines) < MOST_LINES // 2:
                    title = " ".join(comment[:LONGEST_LINE].lower().strip("# ").split())
                    sheet.lines.append(Line(number, title, written, is_comment=True))
            elif sheet.more or len(sheet.lines) >= MOST_LINES or len(words) > LONGEST_LINE:
                sheet.more.append((number, words))
                if len(sheet.more) > MOVE_LIMIT:
                    raise fault(sheet.more[0][0], TOO_LONG)
            else:
                is_title = is_title and not is_row(words.rpartition(":")[2])
                sheet.lines.append(Line(number, words, line))
        return sheet


def _is_ruled(words: str) -> bool:
    """Short dashes with spaces between them may be a row of gaps."""
    return not words.strip("-=_*+~|:. ") and bool(_RULED.search(words))
