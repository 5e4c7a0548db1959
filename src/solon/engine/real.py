"""Following a game on a real table: which cards to ask for, and what an answer changes.

The record of such a game has UNSEEN for each card that has not been told. An answer goes into its
start, or into the hand that its last shuffle dealt, and the moves are then played again.
"""

from collections.abc import Iterator, Sequence
from itertools import product

from solon.engine.aspects import Formats, View, Wording
from solon.engine.cards import NO_CARD, UNSEEN, Card, StandIn, Told, masked, shown
from solon.engine.move import IllegalMove, Move
from solon.engine.piles import FOUNDATION, Spot
from solon.engine.record import Notes, Record, in_dealing_order, laid_out
from solon.engine.rules import Position, Rules
from solon.engine.seen import Sight
from solon.engine.session import Session
from solon.engine.text import BadFile, listed


def blank(rules: Rules, answer: str = "") -> Record:
    """A game with every card unknown. Raises ValueError for a bad answer to `Rules.question`."""
    record = Record(rules, 1, notes=Notes(assisted=True), numbered=False, real=True)
    if rules.FINAL:  # Its deal may depend on the cards, as each later one does.
        return record._replace(cards=[UNSEEN] * len(rules.pack))
    shape = rules.shaped(answer)
    dealt = (name for name, pile in shape.piles.items() if not pile or pile != rules.taken_out)
    position = shape.with_piles({name: (UNSEEN,) * len(shape.piles[name]) for name in dealt})
    # Not even a peek is taken.
    hidden = {name: View.of(position).on_show(name).start for name in position.piles}
    return record._replace(start=Sight(position, {name: n for name, n in hidden.items() if n}))


def has_unknown(position: Position) -> bool:
    return any(isinstance(card, StandIn) for pile in position.piles.values() for card in pile)


def _in_view(position: Position) -> Iterator[tuple[Spot, Card]]:
    view = View.of(position)
    for name, pile in position.piles.items():
        yield from (((name, place), pile[place]) for place in view.on_show(name))
    for slot, pile in enumerate(position.foundations):
        yield from (((FOUNDATION, slot), card) for card in pile)


def shows_unknown(position: Position) -> bool:
    return any(isinstance(card, StandIn) for _, card in _in_view(position))


def asked(session: Session) -> list[tuple[Spot, StandIn]]:
    """The unknown cards that have come into view, in the order in which they are to be told.

    If what a move does depends on them, those from the stock come alone, each at the stock's spot.
    """
    position, rules = session.position, session.rules
    found = [(spot, card) for spot, card in _in_view(position) if isinstance(card, StandIn)]
    if not (found and session.steps) or session.is_final(session.steps[-1]):
        return found
    stock = before_last_move(session).piles.get(rules.STOCK, ())
    turns = {id(card): turn for turn, card in enumerate(stock[::-1])}
    found.sort(key=lambda each: turns.get(id(each[1]), len(stock)))
    if not is_undecided(session):
        return found
    return [((rules.STOCK, len(stock) - 1), card) for _, card in found if id(card) in turns]


def is_undecided(session: Session) -> bool:
    """Whether what the last move did depends on a card from the stock that is still unknown."""
    position = session.position
    if not session.steps or session.is_final(session.steps[-1]):
        return False
    dealt = set(map(id, before_last_move(session).piles.get(session.rules.STOCK, ())))
    piles = (*position.foundations, position.piles.get(position.held, ()))
    return any(isinstance(card, StandIn) and id(card) in dealt for pile in piles for card in pile)


def before_last_move(session: Session) -> Position:
    return session.sights[-2].position.played(session.steps[-1][:-1])


def up_to_a_question(position: Position, moves: Sequence[Move]) -> Sequence[Move]:
    """As far as the first move that shows an unknown card."""
    for made, move in enumerate(moves, 1):
        if shows_unknown(position := position.play(move)):
            return moves[:made]
    return moves


def checked(record: Record) -> Session:
    """Raises BadFile if a move is not legal, or is made while a card is still to be told."""
    session = Session(record)
    if record.real:
        moves, position = record.moves, session.sights[0].position
        made = 0 if shows_unknown(position) else len(up_to_a_question(position, moves))
        if made < len(moves):
            raise _unanswered(record, made - 1)
    return session


def check_all_told(session: Session) -> None:
    """Raises BadFile if a card is still to be told."""
    if shows_unknown(session.position):
        raise _unanswered(session.record(), session.move_count - 1)


def _unanswered(record: Record, number: int) -> BadFile:
    """For the move, counted from 0, that shows an unknown card."""
    if number < 0:
        return BadFile("a card that lies face up is given as ??. Type that card in")
    move = record.moves[number]
    cause = "it shows a card that is given as ??. Type that card in"
    if move in record.rules.FINAL:
        cause = "nobody knows what it deals. Type the new layout, or give the deal's number"
    return record.fault(number, move, ValueError(cause))


def _shuffles(record: Record) -> list[int]:
    return [at for at, move in enumerate(record.moves) if move in record.rules.FINAL]


