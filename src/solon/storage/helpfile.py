"""Finding and reading a help file, ours or one from 1992."""

import os
from contextlib import suppress
from typing import NamedTuple

from solon.engine.text import BadFile, decode, printable, split_lines, wrap
from solon.storage import files

WIDTH = 78

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
OWN_FOLDERS = (os.path.join(_PACKAGE, "help"), os.path.join(_PACKAGE, os.pardir, os.pardir, "help"))
"""In an installed package, and in a checkout."""

# DOS showed these control characters as signs, and a card game's help may well use them.
_DOS_SIGNS = str.maketrans("\x03\x04\x05\x06\x10\x11\x18\x19", "♥♦♣♠►◄↑↓", "\f\0")


class Help(NamedTuple):
    title: str
    lines: list[str]
    """All but the title, ready to show."""
    sections: dict[int, str]
    """The headings, by their place in `lines`."""


def parse(data: bytes) -> Help:
    text = decode(data, "cp437").partition("\x1a")[0].translate(_DOS_SIGNS)
    return from_lines(split_lines(text.strip("\r\n")))


def from_lines(written: list[str]) -> Help:
    title, *body = (printable(line.expandtabs()).rstrip() for line in written)
    lines: list[str] = []
    sections = {}
    for line in body:
        if line.isupper() and len(line) - len(line.lstrip()) == 2:
            sections[len(lines)] = line.strip()
        lines += wrap(line, WIDTH)
    return Help(title.strip(), lines, sections)


def narrowed(text: Help, width: int) -> Help:
    """With its paragraphs and the rows of its tables broken anew, and with less indent."""
    if width >= WIDTH:
        return text
    paragraphs: list[list[str]] = []
    for line in text.lines:
        if paragraphs and _goes_on(paragraphs[-1], line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    lines, sections, at = list[str](), {}, 0
    for first, *rest in paragraphs:
        if at in text.sections:
            sections[len(lines)] = text.sections[at]
        at += 1 + len(rest)
        hang = "  " if _is_item(first) else ""
        key, gap, words = " ".join(map(str.strip, (first, *rest))).partition("  ")
        rows = wrap(key + gap + " ".join(words.split()), width - len(hang))
        lines += [rows[0], *(hang + row.lstrip() for row in rows[1:])]
    return Help(text.title, lines, sections)


def _is_item(line: str) -> bool:
    """Whether it starts a table's row, or a point of a list."""
    return "  " in line.strip() or line.lstrip().startswith("- ")


def _goes_on(paragraph: list[str], line: str) -> bool:
    """Whether a line was broken off the one before it only for lack of room."""
    last, word = paragraph[-1], next(iter(line.split()), "")
    indent, first = (len(each) - len(each.lstrip()) for each in (line, paragraph[0]))
    if not word or not last or _is_item(line):
        return False
    return indent > first if _is_item(paragraph[0]) else indent == first and len(last) > WIDTH // 2


def read(name: str) -> bytes:
    """A file of the help's folder, or one of its name in the current directory.

    Raises FileNotFoundError or BadFile.
    """
    for folder in (os.curdir, *OWN_FOLDERS):
        entries = []
        with suppress(OSError):
            entries = sorted(entry for entry in os.listdir(folder) if entry.upper() == name)
        for entry in entries:
            if not os.path.isfile(path := os.path.join(folder, entry)):
                raise BadFile("it is not a file")  # Reading a pipe could wait for ever.
            return files.read(path)
    raise FileNotFoundError(name)


def find(name: str) -> Help:
    """Raises BadFile."""
    try:
        return parse(read(name))
    except FileNotFoundError:
        raise BadFile(f"Help failed: {name} is not in current directory.") from None
    except BadFile:
        raise BadFile(f"File error occurred while reading {name} file.") from None
