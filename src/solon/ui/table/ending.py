"""A game's end: the win, the summary, the review, and "Start another game?"."""

from __future__ import annotations

from functools import partial

from solon.engine.record import Record
from solon.ui.kit import cardart
from solon.ui.kit.events import TICK
from solon.ui.kit.grid import ACTIVE, BAR, BAR_KEY, DIM, KEY, TEXT, Box, Grid, Span, length
from solon.ui.table.cue import Cue
from solon.ui.table.play import ENDED, NEW, RESTART
from solon.ui.table.screen import TableScreen

FRAME, FRAMES = 0.04, 64
FLASH = 0.5

_KEYS = {"V": "Review", "ctrl-r": "Restart", "ctrl-n": "New"}
_AFTER = {"Y": "Another", "N": "Leave", **_KEYS}
_NEXT = {"Y": NEW, "ctrl-n": NEW, "ctrl-r": RESTART, "N": ENDED}


async def conclude(table: TableScreen, summary: list[tuple[str, str]]) -> Record | str:
    """Returns NEW, RESTART, ENDED, or a game to play on from the review."""
    won, reviewed = table.position.won, False
    key = await _celebrate(table, summary) if won else ""
    if key not in _KEYS:
        key = ""

    cue = Cue(keys=_AFTER, panel=partial(_paint_lines, summary), panel_rows=2)
    if won:
        cue = Cue(keys=_AFTER, over=lambda grid, stage: _paint_win(grid, stage, FRAMES, summary))
    while key not in _NEXT:
        if key == "V" and not table.sitting.session.steps:
            table.say("There is no move to review")
        elif key == "V":
            from solon.ui.screens.review import ReviewScreen

            reviewed = True
            if record := await ReviewScreen(table.app, table.sitting.session.record()).run():
                return record
        with table.showing(cue):
            key = await table.answer("Start another game?", _KEYS)
    if reviewed and _NEXT[key] == RESTART:  # The result is counted, but the deal is now known.
        table.sitting.assist()
    return _NEXT[key]


async def _celebrate(table: TableScreen, summary: list[tuple[str, str]]) -> str:
    """Cards bounce across the table, and the message flashes. Returns the key that ends it."""
    frame, elapsed = 0, 0.0
    cue = Cue(keys=_KEYS, over=lambda grid, stage: _paint_win(grid, stage, frame, summary))
    with table.showing(cue):
        while True:
            lit, delay = int(elapsed / FLASH) % 2 == 0, FRAME if frame < FRAMES else FLASH
            event = await table.wait([Span(" !!!YOU WON!!! ", ACTIVE if lit else KEY)], delay)
            if event.is_press:
                return event.key
            if event.key == TICK:
                frame, elapsed = frame + 1, elapsed + delay


def _paint_lines(summary: list[tuple[str, str]], grid: Grid, room: Box) -> None:
    """The summary of a game that has left cards on the table, where it hides none."""
    rows: list[list[Span]] = [[]]
    for name, value in summary:
        spans = [Span(f"{name}: ", DIM), Span(value, KEY if value.endswith("best") else TEXT)]
        if rows[-1] and length(rows[-1] + spans) > room.width:
            rows.append([])
        rows[-1] += [*spans, Span("   ")]
    for y, row in enumerate(rows[: room.height], room.y):
        grid.write(room.x, y, row[:-1])


def _paint_summary(grid: Grid, stage: Box, summary: list[tuple[str, str]], down: int) -> None:
    width = max(len(value) for _, value in summary) + 18
    box = Box((grid.width - width) // 2, stage.y + down, width, len(summary) + 2)
    grid.frame(box, BAR)
    for y, (name, value) in enumerate(summary, box.y + 1):
        style = BAR_KEY if value.endswith("best") else BAR
        grid.write(box.x + 2, y, [Span(f"{name + ':':12}", BAR), Span(value, style)])


def _paint_win(grid: Grid, stage: Box, frame: int, summary: list[tuple[str, str]]) -> None:
    for row in range(stage.height):
        grid.put(stage.x, stage.y + row, " " * stage.width)
    room = stage.height - len(summary) - 2
    size = cardart.largest(
        lambda s: 7 * (s.width + 1) <= stage.width and 3 * s.height <= stage.height
    )
    big = cardart.largest(lambda s: 7 * (s.width + 1) <= stage.width and s.height <= room)
    across, down = stage.width - size.width, stage.height - size.height
    for i, suit in enumerate("SHCD"):
        # Each King bounces across, lower each time, with the rest of its suit as a tail.
        head = frame - 5 * i
        for step in range(max(head - 12, 0), min(head, 36)):
            way = step / 35
            hop = (way * (2.5 + i / 2) + 0.5) % 1
            height = 4 * hop * (1 - hop) * (1 - 0.2 * i) * (1 - way / 2)
            x, y = round(across * (1 - way if i % 2 else way)), round(down * (1 - height))
            card = "KQJT98765432A"[(head - step - 1) % 13] + suit
            cardart.face(grid, stage.x + x, stage.y + y, card, size)
    if frame >= FRAMES // 2:
        gap = max(room - big.height, 0) // 3
        cardart.banner(grid, grid.width // 2, stage.y + gap, "YOU WON", big, "chosen")
        _paint_summary(grid, stage, summary, min(gap + big.height + min(gap, 1), room))
