"""Says why a move is made, from what it does and from what its plan does next.

"Then" is said only of a move that is legal next. Whatever comes further on is "later".
"""

from typing import NamedTuple

from solon.coach.acts import Act, all_of, run_length, the, times
from solon.engine.aspects import Wording
from solon.engine.cards import KING, RANK
from solon.engine.move import DRAW, UP
from solon.engine.piles import FOUNDATION, Role

WIDTH = 76


class Aim(NamedTuple):
    """What a move achieves beyond moving cards."""

    wanted: str
    """As in "turn up a card in G"."""
    done: str
    """As in "turns up a card in G"."""


class Link(NamedTuple):
    """How a move makes a later one possible."""

    words: str
    later: Act


def fitted(*wordings: str) -> str:
    """The first that fits on a line, or else the last."""
    return next((words for words in wordings if len(words) <= WIDTH), wordings[-1])


def briefly(words: str) -> str:
    """Without the last clause, if there is more than one."""
    return words.rpartition(", ")[0] or words


def common_reason(acts: list[Act]) -> str:
    act = acts[0]
    if act.move == DRAW:
        return _draws(acts)
    if not act.cards:
        return Wording.of(act.before).describe(act.move)
    if aim := aim_of(act):
        return fitted(f"sends {act.sent}, and {aim.done}", aim.done) if act.goes_up else aim.done
    return step(acts)


def step(acts: list[Act], otherwise: str = "") -> str:
    """For a mere step of a plan. `otherwise` is the aim if no later move has one."""
    if found := link(acts[0], acts[1:]):
        return with_aim(found.words, acts, otherwise, found.later.goes_up)
    return with_aim(_effect(acts[0]), acts, otherwise)


def with_aim(words: str, acts: list[Act], otherwise: str = "", names_one: bool = False) -> str:
    """Name what the move is for, if there is room. `names_one`: the words have a card go up."""
    served = needing(acts)
    aim = later.wanted if (later := first_aim(served)) else otherwise
    if not (aim or names_one or acts[0].goes_up):
        aim = next((f"send {act.sent}" for act in served if act.goes_up), "")
    if not aim:
        return words
    brief = briefly(words)
    joined = (f"{said}; {joint} {aim}" for said in (words, brief) for joint in _JOINTS)
    return fitted(*joined, words, brief)


def needing(acts: list[Act]) -> list[Act]:
    """The later moves of a plan that could not be made, or would do less, without its first."""
    position, found = acts[0].before, []
    for act in acts[1:]:
        without = act.made_in(position)
        if not without or aim_of(without) != aim_of(act):
            found.append(act)
        position = without.after if without else position
    return found


_JOINTS = ("the aim is to", "aim:")


def aim_of(act: Act) -> Aim | None:
    source = act.source
    if act.cards and not act.goes_up and act.after.home >= act.before.home + KING:
        return Aim("complete a run from King to Ace", "completes a run from King to Ace")
    if act.takes_reserve and act.role == Role.COLUMN:
        words = f"{source}, which the reserve then fills"
        return Aim(f"empty {source} for the reserve", f"empties {words}")
    if act.role == Role.RESERVE and (left := len(act.after.piles[source])):
        done = f"takes a card off the reserve, leaving {left}"
        return Aim(f"play {the(act.cards[0])} from the reserve", done)
    if act.turns_up and (left := act.after.down[source]):
        words = f"up a card in {source}"
        return Aim(f"turn {words}", f"turns {words}, leaving {left} face down")
    if act.turns_up:
        return Aim(f"turn up the last card in {source}", f"turns up the last card in {source}")
    if act.refills:
        return Aim(f"empty {source}, for a refill", f"empties {source}, for a refill")
    return None


def first_aim(acts: list[Act]) -> Aim | None:
    return next(filter(None, map(aim_of, acts)), None)


def _draws(acts: list[Act]) -> str:
    """For a draw, which may be the first of several."""
    number = run_length([act.move for act in acts])
    if number < len(acts):
        played = acts[number]
        cards = all_of(played.cards)
        words = f"send {cards} up" if played.goes_up else f"play {cards}"
        wanted = aim.wanted if (aim := aim_of(played)) else ""
        return with_aim(f"draw {times(number)} to {words}", acts[number:], wanted)
    if acts[0].before.moves() == [DRAW]:
        return "nothing else can be played, so bring in new cards"
    return "brings in new cards, and leaves the table as it is"


def link(act: Act, later: list[Act]) -> Link | None:
    for other in (other for other in later if other.cards):
        if words := _how_it_helps(act, other):
            return Link(words, other)
        if other.source == act.source and not set(other.cards) & set(act.left_behind):
            break
    return None


def _how_it_helps(act: Act, other: Act) -> str:
    card, wanted, behind = act.cards[0], other.cards[0], act.left_behind
    start = f"sends {act.sent}, and " if act.goes_up else ""
    is_next = other.is_legal_in(act.after)
    goes = other.goes(is_next)
    when = "" if is_next else " later"
    if other.source == act.source and wanted in behind:
        verb = "frees" if is_next or wanted == behind[-1] else "digs towards"
        return f"{start}{verb} {the(wanted)}, {goes}"
    if other.move.target == act.source and other.onto in behind:
        verb = "uncovers" if other.onto == behind[-1] else "digs towards"
        return f"{start}{verb} {the(other.onto)}, to take {the(wanted)}{when}"
    if other.move.target == act.source and act.empties and other.fills_space:
        pile = Wording.of(act.before).pile_name(act.source)
        return f"{start}empties {pile}, to take {the(wanted)}{when}"
    if act.goes_up:
        is_after = RANK[wanted] - RANK[card] == (1 if act.move.target == UP else -1)
        if other.move.target == act.move.target and wanted[1] == card[1] and is_after:
            return f"sends {act.sent}, so that {the(wanted)} can follow{when}"
    elif other.move.target == act.move.target and other.onto == act.cards[-1]:
        return f"brings {the(other.onto)} to {act.move.target}, to take {the(wanted)}{when}"
    elif act.move.verb and wanted == card:
        return f"frees {the(card)}, {goes}"
    return ""


def _effect(act: Act) -> str:
    """For a move that no later one is seen to need."""
    card, before, rules = act.cards[0], act.before, act.before.rules
    if act.goes_up:
        words = f"sends {act.sent}"
    elif act.move.verb:
        return f"brings {the(card)} to the top of {act.source}"
    elif act.source == FOUNDATION:
        return f"brings {the(card)} back, to build on"
    elif act.onto:
        same_suit = " in suit" if act.is_in_suit and rules.prefers_suit else ""
        words = f"builds {the(card)} on {the(act.onto)}{same_suit}"
    else:
        words = f"puts {the(card)} in {Wording.of(before).pile_name(act.move.target)}"
    if act.empties:
        return f"{words}, and empties {Wording.of(before).pile_name(act.source)}"
    return f"{words}, and frees {the(act.left_behind[-1])}" if act.left_behind else words
