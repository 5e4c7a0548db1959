"""Zodiac's screen: a menu bar, the Table between the Stacks, and the Play pile below."""

from functools import partial

from solon.engine.cards import RANKS, shown
from solon.engine.move import DOWN, DRAW, UP, IllegalMove, Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.rules import Position, Rules
from solon.games.zodiac import PLAY_NAMES, SHIFT, peek, playable, reach
from solon.storage import settings
from solon.ui.kit import keyboards
from solon.ui.kit.cardart import Size
from solon.ui.kit.events import ARROWS, CLICK, RELEASE, RIGHT_CLICK, Event
from solon.ui.kit.grid import DIM, Box, Span, labels
from solon.ui.kit.letterbox import offers
from solon.ui.layouts import zodiac_cards
from solon.ui.table.arrangement import Groups, Item
from solon.ui.table.overlay import CHOSEN, TARGET, Overlay, button
from solon.ui.table.painter import Painter
from solon.ui.table.play import REDEAL
from solon.ui.table.screen import Controls, TableScreen
from solon.ui.table.status import Status, paint_status, room_for_cards

_GAME_MENU = {"New": "ctrl-n", "Restart": "ctrl-r", "Undo": "U", "Redo": "Y", "Menu": "Z"}
_CANCEL = labels({"esc": "Cancel"})
_PROMPT = [Span("Click a card, or type what is printed above it.   ", DIM), *labels({"B": "Peek"})]


def _rank(event: Event) -> str:
    """The Table pile that a key names. 1 names none, so that "10" can be typed."""
    return "" if keyboards.digit(event) == "1" else keyboards.rank(event)


def _name(position: Position, spot: Spot | None) -> str:
    """What a move calls the card at a spot, if it is within reach."""
    return next((name for name, at in playable(position).items() if at == spot), "")


class ZodiacLayout(Controls):
    MENUS = ("Game", "Options", "Help")
    _lettering = False
    """Whether P has been typed, and its letter not yet."""

    def starts(self, position: Position, move: Move, event: Event) -> bool:
        key = {DRAW: "D", SHIFT: "S"}.get(move, move.source[:1])
        return key == (_rank(event) or event.key)

    def paint(self, painter: Painter, status: Status) -> Box:
        if painter.grid.is_small:
            return super().paint(painter, status)
        stage = zodiac_cards.paint(painter, room_for_cards(painter.grid, status), self._lettering)
        paint_status(painter.grid, status, stage.width, self.MENUS)
        return stage

    def groups(self, rules: Rules) -> Groups:
        return zodiac_cards.GROUPS

    def paint_seat(self, painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
        zodiac_cards.paint_seat(painter, x, y, size, item, self._lettering)

    async def interact(self, table: TableScreen) -> Event | None:
        position = table.position
        event, pointed = await self._read(table)
        key, name = event.key, _name(position, event.spot)
        if key in ("G", "O"):
            return await _menu(table, key)
        if key == "H":
            await table.help()
        elif key in ("D", " ") or event.clicked == button(DRAW):
            table.play(DRAW)
        elif key == "S":
            table.play(SHIFT)
        elif source := pointed or _rank(event) or (name if event.button == CLICK else ""):
            await _play_card(table, source)
        elif event.button == RIGHT_CLICK and name in tuple(RANKS):
            _peek(table, name)
        elif key == "P":
            self._lettering = True
            try:
                name = await _by_letter(table)
            finally:
                self._lettering = False
            if name:
                await _play_card(table, name)
        elif key == "B":
            if rank := await _pick(table, "Peek under which pile? Type its rank.", held=False):
                _peek(table, rank)
        else:
            return event
        return None

    async def _read(self, table: TableScreen) -> tuple[Event, str]:
        """The next event that is not an arrow, and what it enters, if it is Enter."""
        position, prompt = table.position, _PROMPT
        stops = partial(table.stops, playable(position).values())
        while True:
            if pointed := _name(position, at := table.cursor_among(stops)):
                card = shown(position.card_at(reach(position, pointed)))
                keys = {"enter": f"play {card}"} if position.moves_from(pointed) else {}
            else:
                keys = table.enter_would()
            if at:
                prompt = offers(keys | ({" ": "draw"} if table.is_offered(DRAW) else {}))
            if (event := await table.pointed(prompt, Overlay(), stops)).key not in ARROWS:
                return event, pointed if event.key == "enter" else ""


async def _pick(table: TableScreen, question: str, held: bool) -> str:
    """A card of the Play pile or else a Table pile, by its key or a click."""
    names = PLAY_NAMES if held else tuple(RANKS)
    prompt = [Span(f"{question}   "), *_CANCEL]
    while (event := await table.overlaid(prompt, Overlay())).key != "esc":
        name = _name(table.position, event.clicked) or ("P" + event.key if held else _rank(event))
        if name in names:
            return name
    return ""


async def _by_letter(table: TableScreen) -> str:
    if PLAY_NAMES[0] not in playable(table.position):
        raise IllegalMove("No cards in the Play pile")
    return await _pick(table, "Play which card of the Play pile? Type its letter.", held=True)


async def _play_card(table: TableScreen, name: str) -> None:
    position = table.position
    spot, moves = reach(position, name), position.moves_from(name)
    if not moves:
        raise IllegalMove(f"{shown(position.card_at(spot))} cannot move to a Stack")
    stacks = filter(None, (position.rules.landing(position, move) for move in moves))
    overlay = Overlay(marks={spot: CHOSEN, **dict.fromkeys(stacks, TARGET)}, risen=spot)
    if way := moves[0].target if len(moves) == 1 else await _choose_stack(table, overlay):
        table.play(Move(name, way))


async def _choose_stack(table: TableScreen, overlay: Overlay) -> str:
    keys = labels({"left": "King Stack", "right": "Ace Stack", "esc": "Cancel"})
    while True:
        event = await table.overlaid([Span("It fits both Stacks. Which one?   "), *keys], overlay)
        if event.key == "esc" or (event.clicked == overlay.risen and not event.double):
            return ""
        if event.key in ("left", "right"):
            return DOWN if event.key == "left" else UP
        if event.button in (CLICK, RELEASE) and event.spot and event.spot[0] == FOUNDATION:
            return UP if event.spot[1] < 4 else DOWN


def _peek(table: TableScreen, rank: str) -> None:
    position = table.position
    card, spot = peek(position, rank), reach(position, rank)
    words = f"Under {shown(position.card_at(spot))} lies {shown(card) if card else 'nothing'}"
    table.say(words, Overlay(peeked=spot))


async def _menu(table: TableScreen, key: str) -> Event | None:
    from solon.ui.kit.menubar import MenuBar

    bar = MenuBar(lambda: table.wait(labels({"enter": "Choose", "esc": "Close"})))
    position, app = table.position, table.app
    (option,) = position.rules.game.deal_filters
    name = settings.key(position.rules.game, option)
    values = {f"At least {value}" if int(value) else "No minimum": value for value in option.values}
    with table.showing(Overlay(over=lambda grid, _: bar.paint(grid))):
        if key == "G":
            item = await bar.choose(1, list(_GAME_MENU))
            return Event(_GAME_MENU[item]) if item else None
        if not await bar.choose(7, ["Draw Pile"]):
            return None
        now = option.values.index(app.settings[name])
        if not (item := await bar.choose(20, list(values), now)):
            return None
    app.settings.remember(name, values[item])
    if table.active.session.notes.played:
        table.say("The minimum will apply from the next deal")
    elif position.rules.shortfall(position, {option.name: values[item]}):
        return Event(REDEAL)
    return None
