"""Says why a move is made, from what it does and from what its plan does next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from solon.coach.planner import Planner
from solon.engine.cards import KING, RANK, Card, shown
from solon.engine.move import DOWN, DRAW, UP, Move
from solon.engine.position import FOUNDATION, Position
from solon.engine.seen import Sight
from solon.engine.text import counted, listed, sentence

WIDTH = 76
HORIZON = 60
"""How many moves of a plan a reason may speak of."""


class Act(NamedTuple):
    """A move of a plan, with what it touches."""

    move: Move
    before: Position
    after: Position
    cards: list[Card]
    source: str
    onto: Card
    """The card that it builds on, if any."""

    @property
    def goes_up(self) -> bool:
        return self.move.target in (UP, DOWN)

    @property
    def left_behind(self) -> Sequence[Card]:
        """The cards of its source that were in view, and stay."""
        if self.source not in self.before.piles:
            return ()
        pile = self.before.piles[self.source]
        places = self.before.rules.on_show(self.before, self.source)
        return [pile[place] for place in places if place < len(pile) - len(self.cards)]


def acts_of(position: Position, moves: Sequence[Move]) -> list[Act]:
    acts, rules = [], position.rules
    for move in moves:
        spots, after = rules.picked(position, move), position.play(move)
        onto = position.piles.get(move.target, ())[-1:]
        cards, source = list(map(position.card_at, spots)), spots[0][0] if spots else ""
        acts.append(Act(move, position, after, cards, source, "".join(onto)))
        position = after
    return acts


def the(card: Card) -> str:
    return f"the {shown(card)}"


def all_of(cards: Sequence[Card]) -> str:
    return listed([the(card) for card in cards])


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def reason(planner: Planner, sight: Sight, moves: Sequence[Move], seeing: bool = False) -> str:
    """Nothing is said of an unseen card, unless the moves are the solver's and so `seeing`."""
    if sight.position.won:
        return "The game is already won"
    if not moves:
        return "No way on was found from here"
    acts = acts_of(sight.position, moves[:HORIZON])
    first = acts[0]
    if seeing and not first.cards:
        order = first.before.rules.describe(first.before, first.move)
        return sentence(f"{order}: the solver then wins in {counted(len(moves) - 1, 'move')}")
    words = planner.reason(sight, moves) or _common_reason(acts)
    return sentence(words if len(words) <= WIDTH else words.rpartition(", ")[0] or words)


def _common_reason(acts: list[Act]) -> str:
    act = acts[0]
    if act.after.won:
        return "wins the game"
    if act.move in act.before.rules.FINAL:
        return "no way was found to send up another card in this hand"
    if act.move == DRAW:
        return draws(acts)
    if news := _news(act):
        verb, _, rest = news.partition(" ")
        done = f"{'empties' if verb == 'empty' else verb + 's'} {rest}"
        if "a card in" in news:
            done += f", leaving {act.after.down[act.source]} face down"
        return f"sends {the(act.cards[0])} up, and {done}" if act.goes_up else done
    return step(acts)


def step(acts: list[Act], aim: str = "") -> str:
    """For a move that is only a step of its plan. `aim` serves if no later move has one."""
    return with_aim(link(acts[0], acts[1:]) or _effect(acts[0]), acts, aim)


def with_aim(words: str, acts: list[Act], otherwise: str = "") -> str:
    """Name what the plan is for, if the words do not and there is room."""
    aim = next(filter(None, map(_news, acts[1:])), otherwise)
    if not aim and "go up" not in words and not acts[0].goes_up:
        card = next((act.cards[0] for act in acts[1:] if act.goes_up), None)
        aim = f"send {the(card)} up" if card else ""
    if not aim:
        return words
    for said in (words, words.rpartition(", ")[0] or words):
        for joint in ("; the aim is to ", "; aim: "):
            if len(said + joint + aim) <= WIDTH:
                return said + joint + aim
    return words


