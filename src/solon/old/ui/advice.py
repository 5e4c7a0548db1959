"""The solver at the table: hints, verdicts and winnable deals. Imported on first use."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from solon.old.games import Position
from solon.old.solver import LOST, UNKNOWN, WON, Verdict, fallback
from solon.old.thinking import Thinker, no_collections
from solon.old.ui.grid import DIM, Grid, Span, labels
from solon.old.ui.screen import App, Screen
from solon.old.ui.table import Hints, Table

SECONDS = 5.0
SECONDS_A_DEAL = 0.06
"""A deal that takes longer than this to win is dropped for the next."""
SLICE = 0.02
"""How long a search runs between looks at the keyboard."""

_SEES = "The solver sees face-down cards too, so this game counts as assisted."
_NOTES = {
    WON: "This leads to a win. The solver sees face-down cards: the game is assisted.",
    LOST: "No win is left, even seeing face-down cards. Only the most promising move:",
    UNKNOWN: "No win in sight, even seeing face-down cards. Only the most promising move:",
}


class _Cancelled(Exception):
    pass


async def _search(
    screen: Screen, what: str, position: Position, seconds: float, tidy: bool = False
) -> Verdict:
    """Search with progress on the message line. Raises _Cancelled at any key."""
    screen.chores.pop("search", None)
    thinker = Thinker(position, seconds, tidy)
    screen.chores["search"] = thinker.job.free()
    with no_collections():
        while not thinker.think(SLICE):
            done = int(20 * min(thinker.elapsed / seconds, 1))
            bar = [Span(f"{what} "), Span("█" * done), Span("░" * (20 - done), DIM)]
            if (await screen.wait([*bar, Span("  Any key stops.", DIM)], 0)).is_press:
                raise _Cancelled
        return thinker.verdict()


def _learn(hints: Hints, position: Position, found: Verdict) -> None:
    """Keep the line, so that following it is instant."""
    for move in found.moves or found.promising:
        if found.verdict == WON or hints.get(position, ("",))[0] != WON:
            hints[position] = (found.verdict, move)
        position = position.play(move)


def _mark_assisted(table: Table[Any]) -> None:
    if not table.session.assisted:
        table.session.assisted = True
        table.changed()


async def hint(table: Table[Any]) -> None:
    position = table.position
    if position not in table.hints:
        try:
            found = await _search(table, "Thinking", position, SECONDS)
        except _Cancelled:
            return
        if not (found.moves or found.promising):
            found = found._replace(promising=fallback(position))
        _learn(table.hints, position, found)
    _mark_assisted(table)
    if position not in table.hints:
        table.say("No move leads anywhere. You can undo, or end the game with Esc")
        return
    known, move = table.hints[position]
    table.note = _NOTES[known]
    prompt = [Span(f"Hint: {table.describe(move)}.  "), *labels({"enter": "Play", "esc": "Cancel"})]
    table.point_out(move)
    try:
        while (key := (await table.read(prompt)).key) not in ("enter", "esc"):
            pass
    finally:
        table.note, table.marks = "", {}
    if key == "enter":
        await table.offer(move, hinted=True)


async def _judge(table: Table[Any], what: str, position: Position, seconds: float) -> str:
    if (known := table.hints.get(position, (UNKNOWN,))[0]) != UNKNOWN:
        return known
    found = await _search(table, what, position, seconds)
    _learn(table.hints, position, found)
    return found.verdict


async def verdict(table: Table[Any]) -> None:
    position = table.position
    try:
        known = await _judge(table, "Thinking", position, SECONDS)
        _mark_assisted(table)
        table.note = _SEES
        if known == LOST:
            await _offer_way_back(table)
        elif known == UNKNOWN:
            await table.tell("Not known: no win was found in time, but there may be one")
        elif position.final_moves():
            await table.tell("Yes, this game can be won, if you end this hand as the hints (W) do")
        else:
            await table.tell("Yes, this game can still be won")
    except _Cancelled:
        pass
    finally:
        table.note = ""


async def _offer_way_back(table: Table[Any]) -> None:
    """A game that is lost stays lost, so the last winnable position can be found by halving."""
    session, deadline = table.session, time.monotonic() + SECONDS
    lost, won, sure = 0, session.undoable() + 1, True  # In steps back from now.
    while won - lost > 1:
        back = (lost + won) // 2
        seconds = max(deadline - time.monotonic(), 0.01) / (won - lost).bit_length()
        known = await _judge(
            table, "It cannot be won. Looking back", session.positions[-1 - back], seconds
        )
        lost, won = (lost, back) if known == WON else (back, won)
        sure = sure if known == WON else known == LOST
    if won > session.undoable():
        since = "the deal" if session.undoable() == len(session.steps) else "the last shuffle"
        words = f"nor could it at any time since {since}" if sure else "and no way back was found"
        await table.tell(f"No, this game cannot be won{f', {words}' if lost else ''}")
        return
    ago = f"{won} move{'s' * (won > 1)} ago"
    if await table.ask(f"It cannot be won, but could {ago}. Go back?"):
        for _ in range(won):
            session.undo()
        table.changed()


class _Waiting(Screen):
    def paint(self, grid: Grid) -> None:
        grid.centre(grid.height // 2, self.message_line())


async def winnable_deal(app: App, deal: Callable[[], Position]) -> tuple[Position, Hints] | None:
    """A deal that the solver has won, and how. None if the player tires of waiting."""
    screen, hints, seconds = _Waiting(app), Hints(), SECONDS_A_DEAL
    try:
        while True:
            opening = deal()
            found = await _search(
                screen, "Looking for a winnable deal", opening, seconds, tidy=True
            )
            if found.verdict == WON:
                _learn(hints, opening, found)
                app.folder.notices += screen.messages
                return opening, hints
            seconds *= 1.05  # A slow machine must get there too.
    except _Cancelled:
        return None
