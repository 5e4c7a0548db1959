"""A position as lines of text, which `boards/position.py` reads back."""

from __future__ import annotations

from collections.abc import Mapping

from solon.engine.rules import Position

NO_CARD = "--"


def state(position: Position) -> dict[str, str]:
    """All but the piles."""
    rules, lines = position.rules, position.rules.facts(position)
    lines["Cards home"] = str(position.home)
    if position.foundations:
        lines["Foundations"] = " ".join(p[-1] if p else NO_CARD for p in position.foundations)
    return lines | rules.stated(position)


def piles(position: Position, unseen: Mapping[str, int] | None = None) -> dict[str, str]:
    """In brackets are the cards that lie face down, or else those that are `unseen`."""
    rules, lines = position.rules, {}
    for name, pile in position.piles.items():
        down = rules.face_down(position, name) if unseen is None else unseen.get(name, 0)
        lines[name] = " ".join([f"[{' '.join(pile[:down])}]", *pile[down:]] if down else pile)
    return lines