def _latest(record: Record) -> list[Card]:
    """What has been told of the cards that are in play now, by their slots."""
    if not (shuffles := _shuffles(record)):
        return in_dealing_order(record.start.position) if record.start else list(record.cards)
    if hand := next(iter(record.hands[len(shuffles) - 1 :]), ()):
        return list(hand)
    home = record.opening().played(record.moves[: shuffles[-1]]).home
    return [UNSEEN] * (record.rules.goal - home)


def _with_latest(record: Record, cards: list[Card]) -> Record:
    if count := len(_shuffles(record)):
        earlier = (*record.hands, *[()] * count)[: count - 1]
        return record._replace(hands=(*earlier, tuple(cards)))
    if not record.start:
        return record._replace(cards=cards)
    position = laid_out(record.start.position, cards)
    return record._replace(start=record.start._replace(position=position))


def told(session: Session, card: Card) -> Record:
    """With this card for the first that is asked for. Raises IllegalMove."""
    position, record = session.position, session.record()
    if card in (NO_CARD, *position.rules.gaps) and not _is_unknown(position, card):
        card = next((other for other in position.rules.gaps if _is_unknown(position, other)), "")
        if not card:
            raise IllegalMove("There can be no gap there")
    if not _is_unknown(position, card):
        raise IllegalMove(_where_it_is(position, card))
    cards = _latest(record)
    cards[asked(session)[0][1].slot] = card
    if record.start and not record.steps:  # A position is written with all that is face up.
        for _, other in _in_view(_with_latest(record, cards).opening()):
            if type(other) is Told:
                cards[other.slot] = str(other)
    return _with_latest(record, cards)


def is_deduced(session: Session, card: Card, told: Sequence[Card]) -> bool:
    """Whether a card is in view and was not asked for, since no other was left."""
    seen = [other for _, other in _in_view(session.position)]
    is_gap = card in (NO_CARD, *session.rules.gaps) and len(told) <= len(session.position.piles)
    return not has_unknown(session.position) and (is_gap or seen.count(card) >= told.count(card))


def _where_it_is(position: Position, card: Card) -> str:
    if card not in position.rules.pack:
        advice = ". Choose its suits in Options" if "suits" in position.rules.options else ""
        return f"This game's pack has no {shown(card)}{advice}"
    name = Wording.of(position).pile_name
    places = [f"in {name(pile)}" for pile, cards in position.piles.items() if card in cards]
    if any(card in pile for pile in position.foundations):
        places.append(f"on {name(FOUNDATION)}")
    return f"The {shown(card)} is {listed(places)} already"


def taken_back(record: Record, before: Sight, after: Sight) -> Record:
    """Without what was told for the step between two sights, which has been undone."""
    cards = _latest(record)
    piles = before.position.piles
    hidden = {id(card) for pile, count in before.unseen.items() for card in piles[pile][:count]}
    for _, card in _in_view(after.position):
        if id(card) in hidden and isinstance(card, Told):
            cards[card.slot] = UNSEEN
    return _with_latest(record, cards)


def check_told(session: Session, card: Card) -> None:
    if card not in _latest(session.record()):
        raise IllegalMove(f"The {shown(card)} is not among the cards that can be corrected")


def corrections(session: Session, wrong: Card, right: Card) -> dict[str, Record]:
    """Each way to put one card for another that was told, by the piles that it changes.

    If no such card is still unknown, the two change places. Raises IllegalMove.
    """
    record, cards = session.record(), _latest(session.record())
    check_told(session, wrong)
    if wrong == right:
        raise IllegalMove("That is the same card")
    if right not in record.rules.pack:
        raise IllegalMove(_where_it_is(session.position, right))
    found: dict[str, Record] = {}
    others = [[slot] for slot, card in enumerate(cards) if card == right]
    slots = [slot for slot, card in enumerate(cards) if card == wrong]
    is_unknown = _is_unknown(session.position, right)
    for slot, other in product(slots, others if others and not is_unknown else [[]]):
        changed = [wrong if at in other else card for at, card in enumerate(cards)]
        changed[slot] = right
        if after := _if_it_stands(_with_latest(record, changed)):
            found.setdefault(_changes(session.position, after.position), after.record())
    if not found:
        raise IllegalMove("Your moves would not stand with that card. Undo them first")
    return found


def _is_unknown(position: Position, card: Card) -> bool:
    piles = (*position.piles.values(), *position.foundations)
    return any(other == card and isinstance(other, StandIn) for pile in piles for other in pile)


def _if_it_stands(record: Record) -> Session | None:
    try:
        session = checked(record)
    except (BadFile, IllegalMove):
        return None
    start = record.start.position if record.start else session.sights[0].position
    is_complete = not shows_unknown(session.sights[0].position)
    return None if is_complete and any(map(Formats.of(start).fault, start.piles)) else session


def _changes(before: Position, after: Position) -> str:
    """The piles whose known cards differ, as in "C and the waste"."""
    piles = [name for name, own in before.piles.items() if masked(own) != masked(after.piles[name])]
    return listed([Wording.of(before).pile_name(pile) for pile in piles or [FOUNDATION]])
