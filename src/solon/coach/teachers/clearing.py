"""What the coach says in Pyramid, TriPeaks and Golf."""

from collections.abc import Iterator
from itertools import takewhile
from typing import cast

from solon.coach.acts import Act, all_of, the
from solon.coach.reasons import fitted
from solon.coach.teacher import Lapse, Principle, Reason, Teacher
from solon.coach.ways import Way
from solon.engine.aspects import View
from solon.engine.cards import KING, RANK, Card
from solon.engine.move import DRAW
from solon.engine.rules import Position
from solon.engine.text import counted
from solon.engine.work import finished
from solon.games.chains import Chains
from solon.games.clearing import WASTE, Clearing
from solon.solver import WON, within

PLAY_FIRST = Principle("Play before you draw", "Drew {} with a card to play")
LONG_CHAINS = Principle("Take the long chain", "Took a shorter chain {}")
OPEN_UP = Principle("Open the table", "Uncovered less than you could, {}")
LINKS = Principle("Save the links", "Spent a card that others needed, {}")
KINGS = Principle("Kings go at once", "Passed a King {}")
PARTNERS = Principle("Count the partners", "Spent a partner that was needed, {}")
TAKE_PAIRS = Principle("Take safe pairs", "Drew {} with a pair to take")
PYRAMID_FIRST = Principle("Pyramid first", "Paired the stock with the waste {}")

_LAST_CHAINS = 2000
"""Positions to try after the last draw."""


def _newly_free(act: Act) -> list[Card]:
    """The cards of the tableau that a move frees, and that were face up already."""
    rules = cast(Clearing, act.before.rules)
    before, after = rules.in_reach(act.before), rules.in_reach(act.after)
    was_up = _face_up(act.before)
    return [card for card in after if card not in before and card in was_up]


def _effect(act: Act) -> str:
    """What a move that turns up no card does for the tableau."""
    position, rules = act.before, cast(Clearing, act.before.rules)
    if freed := _newly_free(act):
        return f"frees {all_of(freed)}"
    for pile, place in rules.picked(position, act.move):
        card = position.piles[pile][place]
        for under in (name for name, covers in rules.COVERS.items() if pile in covers):
            name = "a face-down card" if View.of(position).face_down(under) else ""
            return f"takes {the(card)} off {name or the(position.top(under))}"
        if pile in rules.TABLEAU:
            return f"clears {the(card)}, the last card of its pile"
    return f"takes {all_of(act.cards)} out of the way"


def _chain(acts: list[Act]) -> list[Act]:
    return list(takewhile(lambda act: act.move != DRAW, acts))


def _turned(chain: list[Act]) -> int:
    rules = cast(Clearing, chain[0].before.rules)
    ends = (chain[0].before, chain[-1].after)
    before, after = (sum(View.of(end).face_down(pile) for pile in rules.TABLEAU) for end in ends)
    return before - after


def _face_up(position: Position) -> dict[Card, str]:
    rules = cast(Clearing, position.rules)
    return {position.piles[p][i]: p for p in rules.TABLEAU for i in View.of(position).on_show(p)}


def _last_card_wins(position: Position) -> bool:
    return finished(within(position.play(DRAW), _LAST_CHAINS)).verdict().verdict == WON


