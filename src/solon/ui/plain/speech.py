"""Lines in and out, and the table in sentences. It never names a card that cannot be seen."""

import re
import shutil
import sys
from collections.abc import Iterable, Iterator

from solon.engine.aspects import View, Wording
from solon.engine.cards import SIGNS, SUIT_WORDS, Card, shown
from solon.engine.move import DRAW, Move
from solon.engine.piles import FOUNDATION
from solon.engine.rules import Position
from solon.engine.text import counted, listed, meaningful_lines, printable, sentence, wrap
from solon.play.app import App
from solon.play.words import RANK_WORDS

LEAVE = (None, "quit", "exit")
_SUIT_WORDS = {SIGNS[suit]: word for suit, word in SUIT_WORDS.items()}
_PAST = {"move": "moved", "play": "played", "turn": "turned", "draw": "drew", "deal": "dealt"}
_PAST |= {"shift": "shifted", "lift": "lifted", "shuffle": "shuffled", "remove": "removed"}


class Left(Exception):
    """In a lesson or a puzzle, the player has typed quit or the input is at its end."""


def read_line() -> str | None:
    """In lower case, with single spaces. None at the end of input."""
    if sys.stdin and sys.stdin.isatty():
        print("> ", end="", flush=True)
    if not (data := sys.stdin.buffer.readline(10_000) if sys.stdin else b""):
        return None
    return " ".join(line for _, line in meaningful_lines(data.decode(errors="replace")))


def read_or_leave() -> str:
    """Raises Left."""
    if (line := read_line()) is None or line in LEAVE:
        raise Left
    return line


def says_yes(question: str) -> bool:
    say(f"{question} (Y/N)")
    return read_line() in ("y", "yes")


def tell_notices(app: App) -> None:
    folder = app.folder
    for notice in folder.notices or ([f"Not saved: {folder.trouble}"] if folder.trouble else []):
        say(f"{notice}.")
    folder.notices.clear()


def spoken(text: str) -> str:
    """With each card in words: "Q♥" is "queen of hearts"."""

    def words(card: re.Match[str]) -> str:
        return f"{RANK_WORDS[card[1].replace('10', 'T')]} of {_SUIT_WORDS[card[2]]}"

    return sentence(re.sub(r"(10|[A2-9JQK])([♣♦♥♠])", words, text))


def say(text: str) -> None:
    write([printable(spoken(text))])


def width() -> int:
    """Of the terminal. Elsewhere lines are left whole."""
    is_terminal = sys.stdout and sys.stdout.isatty()
    return (is_terminal and shutil.get_terminal_size().columns - 1) or sys.maxsize


def write(lines: Iterable[str]) -> None:
    """Broken between words, where a terminal would break them anywhere."""
    print("\n".join(row for line in lines for row in wrap(line, width())), flush=True)


def tell(words: object) -> None:
    """Say something that may lack its full stop."""
    text = str(words)
    say(text if text.endswith((".", "!", "?")) else f"{text}.")


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(map(shown, cards))


def pile(position: Position, name: str, closely: bool = False) -> str:
    """What is on show, bottom card first. Closely, also what a peek or a look through it gives."""
    cards = position.piles[name]
    for row in (row for row in position.rules.rows if position.rules.gaps and name in row):
        whole = (_names(position.piles[place]) or "gap" for place in row)
        return f"{Wording.of(position).pile_name(name)}: {', '.join(whole)}."
    places = View.of(position).on_show(name)
    first = View.of(position).out_of_sight(name) if closely else places.start
    down = min(View.of(position).face_down(name), first)
    parts = [f"{down} face down"] if down else []
    parts += [f"{first - down} covered"] if first > down else []
    parts += [_names(cards[first:])] if cards[first:] else []
    if cards and (covers := View.of(position).lying_on(name)):
        parts.append(f"under {listed(list(map(shown, covers)))}")
    title = Wording.of(position).pile_name(name)
    if len(name) == 1 and shown(name) not in title:
        title += f" ({name})"
    return f"{title}: {', '.join(parts) or 'empty'}."


def table(position: Position) -> Iterator[str]:
    rules = position.rules
    yield " ".join(f"{name}: {value}." for name, value in Wording.of(position).facts().items())
    if ways := [foundation.way for foundation in rules.foundations if foundation.suit]:
        begun = [(p[-1], way) for p, way in zip(position.foundations, ways, strict=True) if p]
        tops = [shown(top) + (f" {way}" if rules.builds_both_ways else "") for top, way in begun]
        yield f"On {Wording.of(position).pile_name(FOUNDATION)}: {', '.join(tops) or 'nothing'}."
    reach = rules.in_reach(position)
    for name in [row[0] for row in rules.rows] if rules.gaps else position.piles:
        if not reach or rules.gaps or View.of(position).on_show(name) or name == rules.STOCK:
            yield pile(position, name)
    if reach:
        yield f"{'Can move' if rules.gaps else 'In reach'}: {_names(reach)}."


def happened(before: Position, move: Move) -> str:
    """What a move moved, and what came into view."""
    rules, after = before.rules, before.play(move)
    verb, _, rest = Wording.of(before).describe(move).partition(" ")
    words = [sentence(f"{_PAST.get(verb, verb)} {rest}".strip()) + "."]
    if move in rules.FINAL:
        return words[0]
    moved = [before.card_at(spot) for spot in rules.picked(before, move)]
    changes = []
    for name, cards in after.piles.items():
        old, places = before.piles[name], View.of(after).on_show(name)
        was = [(place, old[place]) for place in View.of(before).on_show(name)]
        new = [cards[p] for p in places if (p, cards[p]) not in was and cards[p] not in moved]
        if move.verb and not moved and len(cards) == len(old):  # It has only been turned.
            new = new[-1:]
        if name == after.held:
            new = list(cards if move == DRAW else cards[-1:] if move.verb else ())
        if not new and cards and len(cards) < len(old) and places and name != after.held:
            new = [cards[-1]]
        if new:
            on_top = " on top" if name == after.held and move != DRAW else ""
            changes.append(f"{Wording.of(after).pile_name(name)} shows {_names(new)}{on_top}")
    if freed := rules.in_reach(after).keys() - rules.in_reach(before).keys():
        unsaid = [card for card in sorted(freed) if shown(card) not in " ".join(changes)]
        changes += [f"{shown(card)} {'can move' if rules.gaps else 'is free'}" for card in unsaid]
    if changes:
        words.append(f"Now {listed(changes)}.")
    if (extra := after.home - before.home) > len(moved):
        words.append(f"{counted(extra, 'card')} went home.")
    return " ".join(words)
