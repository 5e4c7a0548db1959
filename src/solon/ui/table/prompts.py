"""Entering a move between lettered piles: "Move from column:" and "Move to:", or the mouse."""

from functools import partial

from solon.engine import lookahead
from solon.engine.cards import shown
from solon.engine.move import DOWN, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, STACK_NAMES, Role, Spot
from solon.engine.rules import Position
from solon.ui.kit import keyboards
from solon.ui.kit.events import ARROWS, CLICK, DRAG, RELEASE, RIGHT_CLICK, Event
from solon.ui.kit.grid import Span, labels
from solon.ui.kit.letterbox import LetterBox, box, offers
from solon.ui.table.overlay import BELOW, CHOSEN, TARGET, Overlay
from solon.ui.table.pick import Pick
from solon.ui.table.screen import TableScreen


class Prompts:
    def __init__(self, letters: str, always_quick: bool = False) -> None:
        self._letters, self._always_quick = letters, always_quick

    def box(self, table: TableScreen) -> LetterBox:
        return LetterBox(self._letters, self._always_quick or table.app.settings.on("quick-moves"))

    async def move(self, table: TableScreen, space: Move | None = None) -> Event | None:
        """As `Layout.interact`. `space` is the move that Space asks for while the box is blank."""
        position, source = table.position, self.box(table)
        stops = partial(self._stops, table)
        while True:
            if at := table.cursor_among(stops):
                source.typed = at[0] if at[0] in source.letters else ""
            typed, pick = source.typed, Pick.pointed(position, at)
            if not at and position.piles.get(typed):
                pick = Pick.of_pile(position, typed)
            moves = pick.moves(position) if pick else []
            keys = _offers(table, pick, moves, typed, space)
            if typed and not at:  # An arrow goes on from there.
                table.cursor.spot = position.top_spot(typed)
            event = await table.pointed(_line(typed, None, keys), Overlay(), stops)
            if at and event.text.isalnum():
                typed = source.typed = ""
            if event.key in source.letters and typed not in ("", event.key) and not source.quick:
                if move := next((move for move in moves if move.target == event.key), None):
                    table.play(move)
                    return None
                table.remark(f"{_why_not(position, typed, event.key)}. {event.key} is chosen.")
            on_nothing = event.button and (not event.spot or event.spot[1] == BELOW)
            too_many = event.repeated and table.app.settings.on("one-click")
            is_idle = on_nothing or too_many or event.key in ARROWS
            if event.is_press and not is_idle and not source.edit(event.key):
                break
        if at and event.key == " " and keys.get(" ") and not moves:
            return event
        if at and pick and event.key in ("enter", " "):
            pick.obvious(position)  # A card that has nowhere to go is not picked up.
        elif letter := source.entered(event.key):
            pick = Pick.of_pile(position, letter)
        elif at and at[0] == FOUNDATION and event.key == "enter":
            raise IllegalMove("No card can come back from there")
        elif not (pick := Pick.clicked(position, event.spot, source.letters)):
            return event
        if event.key == " " or event.button == RIGHT_CLICK:
            table.play(pick.obvious(position))
            return None
        return await self.destination(table, pick, dragging=event.button == CLICK)

    def _stops(self, table: TableScreen) -> list[Spot]:
        position = table.position
        places = {name: position.rules.movable(position, name) for name in self._letters}
        return table.stops((name, at) for name in self._letters for at in places[name])

    async def take_back(self, table: TableScreen) -> Event | None:
        """Asks for a foundation's card by its suit or, where two have one suit, by a number."""
        piles = enumerate(table.position.foundations)
        if not (slots := {pile[-1]: slot for slot, pile in piles if pile}):
            raise IllegalMove("No cards on the foundation")
        if len(tops := {card[1]: card for card in slots}) < len(slots):
            tops = {str(number): card for number, card in enumerate(slots, 1)}
        keys = labels({**{key: shown(card) for key, card in tops.items()}, "esc": "Cancel"})
        question = Span("Take back which card?  " if len(tops) < 6 else "Take back: ")
        while True:
            event = await table.overlaid([question, *keys], Overlay())
            if card := tops.get(keyboards.digit(event) or event.key):
                return await self.destination(table, Pick(card, [(FOUNDATION, slots[card])]))
            if event.key == "esc":
                return None

    async def destination(
        self, table: TableScreen, pick: Pick, dragging: bool = False
    ) -> Event | None:
        return await _Destination(table, pick, self.box(table), dragging).run()


