"""A game's table and its own keys. This one follows from the piles' roles."""

from typing import ClassVar

from solon.engine.move import DRAW
from solon.engine.rules import Position, Rules
from solon.ui.kit.cardart import Size
from solon.ui.kit.grid import Box
from solon.ui.table import piles
from solon.ui.table.arrangement import Groups, Item, arranged
from solon.ui.table.painter import Painter
from solon.ui.table.status import Status, paint_status, room_for_cards


class Layout:
    MENUS: ClassVar[tuple[str, ...]] = ()

    def keys(self, position: Position) -> dict[str, str]:
        """The game's own keys, with a word for each."""
        verbs = position.rules.game.verbs
        return {key: verb.title() for key, verb in verbs.items() if verb != DRAW.verb}

    def paint(self, painter: Painter, status: Status) -> Box:
        """Paint the status and the cards. Returns where the cards in play are."""
        stage = self.paint_cards(painter, room_for_cards(painter.grid, status))
        paint_status(painter.grid, status, stage.width, self.MENUS)
        return stage

    def paint_cards(self, painter: Painter, room: Box) -> Box:
        rules = painter.position.rules
        plan = arranged(rules, self.groups(rules), room)
        piles.paint_foundation_titles(painter, plan)
        for item, x, y in plan.seats:
            self.paint_seat(painter, x, y, plan.panel_size, item)
        piles.paint_tableau(painter, plan)
        return plan.stage

    def groups(self, rules: Rules) -> Groups:
        return piles.by_roles(rules)

    def paint_seat(self, painter: Painter, x: int, y: int, size: Size, item: Item) -> None:
        piles.paint_seat(painter, x, y, size, item)
