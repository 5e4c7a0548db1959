"""FreeCell's boards and moves, as other programs write them."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import groupby

from solon.engine.cards import DECK, Card, check_pack, read_cards
from solon.engine.move import UP, IllegalMove, Move, UnreadableMove, spelled
from solon.engine.position import Position
from solon.engine.rules import Words
from solon.engine.text import BadFile, field

_PILES = dict(zip("12345678abcdh", [*"ABCDEFGHIJKL", UP], strict=True))
_MOVE = r"([1-8a-d])([1-8a-dh])(?:v([1-9a-d]))?"
_CARD = r"(10|[a2-9tjqk])[cdhs♣♦♥♠]"
_CLOSING = ("this game is", "total number of", "this scan generated")
_IN_PLAY = {"foundations": "on the foundations", "founds": "on the foundations"}
_IN_PLAY |= {"freecells": "in the cells", "fc": "in the cells"}


def read_board(lines: Words) -> tuple[list[Card], Words] | None:
    """Eight lines of a column each, or seven rows as they look on screen. Raises BadFile."""
    rows: list[tuple[int, str]] = []
    in_play, rest = "", 0
    for rest, (number, line) in enumerate(lines):  # noqa: B007
        name, value = field(line) or ("", line)
        words = value.replace(",", " ").split()
        cards = sum(bool(re.match(_CARD, word)) for word in words)
        if name in _IN_PLAY:
            if re.search(r"-[^0\s]|" + _CARD, re.sub(r"(?<!\w)-", " ", value)):
                in_play = in_play or f"line {number}: this board has cards {_IN_PLAY[name]}"
        elif len(rows) == 8 or (len(rows) == 7 and len(rows[-1][1].split()) <= 5):
            if 2 * cards <= len(words) or any(re.fullmatch(r"\w[1-8ab]", w) for w in words):
                break
            rows.append((number, value))
        elif 2 * cards > len(words):
            rows.append((number, value))
    else:
        rest = len(lines)
    if len(rows) < 4:
        return None
    if in_play:
        raise BadFile(f"{in_play}, and only a FreeCell board that is not yet in play can be read")
    moves = [(number, line.removeprefix("moves:")) for number, line in lines[rest:]]
    return _pack(rows), moves


def _pack(lines: Words) -> list[Card]:
    rows = []
    for number, line in lines:
        try:
            rows.append(read_cards(line))
        except ValueError as error:
            raise BadFile(f"line {number}: {error}") from None
    try:
        check_pack([card for row in rows for card in row], DECK)
    except ValueError as error:
        raise BadFile(f"in this FreeCell board, {error}") from None
    sizes = list(map(len, rows))
    if sizes == [8] * 6 + [4]:
        return [card for row in rows for card in row]
    if sizes == [7] * 4 + [6] * 4:
        return [column[i] for i in range(7) for column in rows if i < len(column)]
    raise BadFile(
        "a FreeCell board that is not yet in play has four columns of 7 cards and then four of 6, "
        f"but these lines have {', '.join(map(str, sizes))}"
    )


def translate(position: Position, words: Words) -> Words:
    """Moves such as `5a 8h 27va` in our notation. How many cards go depends on the position."""
    translated: Words = []
    for number, group in groupby(words, key=lambda word: word[0]):
        line = [word for _, word in group]
        if " ".join(line).startswith(_CLOSING):
            continue
        for word in line:
            if standard := re.fullmatch(_MOVE, word):
                word = str(_move(position, *standard.groups()))
            translated.append((number, word))
            with suppress(IllegalMove, UnreadableMove):  # The reader of the record reports these.
                position = position.play(position.rules.read_move(spelled(word)))
    return translated


def _move(position: Position, source: str, target: str, count: str | None) -> Move:
    longest = Move(_PILES[source], _PILES[target])
    if longest.target == UP or (position.piles[longest.target] and not count):
        return longest
    exact = longest._replace(cards=int(count or "1", 16))
    with suppress(IllegalMove):
        return position.rules.as_listed(position, exact)
    return exact
