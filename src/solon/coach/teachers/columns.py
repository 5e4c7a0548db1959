"""What the coach says in Klondike, Yukon, FreeCell and Spider."""

from __future__ import annotations

from itertools import pairwise

from solon.coach import reasons
from solon.coach.acts import Act, the
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.cards import RANK, Card
from solon.engine.move import DRAW
from solon.engine.piles import Role
from solon.engine.rules import Position
from solon.games.klondike import WASTE

TURN_UP = Principle("Turn up cards", "Passed a way to turn up a card, {}")
PURPOSE = Principle("Move with a purpose", "Covered a card for no gain, {}")
KEEP_A_BASE = Principle("Keep a base", "Sent up a card that was needed to build on, {}")
KINGS = Principle("Spaces are for Kings", "Gave a space to the wrong King {}")
STOCK_FIRST = Principle("See the stock first", "Moved before seeing the stock, {}")
TALON = Principle("Work the stock", "Put a card of the stock out of reach, {}")
FREE_LOW_CARDS = Principle("Free the low cards", "Built over a lower card {}")
FREE_CELLS = Principle("Keep cells empty", "Filled a cell that was needed, {}")
SPACES = Principle("Guard empty columns", "Filled a space that was needed, {}")
IN_SUIT = Principle("Build in suit", "Built out of suit for no gain, {}")
TIDY = Principle("Tidy before a deal", "Dealt {} with runs still to be joined")


class YukonTeacher(Teacher):
    PRINCIPLES: tuple[Principle, ...] = (TURN_UP, PURPOSE, KINGS, KEEP_A_BASE)
    DIGGING, COVERING, HOLDING_BACK, SPACES = TURN_UP, PURPOSE, KEEP_A_BASE, KINGS
    IDLING, LEFT = TURN_UP, "face down"

    def deed(self, lapse: Lapse) -> Reason:
        act, down = lapse.act, self.position.down
        dug = lapse.better[-1].source if lapse.better and lapse.better[-1].turns_up else ""
        if (
            act.turns_up
            and dug
            and down[dug] > down[act.source]
            and act.onto == lapse.better[0].onto
        ):
            words = f"turns a card in {act.source} instead of {dug}, which hides {down[dug]}"
            return Reason(words, TURN_UP)
        return super().deed(lapse)


def _on_the_waste(position: Position) -> set[Card]:
    """The cards that draws alone can bring to the top of the waste."""
    tops, met = set[Card](), set[Position]()
    while position not in met:
        met.add(position)
        tops.update(position.piles[WASTE][-1:])
        if DRAW in position.moves():
            position = position.play(DRAW)
    return tops


def _drawn_for(acts: list[Act]) -> list[Card]:
    return [act.cards[0] for act in acts if act.source == WASTE]


class KlondikeTeacher(YukonTeacher):
    PRINCIPLES = (STOCK_FIRST, TURN_UP, PURPOSE, KINGS, TALON, KEEP_A_BASE)

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, blind = acts[0], "stock" in self.sight.unseen
        if act.move == DRAW and blind and self.position.redeals is None:
            return Reason("shows more of the stock, so that you know what you can use", STOCK_FIRST)
        if act.source == WASTE and not blind and not reasons.link(act, acts[1:]):
            reach = _on_the_waste(act.before)
            for card in set(_drawn_for(acts[1:])[:1]) - reach:
                words = f"plays {the(act.cards[0])}, so that {the(card)} comes to the top later"
                return Reason(reasons.with_aim(words, acts), TALON)
        return super().why(acts, way)

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if (act.move == DRAW or act.source == WASTE) and "stock" not in self.sight.unseen:
            lost = _on_the_waste(act.before) - _on_the_waste(act.after) - set(act.cards)
            for card in (card for card in _drawn_for(lapse.better) if card in lost):
                return Reason(f"puts {the(card)} out of reach of the draws", TALON)
        return super().deed(lapse)


class FreeCellTeacher(Teacher):
    PRINCIPLES = (FREE_LOW_CARDS, FREE_CELLS, SPACES, KEEP_A_BASE)
    COVERING, HOLDING_BACK, SPACES = FREE_LOW_CARDS, KEEP_A_BASE, SPACES

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, words = acts[0], reasons.common_reason(acts)
        if act.empties and not act.fills_space:
            return Reason(
                words, FREE_CELLS if act.before.rules.roles[act.source] == Role.CELL else SPACES
            )
        found = reasons.link(act, acts[1:])
        return Reason(words, FREE_LOW_CARDS if found and found.later.goes_up else None)

    def deed(self, lapse: Lapse) -> Reason:
        act, cells = lapse.act, self.position.rules.piles(Role.CELL)
        if act.move.target in cells:
            free = sum(not act.after.piles[cell] for cell in cells)
            words = f"fills a cell, leaving {free}" if free else "fills the last cell"
            return Reason(words, FREE_CELLS)
        lowest = min(self.position.piles.get(act.move.target, ()), key=RANK.__getitem__, default="")
        if lowest and RANK[lowest] < RANK[act.cards[0]]:
            return Reason(f"buries {the(lowest)} deeper in {act.move.target}", FREE_LOW_CARDS)
        return super().deed(lapse)


def _joins(act: Act) -> bool:
    return bool(act.onto) and act.onto[1] == act.cards[0][1]


def _followed(act: Act) -> Principle | None:
    """The principle that a move follows by itself. Nearly every plan ends by turning up a card."""
    if act.turns_up:
        return TURN_UP
    if act.empties and not act.fills_space:
        return SPACES
    if _joins(act):
        return IN_SUIT
    return TURN_UP if act.before.down[act.source] else None


class SpiderTeacher(Teacher):
    PRINCIPLES = (TURN_UP, IN_SUIT, SPACES, TIDY)
    DIGGING, COVERING, SPACES, IDLING = TURN_UP, TURN_UP, SPACES, TURN_UP

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, *later = acts
        if act.move == DRAW:
            if any(
                act.before.play(m).down != act.before.down for m in act.before.moves() if m != DRAW
            ):
                return Reason("deals a new row, though a card could be turned up first")
            return Reason("no move turns up a card, so deal a new row")
        if acts[-1].move != DRAW or act.after.home > act.before.home:
            return super().why(acts, way)._replace(principle=_followed(act))
        space = act.move.target
        if act.fills_space and not any(space in (o.source, o.move.target) for o in later):
            return Reason(f"fills {space}, since no column may be empty for the next deal")
        return Reason(reasons.step(acts, "tidy up before the deal"), TIDY)

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if act.move == DRAW and not any(other.turns_up for other in lapse.better):
            for join in (other for other in lapse.better if _joins(other)):
                return Reason(
                    f"deals before {the(join.cards[0])} has joined {the(join.onto)}", TIDY
                )
        for under, card in pairwise([*act.left_behind[-1:], *act.cards[:1]]):
            if under[1] == card[1] and RANK[under] == RANK[card] + 1 and not _joins(act):
                return Reason(f"breaks the run at {the(under)}", IN_SUIT)
        if act.onto and not _joins(act):
            return Reason(f"blocks {the(act.onto)} with {the(act.cards[0])}, out of suit", IN_SUIT)
        return super().deed(lapse)