class _Destination:
    """The second prompt, from a pick to a move or to giving it up."""

    def __init__(self, table: TableScreen, pick: Pick, target: LetterBox, dragging: bool) -> None:
        self._table, self._position, self._pick, self._target = table, table.position, pick, target
        self._dragging = dragging
        """Whether the button that picked the cards up is still down."""
        self._carried: tuple[int, int] | None = None
        self._digits = ""

    async def run(self) -> Event | None:
        """Returns a click on something else of the layout's, such as a stock."""
        cursor, source = self._table.cursor, self._table.cursor.spot
        try:
            while True:
                self._follow_cursor()
                # Without the cursor, Up and Down say how many cards go.
                counts = self._position.rules.COUNTS and not cursor.is_shown
                event = await self._table.pointed(*self._prompt(), self._stops)
                if counts and event.key in ("up", "down"):
                    cursor.is_shown = False
                elif event.key in ARROWS:
                    continue
                if event.clicked and not self._place(event):
                    return event
                if self._pointed(event) if event.button else self._typed(event):
                    return None
        finally:
            cursor.spot = source

    def _stops(self) -> list[Spot]:
        """The obvious place is the first."""
        position, moves = self._position, self._pick.moves(self._position)
        first = filter(None, [lookahead.obvious(position, moves)])
        return list(filter(None, (position.rules.landing(position, m) for m in (*first, *moves))))

    def _follow_cursor(self) -> None:
        cursor, stops = self._table.cursor, self._stops
        if not cursor.is_shown:
            cursor.spot = None
        elif cursor.spot not in stops():
            cursor.spot = next(iter(stops()), None)
        if at := cursor.at:
            self._target.typed = "" if at[0] == FOUNDATION else at[0]

    def _prompt(self) -> tuple[list[Span], Overlay]:
        position, pick, typed = self._position, self._pick, self._target.typed
        moves, marks = pick.moves(position), dict[Spot, str]()
        if self._table.app.settings.on("targets"):
            landings = (position.rules.landing(position, move) for move in moves)
            marks = dict.fromkeys(filter(None, landings), TARGET)
        source = pick.source if pick.source in position.piles else shown(pick.source)
        is_counted = pick.cards and not pick.or_more and position.rules.COUNTS
        if is_counted and position.rules.roles[pick.source] == Role.COLUMN:
            source += f"×{pick.cards}"
        keys = {"enter": f"to {typed}" if typed else "foundation", " ": _where(position, moves)}
        targets = {move.target for move in moves}
        if not targets & ({typed} if typed else {UP, DOWN}):
            keys["enter"] = ""
        elif not typed and targets >= {UP, DOWN}:
            keys = {"enter": STACK_NAMES[self._way()], "-": STACK_NAMES[DOWN]}
        overlay = Overlay(marks=marks | dict.fromkeys(pick.spots, CHOSEN), carried=self._carried)
        return _line(source, typed, keys if moves else {"esc": "put it back"}), overlay

    def _way(self, spot: Spot | None = None) -> str:
        """Of the foundation at a spot, or else under the cursor."""
        pile, slot = spot or self._table.cursor.at or ("", 0)
        return self._position.rules.foundations[slot].way if pile == FOUNDATION else UP

    def _typed(self, event: Event) -> bool:
        """Act on a key. True if that ends the prompt."""
        key, position, pick, target = event.key, self._position, self._pick, self._target
        if position.rules.COUNTS and pick.source in position.piles and self._counted(event):
            self._pick = Pick.of_pile(position, pick.source, int(self._digits or 0))
        elif target.edit(key):
            pass
        elif key == " ":
            self._table.play(pick.obvious(position))
            return True
        elif key == "-" and position.rules.builds_both_ways:
            self._table.play(Move(pick.source, DOWN))
            return True
        elif key == "enter" or key in target.letters:
            self._table.play(pick.to(position, target.typed or self._way()))
            return True
        else:
            self._table.hands_full(key)
        return key == "esc"

    def _counted(self, event: Event) -> bool:
        """Let a key change how many cards go. False if it is not one for that."""
        if step := {"up": 1, "wheel-up": 1, "down": -1, "wheel-down": -1}.get(event.key):
            self._digits = str(max(self._pick.cards + step, 0))
        elif digit := keyboards.digit(event):
            self._digits = (self._digits + digit)[-2:]
        elif event.key == "backspace" and self._digits and not self._target.typed:
            self._digits = ""
        else:
            return False
        return True

    def _place(self, event: Event) -> str:
        """What a move would call the place under the mouse, if it could name it."""
        pile = event.spot[0] if event.spot else ""
        if pile == FOUNDATION:
            return self._way(event.spot)
        return pile if pile in self._target.letters else ""

    def _pointed(self, event: Event) -> bool:
        """Act on the mouse. True if that ends the prompt."""
        position, pick, place = self._position, self._pick, self._place(event)
        elsewhere = bool(place) and place != pick.source and event.spot not in pick.spots
        if event.button == DRAG:
            self._carried = event.at if self._dragging else None
            return False
        if event.button == RELEASE:
            held, self._dragging = self._dragging, False
            on_card = event.spot in pick.spots and not self._carried
            sent = on_card and self._table.app.settings.on("one-click")
            if dropped := held and (elsewhere or sent):
                self._table.play(pick.to(position, place) if elsewhere else pick.obvious(position))
            return dropped or bool(self._carried)
        if not (place and event.spot):
            return False
        if event.button == CLICK and elsewhere:
            is_target = any(move.target == place for move in pick.moves(position))
            # Where there is no card to pick up instead, the rules can say why this cannot go.
            if is_target or place in (UP, DOWN) or event.spot[1] < 0 or not position.piles[place]:
                self._table.play(pick.to(position, place))
                return True
        other = Pick.clicked(position, event.spot, self._target.letters)
        if other and (event.button == RIGHT_CLICK or event.double):
            self._table.play(other.obvious(position))
        elif other and other.spots != pick.spots:
            self._pick, self._dragging, self._digits, self._target.typed = other, True, "", ""
            return False
        return True


