"""Text as people really save and paste it, made safe and regular."""

from collections.abc import Iterator, Mapping, Sequence

Words = list[tuple[int, str]]
"""Pieces of a file's text, each with its line's number."""

Fields = dict[str, tuple[int, str]]
"""The values of `name: value` lines by their names, each with its line's number."""

_LOOKALIKES = {
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
    **dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\x1a\0"), None),
}


class BadFile(Exception):
    """A file that cannot be used. The message names the cause."""


class NewerFile(BadFile):
    """One that a later release has written."""


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """A file that a player has brought. Raises BadFile."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", legacy]
    found = from_bytes(data, cp_isolation=encodings, threshold=float("inf")).best()
    if found is None:
        raise BadFile(f"it is not text in UTF-8, UTF-16 or {legacy}")
    return str(found)


def split_lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def printable(text: str) -> str:
    """The text with "?" for all that would not fill exactly one cell of a terminal."""
    if text.isascii() and text.isprintable():
        return text
    from unicodedata import category, east_asian_width, normalize

    def cell(char: str) -> str:
        if category(char) == "Zs":
            return " "
        odd = not char.isprintable() or category(char)[0] == "M" or ord(char) > 0xFFFF
        return "?" if odd or east_asian_width(char) in "WF" else char

    return "".join(map(cell, normalize("NFC", text)))


def wrap(text: str, width: int) -> list[str]:
    """At least one line. A move such as "A-up" is not broken."""
    if len(text) <= width:
        return [text]
    import textwrap  # On use, since a first screen seldom has a text to break.

    return textwrap.wrap(text, width, break_on_hyphens=False)


def without_lookalikes(text: str) -> str:
    """With a plain hyphen for every kind of dash, and without what cannot be seen."""
    return text.translate(_LOOKALIKES)


def meaningful_lines(text: str) -> Iterator[tuple[int, str]]:
    """Numbered lines in lower case with single spaces, less comments, blanks and code fences."""
    for number, line in enumerate(split_lines(without_lookalikes(text)), 1):
        line = " ".join(line.partition("#")[0].lower().split())
        if line and not line.startswith("```"):
            yield number, line


def format_version(line: str, kind: str, latest: int = 1) -> int:
    """The version, if this is the line that names a file's format, or 0. Raises NewerFile."""
    name, _, version = line.rpartition(" ")
    if name != kind or not (version.isascii() and version.isdigit()):
        return 0
    if version not in map(str, range(1, latest + 1)):
        raise NewerFile(f"format version {version[:20]} is not known here; it needs a newer Solon")
    return int(version)


def field(line: str) -> tuple[str, str] | None:
    """The name and value of a `name: value` line."""
    name, colon, value = line.replace("=", ":").partition(":")
    return (name.strip(), value.strip()) if colon else None


def labelled(line: str) -> tuple[str, str]:
    """As `field`, but a line with no name is all value."""
    return field(line) or ("", line)


def written_fields(text: str, kind: str, latest: int = 1) -> Iterator[tuple[int, str, str]]:
    """The numbered `name: value` lines below a version line, with each value's letter case kept.

    Raises BadFile.
    """
    written, versioned = split_lines(without_lookalikes(text)), False
    for number, line in meaningful_lines(text):
        name, colon, value = " ".join(written[number - 1].split()).partition(":")
        if not versioned:
            versioned = bool(format_version(line, kind, latest))
        elif colon:
            yield number, name.strip().lower(), printable(value.strip())
        else:
            raise BadFile(f"line {number}: expected 'name: value', not {line[:30]!r}")
    if not versioned:
        raise BadFile(f"no line says '{kind} 1'")


def fields_text(version_line: str, fields: Mapping[str, object]) -> str:
    return version_line + "\n" + "".join(f"{name}: {value}\n" for name, value in fields.items())


def whole_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 12):
        raise ValueError(f"expected a whole number, not {text[:20]!r}")
    return int(text)


def counted(number: int, noun: str) -> str:
    """As in "1 card" and "2 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Sequence[str], joint: str = "and") -> str:
    """As in "A, B and C"."""
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(seconds: int) -> str:
    minutes = f"{seconds // 60 % 60:02}:{seconds % 60:02}"
    return f"{seconds // 3600}:{minutes}" if seconds >= 3600 else minutes.removeprefix("0")
