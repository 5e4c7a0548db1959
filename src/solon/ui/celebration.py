"""The win: Kings bounce across the table, and the message flashes until a key is pressed."""

from __future__ import annotations

from typing import Any

from solon.ui import cardart
from solon.ui.cardart import SIZES
from solon.ui.events import TICK, Show
from solon.ui.grid import ACTIVE, KEY, Box, Grid, Span
from solon.ui.table import Table

FRAME, FRAMES = 0.04, 60
FLASH = 0.5


async def celebrate(table: Table[Any]) -> str:
    """Returns the key that ended it."""
    frame, elapsed = 0, 0.0

    def paint(grid: Grid) -> None:
        lit = int(elapsed / FLASH) % 2 == 0
        table.prompt = [Span(" !!!YOU WON!!! ", ACTIVE if lit else KEY)]
        table.paint(grid)
        _paint_stage(grid, table.stage, frame)

    table.messages.clear()
    while True:
        delay = FRAME if frame < FRAMES else FLASH
        event = await Show(paint, delay)
        if event.is_press:
            return event.key
        if event.key == TICK:
            frame, elapsed = frame + 1, elapsed + delay


def _paint_stage(grid: Grid, stage: Box, frame: int) -> None:
    for row in range(stage.height):
        grid.put(stage.x, stage.y + row, " " * stage.width)
    fitting = (
        s for s in SIZES if 7 * (s.width + 1) <= stage.width and 2 * s.height <= stage.height
    )
    size = next(fitting, SIZES[-1])
    across, down = stage.width - size.width, stage.height - size.height
    for i, suit in enumerate("SHCD"):
        # Each King leaves a trail of the lower ranks, in ever smaller bounces.
        for step in range(0, min(frame - 8 * i, 36), 1 + (across < 60)):
            way = step / 35
            hop = (way * (2.5 + i / 2) + 0.5) % 1
            height = 4 * hop * (1 - hop) * (1 - 0.2 * i) * (1 - way / 2)
            x = round(across * (1 - way if i % 2 else way))
            card = "KQJT98765432A"[step // 3] + suit
            cardart.face(
                grid, stage.x + x, stage.y + round(down * (1 - height)), card, size, "face"
            )
    if frame >= FRAMES // 2:
        y = stage.y + (down - 2) // 3
        cardart.banner(grid, stage.x + stage.width // 2, y, "YOU WON", size, "chosen")
