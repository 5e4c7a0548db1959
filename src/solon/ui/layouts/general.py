"""The keys of any game whose moves go from one lettered pile to another."""

from solon.engine.move import DRAW, Move
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.ui.kit.events import Event
from solon.ui.table.overlay import button
from solon.ui.table.prompts import Prompts
from solon.ui.table.screen import Controls, TableScreen


class GeneralLayout(Controls):
    def keys(self, position: Position) -> dict[str, str]:
        rules, keys = position.rules, super().keys(position)
        if rules.piles(Role.STOCK):
            keys["S"] = "Draw" if rules.piles(Role.WASTE) else "Deal"
        return keys | ({"T": "Take back"} if rules.takes_back else {})

    async def interact(self, table: TableScreen) -> Event | None:
        rules = table.position.rules
        verb = Move(verb=rules.game.verbs["S"]) if rules.game.verbs else None
        draw = verb if verb == DRAW else None
        prompts = Prompts("".join(name for name in rules.roles if name != rules.STOCK), True)
        if not (event := await prompts.move(table, draw)):
            return None
        is_pressed = event.key == "S" or (draw and event.key == " ")
        if verb and (is_pressed or event.clicked == button(verb)):
            table.play(verb)
            return None
        return await prompts.take_back(table) if event.key == "T" and rules.takes_back else event
