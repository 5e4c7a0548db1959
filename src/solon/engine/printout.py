"""A position as lines of text, which `boards/position.py` reads back."""

from collections.abc import Mapping

from solon.engine.aspects import Formats, View, Wording
from solon.engine.cards import NO_CARD, masked
from solon.engine.rules import Position


def state(position: Position) -> dict[str, str]:
    """All but the piles."""
    lines = Wording.of(position).facts()
    lines["Cards home"] = str(position.home)
    if position.foundations:
        lines["Foundations"] = " ".join(p[-1] if p else NO_CARD for p in position.foundations)
    return lines | Formats.of(position).stated()


def piles(position: Position, unseen: Mapping[str, int] | None = None) -> dict[str, str]:
    """In brackets are the cards that lie face down, or else those that are `unseen`."""
    lines = {}
    for name, cards in position.piles.items():
        pile = masked(cards)
        down = View.of(position).face_down(name) if unseen is None else unseen.get(name, 0)
        lines[name] = " ".join([f"[{' '.join(pile[:down])}]", *pile[down:]] if down else pile)
    return lines
