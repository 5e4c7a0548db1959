"""The lines of a board that are words: its game, its deal and its options."""

import re
from collections.abc import Iterator
from functools import cache

from solon.boards.cards import cards_of
from solon.boards.sheet import Line
from solon.engine.game import Game, Option
from solon.engine.text import listed
from solon.games import FIRST_TEN, catalogue

VALUES = {"one": "1", "two": "2", "three": "3", "four": "4", "on": "yes", "off": "no"}
VALUES |= {"single": "1", "true": "yes", "false": "no"}
"""Other words for the value of an option."""
OPTIONS = {"draw": "turn", "deal by": "turn", "flip": "turn", "turning": "turn", "suit": "suits"}
OPTIONS |= {"takeback": "take-back", "take back": "take-back", "wrapping": "wrap"}
"""Other names for an option."""

_DATE = re.compile(r"\b\d{4}[-/.]\d\d?[-/.]\d\d?\b|\b\d\d?[-/.]\d\d?[-/.]\d{2,4}\b|\b\d\d?:\d\d\b")
_DEAL = re.compile(
    r"(?:(?:\b(?:deal|game|number|no\.?|seed|freecell) ?[:=]? ?)+#? ?|#)"
    r"(?P<first>[0-9]+)(?P<groups>(?:[ ,.'][0-9]{3})*)(?![\w-])"
)
_NAMES_A_RULE = re.compile(
    r"\b(?:turn(?:s|ed|ing)?|draw(?:s|n|ing)?|flip|pass(?:es)?|redeals?|(?:re)?shuffles?|lift"
    r"|suits?|wrap\w*|take[- ]?backs?|stock|waste|talon|discards?|reserves?|foundations?"
    r"|(?:free)?cells|cell|(?:column|pile|row) \w"
    r"|(?:one|three|[13])[- ]cards?|at a time|vegas|relaxed|allowed|corner|(?:king|ace)s? on)\b"
)
_ORDER = re.compile(
    r"\b(?:revers|backward|upside)|(?=.*\b(?:card|column|pile|row|order)s?\b)"
    r".*\b(?:first|last|left|right|top|bottom|exposed|playable)\b"
)
_MOVE = re.compile(r"[a-r]-(?:[a-r]|up|down)(?:-\d+)?|[1-8][a-d]|[a-d][1-8]")
_DENIALS = {"no", "not", "non", "never", "without", "off", "except"}
_ALSO_WORDS = {"as", "ad", "ah", "ha", "da", "sa", "ca", "st", "ct", "ts", "dj", "hq"}


@cache
def _names(asked: Game | None) -> tuple[dict[str, Game], re.Pattern[str]]:
    """The games by all their names, and what finds those in a title."""
    games = [*catalogue.every_game(), *([asked] if asked else [])]
    names = {n.lower(): game for game in games for n in (game.name, game.title, *game.aliases)}
    names |= {name.replace("-", " "): game for name, game in names.items()}
    names |= {name.replace("'", mark): game for name, game in names.items() for mark in ("’", "")}
    names |= {"free cell": names["freecell"], "tri peaks": names["tripeaks"]}
    # The later games have names such as Fan and Limited, which in mid-line are only words.
    forms = (
        re.escape(name)
        if names[name] in FIRST_TEN or not name.isalpha()
        else f"(?:^|(?<=^game: )){name}(?! pass)"
        for name in sorted(names, key=len, reverse=True)
    )
    return names, re.compile(rf"(?<!\w)({'|'.join(forms)})(?!\w)")


def games_in(line: Line, asked: Game | None) -> Iterator[tuple[Game, bool]]:
    """Those that a line names, each with whether the line starts with it."""
    names, pattern = _names(asked)
    for found in pattern.finditer(line.text):
        yield names[found[1]], line.text[: found.start()] in ("", "game: ", "game ")


@cache
def _phrases(game: Game) -> list[tuple[re.Pattern[str], str, str]]:
    """All that says an option's value, with its name and that value. The longest come first."""
    found: dict[str, tuple[str, str]] = {}
    for option in game.options:
        for at, value in enumerate(option.values):
            own_words = [words.lower() for words in option.words[at : at + 1] if words]
            for phrase in (*_ways_to_say(option, value), *own_words):
                found[phrase] = option.name, value
    return [
        (re.compile(rf"(?<!\w){phrase.replace(' ', '[ :=-]*')}(?!\w)"), *found[phrase])
        for phrase in sorted(found, key=len, reverse=True)
    ]


def _ways_to_say(option: Option, value: str) -> Iterator[str]:
    names = [option.name, *(other for other, name in OPTIONS.items() if name == option.name)]
    words = [value, *(word for word, meant in VALUES.items() if meant == value)]
    for name in (name.replace("-", " ") for name in names):
        if value in ("yes", "no"):
            is_on = value == "yes"
            yield from [name, f"with {name}"] if is_on else [f"no {name}", f"without {name}"]
        for word in words:
            yield from (f"{name} {word}", f"{name} {word} cards?")
            if name == "turn":
                yield f"(?:deal |draw |turn )?{word} (?:cards? )?at a time"
            if value not in ("yes", "no"):
                yield from (f"{word} cards? {name}", f"{word} {name}")


def read(line: Line, game: Game) -> tuple[list[tuple[str, str]], bool]:
    """What a line says, as names and values, and whether that is all that it says.

    Raises BadFile if what is left names an option, a pile, a card or a move.
    """
    said: list[tuple[str, str]] = []
    is_number = line.is_comment and line.text.isdecimal()
    text = _DATE.sub(" ", f"#{line.text}" if is_number else line.text)
    for pattern, name, value in _phrases(game):
        text, count = pattern.subn(" ", text)
        said += [(name, value)] * count
    has_options = bool(said)
    for found in _DEAL.finditer(text):
        number = found["first"] + re.sub(r"\D", "", found["groups"])
        if found["groups"] and (found["first"][3:] or re.match(r" \w", text[found.end() :])):
            raise line.refused(f"write the deal as #{found['first'][:9]} or as #{number[:12]}")
        said.append(("deal", number))
    text = _names(game)[1].sub(" ", _DEAL.sub(" ", text.replace("freecell #", "#")))
    words = re.findall(r"[^\s,;:=|()\[\]\"'.!]+", text)
    if cause := _fault(text, words, game, has_options):
        raise line.refused(cause)
    return said, set(words) <= {"game", "own", "board", "pack", "solitaire", "-"}


def _fault(text: str, words: list[str], game: Game, has_options: bool) -> str:
    values = {value for option in game.options for value in option.values}
    if _ORDER.search(text):
        return "a pile is read from its deepest card to the one that can be played"
    if found := _NAMES_A_RULE.search(text):
        forms = [f"'{option.name}: {option.values[-1]}'" for option in game.options]
        forms += ["'Stock: 24'"] if found[0] == "talon" else []
        like = f". Write such as {listed(forms, 'or')}" if forms else ""
        return f"{game.title} has no such pile or option, or it needs a value ({found[0]!r}){like}"
    for word in words:
        if cards_of(word.translate(str.maketrans("♣♦♥♠", "cdhs"))) and word not in _ALSO_WORDS:
            return f"no pile of {game.title} is named for these cards"
        if _MOVE.fullmatch(word):
            return "moves go below the cards, on lines of their own"
        if (word in _DENIALS and has_options) or VALUES.get(word, word) in values - {"yes", "no"}:
            return f"it is not clear which option {word!r} is for"
    return ""
