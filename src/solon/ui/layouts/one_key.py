"""The keys of a game where one key or click plays a card, or fills a gap."""

from collections.abc import Mapping

from solon.engine.cards import shown
from solon.engine.move import DRAW, UP, IllegalMove, Move
from solon.engine.piles import Role, Spot
from solon.engine.rules import Position
from solon.games.clearing import NOT_FREE, WASTE
from solon.play import one_key
from solon.ui.kit.events import ARROWS, CLICK, RELEASE, RIGHT_CLICK, Event
from solon.ui.kit.letterbox import box, offers
from solon.ui.table.overlay import CHOSEN, TARGET, Overlay, button
from solon.ui.table.screen import Controls, TableScreen

_USUAL_LETTERS = "ABCDEFGHIJ"


class OneKeyLayout(Controls):
    def starts(self, position: Position, move: Move, event: Event) -> bool:
        spots = position.rules.picked(position, move)
        return event.key in ([one_key.lettered(position)[spot] for spot in spots] or ["S"])

    async def interact(self, table: TableScreen) -> Event | None:
        position, verb = table.position, table.active.game.verbs.get("S", "")
        spots = (spot for ends in one_key.ends(position).values() for spot in ends)
        words = {spot: "fill" if spot[1] < 0 else "play" for spot in spots}
        is_deal = verb == DRAW.verb and WASTE not in position.piles
        is_offered = verb and table.is_offered(Move(verb=verb))
        keys = {" ": "deal" if is_deal else verb} if is_offered else {}
        spot, event = await self._choose(table, "Play which card?", words, keys, Overlay())
        while spot:
            if not (partners := one_key.partners(position, spot)):
                raise _refusal(position, spot)
            if move := one_key.at_once(position, spot):
                table.play(move)
                return None
            spot, event = await self._pair(table, spot, partners, event)
            if not spot and event.clicked != button(DRAW) and event.key != "S":
                return None
        is_asked = event.key == "S" or event.clicked == button(DRAW)
        spot = event.clicked
        if verb and (is_asked or (event.key == " " and (keys or verb == DRAW.verb))):
            await table.offer(Move(verb=verb))
        elif spot and spot[1] >= 0 and spot[0] in position.piles.keys() - {WASTE}:
            raise _refusal(position, spot) if position.rules.gaps else IllegalMove(NOT_FREE)
        elif event.key in (*_USUAL_LETTERS, *one_key.letters(position.rules).values()):
            raise IllegalMove("No card in reach has that letter")
        else:
            return event
        return None

    async def _pair(
        self, table: TableScreen, spot: Spot, partners: Mapping[Spot, Move], event: Event
    ) -> tuple[Spot | None, Event]:
        """Play a move with one of a spot's partners. Returns any other that is chosen instead."""
        position = table.position
        obvious = min(partners, key=one_key.lettered(position).__getitem__)
        marks = dict.fromkeys(partners, TARGET) if table.app.settings.on("targets") else {}
        overlay, name = Overlay(marks={**marks, spot: CHOSEN}), _name(position, spot)
        question, word = f"{'Fill' if spot[1] < 0 else 'Pair'} {name} with which?", "with"
        if obvious[1] < 0:
            question, word = f"Move {name} to which gap?", "to"
        keys = {" ": f"{word} {_name(position, obvious)}", "esc": "put it back"}
        keys |= {"esc": "cancel"} if spot[1] < 0 else {}
        other = obvious if event.clicked and table.app.settings.on("one-click") else None
        while not (other or event.button == RIGHT_CLICK):
            words = dict.fromkeys(partners, word)
            other, event = await self._choose(table, question, words, keys, overlay)
            if event.key == " " or (other == spot and event.double):
                other = obvious
            elif other == spot or event.key in ("esc", "S") or event.clicked == button(DRAW):
                return None, event
            elif event.button == RELEASE:  # At the end of a drag.
                other = event.spot if event.spot in partners else None
            elif not other:
                table.hands_full(event.key)
                event = Event()
        if other and other not in partners:
            return other, event
        table.play(partners[other or obvious])
        return None, Event()

    async def _choose(
        self,
        table: TableScreen,
        question: str,
        words: Mapping[Spot, str],
        keys: dict[str, str],
        overlay: Overlay,
    ) -> tuple[Spot | None, Event]:
        """What is chosen by its letter, the arrows or a click, if anything; and the event.

        `words` has one for each spot that would not be refused.
        """
        position, letters = table.position, one_key.lettered(table.position)
        # Once a card is chosen, the cursor visits only its partners.
        stops = ([s for s in letters if s in words] if overlay.marks else table.stops(letters)).copy
        while True:
            at, enter = table.cursor_among(stops), table.enter_would()
            if at in words and at:
                enter = {"enter": f"{words[at]} {_name(position, at)}"}
            typed = letters.get(at, "") if at else ""
            line = [*box(question, typed, True), *offers(enter | keys)]
            if (event := await table.pointed(line, overlay, stops)).key not in ARROWS:
                break
        if event.key == "enter":
            return at if typed else None, event
        chosen = (spot for spot in letters if letters[spot] == event.key or _is_on(event, spot))
        return next(chosen, None), event


def _name(position: Position, spot: Spot) -> str:
    return one_key.lettered(position)[spot] if spot[1] < 0 else shown(position.card_at(spot))


def _is_on(event: Event, top: Spot) -> bool:
    """Whether the event is a click on a pile's top card, or on its letter."""
    spot = event.spot if event.button in (CLICK, RIGHT_CLICK) else None
    return bool(spot and spot[0] == top[0] and spot[1] >= top[1])


def _refusal(position: Position, spot: Spot) -> IllegalMove:
    """For what has no move. Of a card, the rules say why."""
    pile, rules = spot[0], position.rules
    if position.piles[pile]:
        names_piles = rules.sweeps and rules.roles[pile] == Role.COLUMN
        position.play(Move(pile, UP) if names_piles else Move(position.top(pile)))
    return IllegalMove("No card can go to that gap")