def _news(act: Act) -> str:
    """What a move achieves beyond moving cards, as in "turn up a card in G"."""
    before, after, source = act.before, act.after, act.source
    rules = before.rules
    if act.move.verb or source not in before.piles:
        return ""
    if not act.goes_up and after.home >= before.home + KING:
        return "complete a run from King to Ace"
    if (down := rules.face_down(before, source)) > rules.face_down(after, source):
        return f"turn up {'the last card' if down == 1 else 'a card'} in {source}"
    stock = rules.STOCK
    if (
        source != stock
        and after.piles[source]
        and after.piles.get(stock) != before.piles.get(stock)
    ):
        return f"empty {source}, for a refill"
    return ""


def draws(acts: list[Act]) -> str:
    """For a draw, which may be the first of several."""
    number = next((i for i, act in enumerate(acts) if act.move != DRAW), 0)
    if number:
        played = acts[number]
        words = (
            f"send {the(played.cards[0])} up" if played.goes_up else f"play {all_of(played.cards)}"
        )
        return with_aim(f"draw {times(number)} to {words}", acts[number:])
    others = [move for move in acts[0].before.moves() if move != DRAW]
    if not others:
        return "nothing else can be played, so bring in new cards"
    return "no move on the table was found to help, so bring in new cards"


def link(act: Act, later: list[Act]) -> str:
    """How a move makes a later one of the plan possible."""
    card, behind = act.cards[0], act.left_behind
    start = f"sends {the(card)} up, and " if act.goes_up else ""
    for other in (other for other in later if other.cards):
        wanted = other.cards[0]
        place = "up" if other.goes_up else f"on {the(other.onto)}" if other.onto else "to a space"
        if other.source == act.source and wanted in behind:
            verb = "frees" if behind[-1] in other.cards else "digs towards"
            return f"{start}{verb} {the(wanted)}, which can then go {place}"
        if other.move.target == act.source and other.onto in behind:
            verb = "uncovers" if other.onto == behind[-1] else "digs towards"
            return f"{start}{verb} {the(other.onto)}, to take {the(wanted)}"
        if other.move.target == act.source and not (other.onto or act.after.piles[act.source]):
            pile = act.before.rules.pile_name(act.before, act.source)
            return f"{start}empties {pile} for {the(wanted)}"
        if act.goes_up:
            if other.goes_up and wanted[1] == card[1] and RANK[wanted] == RANK[card] + 1:
                return f"sends {the(card)} up, so that {the(wanted)} can follow"
        elif other.move.target == act.move.target and other.onto == act.cards[-1]:
            return f"makes a place for {the(wanted)} on {the(act.cards[-1])}"
        elif act.move.verb and wanted == card:
            return f"frees {the(card)}, which can then go {place}"
        if other.source == act.source and not set(other.cards) & set(behind):
            break
    return ""


def _effect(act: Act) -> str:
    """For a move that no later one is seen to need."""
    card, before, rules = act.cards[0], act.before, act.before.rules
    if act.goes_up:
        if len(before.foundations) == 4 and not rules.leaves_choice(before, act.move):
            return f"sends {the(card)} up, which costs nothing"
        words = f"sends {the(card)} up"
    elif act.move.verb:
        return f"brings {the(card)} to the top of {act.source}"
    elif act.source == FOUNDATION:
        return f"brings {the(card)} back, to build on"
    elif act.onto:
        same_suit = " in suit" if act.onto[1] == card[1] and not rules.FINAL else ""
        words = f"builds {the(card)} on {the(act.onto)}{same_suit}"
    else:
        words = f"puts {the(card)} in {rules.pile_name(before, act.move.target)}"
    if not act.after.piles[act.source]:
        return f"{words}, and empties {rules.pile_name(before, act.source)}"
    return f"{words}, and frees {the(act.left_behind[-1])}" if act.left_behind else words