def _offers(
    table: TableScreen, pick: Pick | None, moves: list[Move], typed: str, space: Move | None
) -> dict[str, str]:
    """What Enter and Space would do at the first prompt."""
    position, at, keys = table.position, table.cursor.at, table.enter_would()
    if pick:
        keys = {"enter": "pick" if moves or not at else "", " ": _where(position, moves)}
    has_no_card = not moves if at else not typed
    if has_no_card and space and table.is_offered(space):
        keys[" "] = table.layout.keys(position).get("S", space.verb).lower()
    return keys


def _why_not(position: Position, source: str, target: str) -> str:
    try:
        position.play(Move(source, target))
    except IllegalMove as refusal:
        return str(refusal)
    return f"No move leads from {source} to {target}"


def _where(position: Position, moves: list[Move]) -> str:
    if not (move := lookahead.obvious(position, moves)):
        return ""
    if move.target in (UP, DOWN):
        return "foundation"
    lowest, *more = position.rules.picked(position, move)
    return f"{shown(position.card_at(lowest))} to {move.target}" if more else f"to {move.target}"


def _line(source: str, target: str | None, keys: dict[str, str]) -> list[Span]:
    """The two boxes, and the keys that would do something."""
    first = target is None
    boxes = [*box("Move from column:", source, first), *box("Move to:", target or "", not first)]
    return [*boxes, *offers(keys)]
