"""What makes a position one that cannot be, whichever its cards are."""

from collections.abc import Iterator, Mapping

from solon.engine.cards import UNSEEN
from solon.engine.formats import Formats
from solon.engine.rules import Position
from solon.engine.text import counted
from solon.engine.view import View
from solon.engine.wording import Wording


def of_the_piles(position: Position, hidden: Mapping[str, int]) -> Iterator[tuple[str, str]]:
    """Piles, each with what is wrong. `hidden` counts their cards in brackets, or given as ??."""
    limits = Formats.of(position).most_cards()
    for pile, cards in position.piles.items():
        name, shown = Wording.of(position).pile_name(pile), View.of(position).on_show(pile)
        if cards and hidden[pile] == len(cards) and (shown or pile in position.down):
            yield pile, f"{name} has a face-down card on top"
        elif shown and hidden[pile] > shown.start:
            which = f"the top {len(shown)} cards" if shown.start else "all the cards"
            yield pile, f"{which} of {name} are face up, so none can be ?? or in brackets"
        elif len(cards) > limits.get(pile, len(cards)):
            many = counted(len(cards), "card")
            many = f"too many {UNSEEN}: {many}" if UNSEEN in cards else many
            yield pile, f"{name} has {many}, where there can be no more than {limits[pile]}"
        elif cause := Formats.of(position).fault(pile):
            yield pile, f"{name} {cause}"
