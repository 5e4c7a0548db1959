"""La Belle Lucie's screen: that of the fan games, with the lift."""

from solon.engine.cards import SUITS, shown
from solon.engine.move import IllegalMove
from solon.engine.piles import Role, Spot
from solon.engine.rules import NO_CARD_IN
from solon.games.fans import COLUMNS
from solon.games.lucie import lift, lift_refusal
from solon.ui.kit import keyboards
from solon.ui.kit.events import Event
from solon.ui.kit.grid import DIM, Span, labels
from solon.ui.kit.letterbox import LetterBox, box
from solon.ui.layouts.fans import FanLayout
from solon.ui.table.overlay import CHOSEN, Overlay
from solon.ui.table.screen import TableScreen

_CANCEL = labels({"esc": "Cancel"})


class LucieLayout(FanLayout):
    async def interact(self, table: TableScreen) -> Event | None:
        event = await super().interact(table)
        if not event or event.key != "T":
            return event
        if refusal := lift_refusal(table.position):
            raise IllegalMove(refusal)
        if spot := await _card_to_lift(table, self.prompts.box(table)):
            table.play(lift(table.position.card_at(spot)))
        return None


async def _card_to_lift(table: TableScreen, letter: LetterBox) -> Spot | None:
    piles, column = table.position.piles, ""
    stops = [table.position.top_spot(name) for name in COLUMNS if piles[name][1:]].copy
    while not column:
        if at := table.cursor_among(stops):
            letter.typed = at[0] if at[0] in piles else ""
        prompt = [*box("Lift from column:", letter.typed, True), *_CANCEL]
        event = await table.pointed(prompt, Overlay(), stops)
        if event.key == "esc":
            return None
        if (spot := event.clicked) and spot[0] in piles and spot[1] >= -1:
            if 0 <= spot[1] < len(piles[spot[0]]):
                return spot
            column = spot[0]
        elif not letter.edit(event.key):
            column = letter.entered(event.key)
    if not piles[column]:
        raise IllegalMove(NO_CARD_IN[Role.COLUMN])
    return await _card_in(table, column) if piles[column][1:] else (column, 0)


async def _card_in(table: TableScreen, column: str) -> Spot | None:
    """The card is typed as its rank, and then its suit if that leaves a choice."""
    rank = suit = ""
    buried = table.position.piles[column][:-1]
    while True:
        named = [(column, i) for i, own in enumerate(buried) if own[0] == rank and suit in own[1]]
        advice = "Now its suit: C, D, H or S" if len(named) > 1 else "Type its rank, then Enter"
        question = box(f"Lift which card from {column}?", shown(rank + suit), True)
        overlay = Overlay(marks=dict.fromkeys(named, CHOSEN))
        event = await table.overlaid([*question, Span(f"{advice}   ", DIM), *_CANCEL], overlay)
        if event.key == "esc":
            return None
        if (spot := event.clicked) and spot[0] == column and 0 <= spot[1] <= len(buried):
            return spot
        if event.key == "enter" and len(named) == 1:
            return named[0]
        if event.key == "enter" and rank and not named:
            raise IllegalMove(f"No such card is buried in column {column}")
        if event.key in ("up", "down"):
            at = (named[0][1] if named else len(buried)) + (1 if event.key == "down" else -1)
            rank, suit = buried[at % len(buried)][0], buried[at % len(buried)][1]
        elif keyboards.rank(event) or event.key == "backspace":
            rank, suit = keyboards.rank(event), ""
        elif rank and event.key in tuple(SUITS):
            suit = event.key
