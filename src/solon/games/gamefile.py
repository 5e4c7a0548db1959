"""From the text of a game file to a game. A file is data: it runs no code."""

import re
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from solon.engine.game import COLUMN_TEACHER, GENERAL_PLANNER, GENERAL_SEARCH, Game, Option
from solon.engine.piles import WHOLE_SUITS
from solon.engine.text import BadFile, printable, split_lines, without_lookalikes
from solon.games import AUTOPLAY, description, rulebook
from solon.games.description import KEYS, Description, nearest, plain_words, quoted

SIZE_LIMIT = 100_000
"""Bytes."""
LONGEST_NAME = 40
"""Of a game. A longer title is cut."""
_TEXTS = ("title", "summary", "family", "also", "strategy")
_TABLES = {key.partition(".")[0] for key in KEYS if "." in key}
_MOST_DOTS = 300
"""In a line. The time and memory that TOML takes grow with the square of a key's parts."""
_MOST_MENDS = len(KEYS) + len(_TEXTS) + len(_TABLES)
_STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


def name_from(stem: str) -> str:
    """The name of the game in a file that is called `stem.toml`. Raises BadFile."""
    from unicodedata import normalize

    name = " ".join(without_lookalikes(normalize("NFC", stem)).lower().split())
    if not re.fullmatch(rf"(?=.*[^\W_])[\w .'’()+&!-]{{1,{LONGEST_NAME}}}", name):
        raise BadFile(f"a game's name has up to {LONGEST_NAME} letters, digits, spaces and hyphens")
    return name


def read(name: str, text: str, is_own: bool = True) -> Game:
    """Raises BadFile, with the key and the cause."""
    values: dict[str, object] = {}
    for key, value in _flat(toml := _parsed(text)):
        if key in values:
            raise BadFile(f"{key}: it is given twice")
        values[key] = value
    if "stock" in map(_key, toml):
        values.setdefault("stock.to", "waste")
    also = values.pop("also", [])
    aliases = [_line("also", other) for other in (also if isinstance(also, list) else [also])]
    title, summary, family = (_line(key, values.pop(key, "")) for key in _TEXTS[:3])
    paragraphs = re.split(r"\n\s*\n", _text("strategy", values.pop("strategy", "")))
    game = game_of(name, description.read(values), title, is_own)
    return game._replace(
        about=summary or game.about,
        family=family[:LONGEST_NAME] or game.family,
        aliases=tuple(filter(None, aliases)),
        strategy=tuple(filter(None, (_line("strategy", paragraph) for paragraph in paragraphs))),
        file=text,
    )


def game_of(name: str, rules: Description, title: str = "", is_own: bool = True) -> Game:
    """The name and the rules supply whatever words are not given."""
    from_name = " ".join(word.capitalize() for word in re.split("[-_ ]+", name))
    options = []
    if offered := rules.suits_offered:
        words = [f"{_NUMBERS[n].title()} {'suit' if n == 1 else 'suits'}" for n in offered]
        options.append(_option("suits", "Suits", offered, "How many suits the pack has.", words))
    if offered := rules.turns_offered:
        words = [f"Turn {_NUMBERS.get(n, n)}" for n in offered]
        about = "How many cards each draw turns."
        options.append(_option("turn", "Cards turned", offered, about, words))
    return Game(
        name,
        printable(title or from_name).strip()[:LONGEST_NAME],
        family="Your own",
        about=rulebook.summary(rules),
        aim=rulebook.aim(rules),
        solver=GENERAL_SEARCH,
        planner=GENERAL_PLANNER,
        teacher=COLUMN_TEACHER,
        options=tuple(options),
        preferences=() if rules.take == WHOLE_SUITS else (AUTOPLAY,),
        verbs={"S": "draw"} if rules.stock_to else {},
        decks=rules.decks,
        file_rules=rules.line(),
        is_own=is_own,
    )


def _option(name: str, label: str, values: tuple[int, ...], about: str, words: list[str]) -> Option:
    return Option(name, label, tuple(map(str, values)), about, words=tuple(words))


def written(game: Game) -> str:
    """The file of a game that is known only from a record."""
    import json

    values = {"title": game.title} | description.from_line(game.file_rules).keys()
    return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in values.items())


def _parsed(text: str) -> dict[str, Any]:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    lines, typed = split_lines(text), split_lines(text)
    for number, line in enumerate(lines, 1):
        if line.count(".") > _MOST_DOTS:
            raise BadFile(f"line {number} has more than {_MOST_DOTS} dots")
    mends = 0
    while True:
        try:
            return tomllib.loads("\n".join(lines))
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
            found = re.match(r"line (\d+)", place)
            at = int(found[1]) - 1 if found else len("\n".join(lines).rstrip().split("\n")) - 1
        except (RecursionError, ValueError):
            raise BadFile("a value is nested too deeply, or is too large a number") from None
        if cause == "Unclosed array":  # TOML notices that only at what follows it.
            opened = (n for n in range(at, -1, -1) if lines[n].count("[") > lines[n].count("]"))
            at = next(opened, at)
        mends += 1
        if (mended := _mended(lines[at])) == lines[at] or mends > _MOST_MENDS:
            cause = "it is given twice" if re.search("overwrite|twice", cause) else cause.lower()
            line = printable(typed[at].strip()[:40])
            raise BadFile(f"line {at + 1} ({line}) is not TOML: {printable(cause[:80])}")
        lines[at] = mended


def _mended(line: str) -> str:
    """A line that TOML refuses, if it can have only one meaning.

    People put spaces in a key, leave a word unquoted, paste code fences, and use editors that
    curl quotes.
    """
    key, equals, value = line.translate(_STRAIGHT_QUOTES).partition("=")
    key, value = " ".join(without_lookalikes(key).split()), value.strip()
    if not equals:
        return "" if key.startswith("```") else key
    if bare := re.fullmatch(r"(\w[\w ,.'-]*)(#.*)?", value):
        value = f'"{bare[1].strip()}"'
    elif not value.startswith(("'", '"')):
        value = " ".join(without_lookalikes(value).split())
    return re.sub(r"(?<=\w) (?=\w)", "-", key) + f" = {value}"


def _key(written: str) -> str:
    return plain_words(written).replace(" ", "-")


def _flat(table: Mapping[str, object], inside: str = "") -> Iterator[tuple[str, object]]:
    """The values by their whole keys, as in "columns.cards". Raises BadFile."""
    for written, value in table.items():
        key = inside + (name := _key(written))
        if key in _TABLES and isinstance(value, dict):
            yield from _flat(value, f"{key}.")
        elif key in (*KEYS, *_TEXTS):
            yield key, value
        elif key in _TABLES:
            first = next(known for known in KEYS if known.startswith(f"{key}."))
            raise BadFile(f"{key}: it is a table, with keys such as {first}")
        elif inside and name in (*KEYS, *_TEXTS, *_TABLES):
            raise BadFile(f"{key}: unknown key; {name} belongs above the first [table]")
        else:
            known = _TABLES if isinstance(value, dict) else [*KEYS, *_TEXTS]
            elsewhere = [other for other in known if other.endswith(f".{name}")]
            near = elsewhere[0] if elsewhere else nearest(key, known)
            raise BadFile(f"{printable(key[:40])}: unknown key; the nearest is {near}")


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise BadFile(f"{key}: it takes text in quotes, not {quoted(value)}")
    return value


def _line(key: str, value: object) -> str:
    return printable(" ".join(_text(key, value).split()))
