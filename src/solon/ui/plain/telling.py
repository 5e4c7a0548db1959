"""At a real table, in lines of text: the questions, their answers, and corrections."""

from itertools import groupby

from solon.boards.cards import read_cards
from solon.engine import real
from solon.engine.aspects import Wording
from solon.engine.cards import UNSEEN, Card
from solon.engine.move import IllegalMove
from solon.engine.session import Session
from solon.engine.text import counted, listed
from solon.play import words
from solon.play.active import ActiveGame

CORRECTING = "correct 7h 8h: put the second card for the first, if that was given wrongly."


def question(session: Session) -> str:
    """Empty if no card is to be told."""
    if not (asked := real.asked(session)):
        return ""
    places = [words.asked_place(session, spot) for spot, _ in asked]
    how = Wording.of(session.position).how_to_tell(not session.steps)
    if not asked[1:]:
        return f"Which card is {places[0]}? {how}".strip()
    counts = [f"{len(list(same))} {place}" for place, same in groupby(places)]
    how = how or "Type them in that order, each pile's deepest card first."
    return f"Which {counted(len(asked), 'card')}? {listed(counts)}. {how}"


def cards_in(line: str, gaps: bool = False) -> list[Card]:
    try:
        if UNSEEN in (cards := read_cards(line, gaps)):
            raise ValueError("a card that is face up cannot be ??")
    except ValueError as error:
        raise IllegalMove(f"{error}. Type cards such as 7h, 10s or qd, or else undo") from None
    return cards


def correct(active: ActiveGame, line: str) -> str:
    """`line` has two cards, and perhaps the number of a choice. Returns what was done."""
    *rest, last = line.split() or [""]
    cards = cards_in(" ".join(rest) if last.isdecimal() else line)
    if len(cards) != 2:
        raise IllegalMove(f"Type {CORRECTING}")
    choices = real.corrections(active.session, *cards)
    numbered = {str(number): place for number, place in enumerate(choices, 1)}
    if not (place := numbered.get(last if len(choices) > 1 else "1")):
        ways = listed([f"{number} for {place}" for number, place in numbered.items()], "or")
        raise IllegalMove(f"Where? Type that again, and after it {ways}")
    active.correct(choices[place])
    return f"Corrected in {place}."
