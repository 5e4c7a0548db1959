"""At a real table: asking for the cards that have come into view, and correcting one."""

from solon.boards.cards import GAP, cards_of, read_cards
from solon.engine import real
from solon.engine.aspects import Wording
from solon.engine.cards import Card, shown
from solon.engine.move import DRAW, IllegalMove
from solon.engine.record import Record
from solon.engine.rules import Rules
from solon.engine.text import sentence
from solon.play import words
from solon.ui.kit import keyboards
from solon.ui.kit.events import Event
from solon.ui.kit.grid import ACTIVE, DIM, KEY, Span, labels
from solon.ui.kit.screen import Cancelled, Screen
from solon.ui.table.overlay import ASKED, CHOSEN, Overlay, button
from solon.ui.table.screen import TableScreen
from solon.ui.table.view import BackToMenu

_KEYS = {"U": "Take back", "=": "Correct a card", "Z": "Menu", "esc": "End", "f1": "Help"}
_LEAVE = "An opening is kept only once it is whole. Leave?"
_HOW = "Type its rank and then its suit, as in 7h, 10s or qd."


def _box(question: str, typed: str) -> list[Span]:
    return [Span(f"{question} ["), Span(typed, ACTIVE), Span(" ", ACTIVE, focus=True), Span("]")]


async def _cards(table: TableScreen, question: str, overlay: Overlay) -> list[Card] | Event:
    """One that is typed, which needs no Enter, or several that are pasted. Or else another key."""
    typed, note, has_gaps = "", overlay.note, bool(table.position.rules.gaps)
    while True:
        with table.showing(overlay._replace(note=note)):
            event = await table.read(_box(question, typed.upper()))
        char = (keyboards.digit(event) or event.key).lower()
        if event.key == "Z" and (not table.active.would_lose_cards or await table.ask(_LEAVE)):
            raise BackToMenu
        if event.key == "Z":
            continue
        if not event.key and event.text:
            try:
                return read_cards(event.text.lower(), has_gaps)
            except ValueError as error:
                note = [Span(f"{sentence(str(error))}.", KEY)]
        elif typed and event.key in ("backspace", "esc"):
            typed = typed[:-1] if event.key == "backspace" else ""
        elif event.key in ("U", "=", "esc", "ctrl-n", "ctrl-r"):
            return event
        elif event.key == "-" and has_gaps and not typed:
            return [GAP]
        elif len(char) == 1 and char.isalnum():
            typed, note = typed + char, overlay.note
            if cards := cards_of(typed):
                return cards
            if not cards_of(f"{typed}s"):
                typed, note = "", [Span(f"{typed.upper()} starts no card. {_HOW}", KEY)]


async def ask(table: TableScreen) -> Event | None:
    """Until all is told. Returns a key that is for the game."""
    active, refusal = table.active, ""
    while asked := real.asked(active.session):
        rules, (spot, _) = active.session.rules, asked[0]
        marks = {place: ASKED for place, _ in asked} | {spot: CHOSEN}
        if real.is_undecided(active.session):
            marks = {button(DRAW): CHOSEN}
        more = f" {len(asked) - 1} more to come." if asked[1:] else ""
        how = Wording.of(active.session.position).how_to_tell(not active.session.steps) or _HOW
        note = Span(refusal, KEY) if refusal else Span(how + more, DIM)
        question = f"Which card is {words.asked_place(active.session, spot)}?"
        answer = await _cards(table, question, Overlay([note], marks, keys=_KEYS))
        if isinstance(answer, Event):
            return answer
        try:
            active.tell(answer)
            refusal = ""
        except IllegalMove as error:
            is_taken = set(answer) <= set(rules.pack)
            refusal = f"{error}. If that one is wrong, press =." if is_taken else f"{error}."
        table.changed()
    table.call_tutor()
    return None


async def correct(table: TableScreen) -> None:
    overlay, cards = Overlay([Span(_HOW, DIM)], keys={"esc": "Cancel"}), list[Card]()
    while len(cards) < 2:
        question = f"In place of the {shown(cards[0])}, which?" if cards else "Correct which card?"
        answer = await _cards(table, question, overlay._replace(found=cards[0][0] if cards else ""))
        if isinstance(answer, Event):
            return
        cards += answer
        real.check_told(table.active.session, cards[0])
    choices = real.corrections(table.active.session, *cards[:2])
    numbered = {str(number): place for number, place in enumerate(choices, 1)}
    key = "1"
    if len(choices) > 1:
        prompt, key = [Span("Where?  "), *labels(dict(list(numbered.items())[:9]))], ""
        while key not in (*numbered, "esc"):
            event = await table.overlaid(prompt, overlay._replace(note=(), found=cards[0][0]))
            key = keyboards.digit(event) or event.key
    if key != "esc":
        table.active.correct(choices[numbered[key]])
        table.changed(f"Corrected in {numbered[key]}.")


async def opening(screen: Screen, rules: Rules) -> Record:
    """A game with every card unknown. Raises Cancelled."""
    typed = ""
    while rules.question:
        keys = labels({"enter": "Done", "esc": "Cancel"})
        event = await screen.wait([*_box(rules.question, typed.upper()), Span("  "), *keys])
        char = keyboards.digit(event) or event.key
        if event.key == "esc":
            raise Cancelled
        if event.key == "enter" or cards_of((typed + char).lower()):
            try:
                answer = typed if event.key == "enter" else typed + char
                return real.blank(rules, words.as_answer(answer))
            except ValueError as error:
                screen.say(str(error))
                typed = ""
        elif event.key == "backspace":
            typed = typed[:-1]
        elif len(char) == 1 and char.isalnum():
            typed = (typed + char)[:3]
    return real.blank(rules)