class ChainTeacher(Teacher):
    PRINCIPLES = (PLAY_FIRST, LONG_CHAINS, OPEN_UP, LINKS)
    IDLING, LEFT = PLAY_FIRST, "on the table"

    def why(self, acts: list[Act], way: Way) -> Reason:
        position, chain = self.position, _chain(acts)
        if not chain:
            if cards := [move.source for move in position.moves() if move != DRAW]:
                return Reason(f"keeps {all_of(cards[:3])} for a later chain", LINKS)
            return Reason(f"no free card goes on {the(position.top(WASTE))}, so turn the stock")
        if chain[-1].after.won:
            return Reason(f"leads to the end in {counted(len(chain), 'move')}")
        if self.sight.unseen == {"stock": 1} and _last_card_wins(chain[-1].after):
            card = the(position.top("stock"))
            last = f"the last stock card must be {card}, which clears the rest"
            return Reason(fitted(f"{_effect(chain[0])}: {last}", last), LINKS)
        turned = _turned(chain)
        if len(chain) == 1:
            words = f"turns up {counted(turned, 'card')}" if turned else _effect(chain[0])
            return Reason(words, OPEN_UP if turned or _newly_free(chain[0]) else PLAY_FIRST)
        aim = f", which turns up {counted(turned, 'card')}" if turned else ""
        others, last = counted(len(chain) - 1, "card"), the(chain[-1].cards[0])
        words = f"lets {others} follow, as far as {last}{aim}"
        return Reason(words, LONG_CHAINS if chain[2:] else None)

    def deed(self, lapse: Lapse) -> Reason:
        own, best = _chain(lapse.acts), _chain(lapse.better)
        first = the(best[0].cards[0]) if best else ""
        if not own:
            words = f"a chain of {len(best)}, from {first}" if best[1:] else f"{first}, which fits"
            return Reason(f"passes {words}", PLAY_FIRST)
        if best and (turned := _turned(best)) > _turned(own):
            words = f"passes {first}, which leads to turning up {counted(turned, 'card')}"
            return Reason(words, OPEN_UP)
        if len(best) > len(own) and not _turned(own):
            words = f"makes a chain of {len(own)}, where {first} starts one of {len(best)}"
            return Reason(words, LONG_CHAINS)
        spared = [act.cards[0] for act in own if act.cards not in [other.cards for other in best]]
        taken = [act for act in best if act.cards not in [other.cards for other in own]]
        for act in taken:
            if freed := _newly_free(act):
                return Reason(f"leaves {the(act.cards[0])} on {the(freed[0])}", OPEN_UP)
        follows = cast(Chains, self.position.rules).follows
        left = [card for card in _face_up(self.position) if card in _face_up(own[-1].after)]
        for card in spared:
            if needing := [other for other in left if follows(other, card)]:
                words = f"spends {the(card)}, which {all_of(needing[:2])} could follow later"
                return Reason(words, LINKS)
        if taken:
            return Reason(f"leaves {the(taken[0].cards[0])} on the table", OPEN_UP)
        return Reason(f"ends its chain on {the(own[-1].cards[0])}")


def _related(rules: Clearing, place: str) -> Iterator[str]:
    """The places whose cards must go before this one's."""
    for cover in rules.COVERS.get(place, ()):
        yield cover
        yield from _related(rules, cover)


def _stranded(position: Position) -> list[Card]:
    """The cards of the pyramid that have no partner, but for those above or below them."""
    rules, places = cast(Clearing, position.rules), _face_up(position)
    talon = {RANK[card] for pile in ("stock", WASTE) for card in position.piles[pile]}
    over = {card: set(_related(rules, place)) for card, place in places.items()}

    def has_partner(card: Card) -> bool:
        others = (other for other in places if RANK[other] + RANK[card] == KING)
        is_apart = (places[o] not in over[card] and places[card] not in over[o] for o in others)
        return RANK[card] == KING or KING - RANK[card] in talon or any(is_apart)

    return [card for card in places if not has_partner(card)]


class PyramidTeacher(Teacher):
    PRINCIPLES = (KINGS, PARTNERS, TAKE_PAIRS, PYRAMID_FIRST)
    IDLING, LEFT = TAKE_PAIRS, "in the pyramid"

    def why(self, acts: list[Act], way: Way) -> Reason:
        act, position = acts[0], self.position
        if act.move.target:
            return Reason(_effect(act), TAKE_PAIRS if act.after.home > position.home else None)
        if act.cards:
            return Reason(f"removes {the(act.cards[0])}: a King needs no partner", KINGS)
        if any(later.cards for later in acts):
            return super().why(acts, way)
        if pairs := [other for other in position.moves() if other.target]:
            cards = all_of([pairs[0].source, pairs[0].target])
            return Reason(f"keeps {cards}, which may be needed for other pairs", PARTNERS)
        return Reason("no two cards in reach make 13, so turn the stock")

    def deed(self, lapse: Lapse) -> Reason:
        act = lapse.act
        if not act.cards:
            offers = [each for each in lapse.better if each.cards and each.is_legal_in(act.before)]
            for other in sorted(offers, key=lambda other: other.is_legal_in(act.after)):
                if other.move.target:
                    return Reason(f"passes the pair of {all_of(other.cards)}", TAKE_PAIRS)
                return Reason(f"passes {the(other.cards[0])}, which needs no partner", KINGS)
            return Reason("turns the stock too soon", TAKE_PAIRS)
        for card in (card for card in _stranded(act.after) if card not in _stranded(act.before)):
            return Reason(f"takes the last partner that {the(card)} could have", PARTNERS)
        for other in (other for other in lapse.better if other.move != act.move):
            if len(shared := set(other.cards) & set(act.cards)) == 1 and other.move.target:
                (spent,), (needing,) = shared, set(other.cards) - shared
                return Reason(f"spends {the(spent)}, which {the(needing)} needed", PARTNERS)
        if act.after.home == act.before.home:
            return Reason(f"spends {all_of(act.cards)} with no card of the pyramid", PYRAMID_FIRST)
        return Reason(f"spends {all_of(act.cards)}, which other cards may need", PARTNERS)
