"""The pieces of the status area, for a layout to arrange."""

from typing import Any

from solon.old.ui.grid import DIM, KEY, Span, label
from solon.old.ui.table import Table

_TALLY = {"win": "Wins", "loss": "Losses", "quit": "Quits"}


def title(table: Table[Any]) -> list[Span]:
    return [
        Span(table.position.TITLE.upper(), KEY),
        Span(f"  Deal {table.position.deal}"),
        Span("  assisted" * table.session.assisted, DIM),
    ]


def keys(table: Table[Any], per_row: int, rows: int) -> list[list[Span]]:
    cells = [label(key, word, 11) for key, word in (table.only_keys or table.keys()).items()]
    return [[s for cell in cells[row * per_row :][:per_row] for s in cell] for row in range(rows)]


def tally(table: Table[Any]) -> Span:
    counts = table.app.tally[table.position.game]
    return Span("".join(f"{_TALLY[way]}: {counts[way]}  " for way in table.position.OUTCOMES))


def lifetime(table: Table[Any]) -> Span:
    return Span(f"Lifetime wins: {table.lifetime.wins}" * bool(table.lifetime.played), DIM)


def facts(table: Table[Any]) -> list[list[Span]]:
    return [[Span(f"{name}: {value}")] for name, value in table.position.facts().items()]


def note(table: Table[Any]) -> list[Span]:
    """A line for what the solver has to add, or for a dead end."""
    if table.note or not table.dead_end:
        return [Span(table.note, DIM)]
    final = table.position.final_moves()
    words = f"only a {final[0]} can help" if final else "no move leads anywhere"
    return [Span(f"Dead end: {words}.", KEY)]
