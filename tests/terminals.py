"""What an xterm sends for a key or a click, and an emulator of its screen."""

import pyte

SEQUENCES = {
    **{"enter": "\r", "esc": "\x1b", "tab": "\t", "backspace": "\x7f", "shift-tab": "\x1b[Z"},
    **{"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H"},
    **{"end": "\x1b[F", "page-up": "\x1b[5~", "page-down": "\x1b[6~", "f1": "\x1bOP"},
    **{"f10": "\x1b[21~", "ctrl-c": "\x03", "ctrl-l": "\x0c", "ctrl-r": "\x12", "ctrl-z": "\x1a"},
    **{"ctrl-n": "\x0e", "ctrl-o": "\x0f"},
}
BUTTONS = {"click": "0M", "release": "0m", "right-click": "2M", "wheel-down": "65M", "drag": "32M"}


class Screen(pyte.Screen):
    """Adds the sequences that ncurses sends to an xterm and pyte lacks."""

    def draw(self, data):
        super().draw(data)
        self.last = data[-1:]

    def repeat(self, count=1):
        self.draw(self.last * count)

    def scroll(self, count, edge, step):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def scroll_up(self, count=1):
        self.scroll(count, 1, self.index)

    def scroll_down(self, count=1):
        self.scroll(count, 0, self.reverse_index)

    def erase_in_display(self, how=0, *args, **kwargs):
        # pyte gives the background colour only to cells that have been written before.
        for row in range(self.lines):
            for column in range(self.columns):
                self.buffer[row][column] = self.buffer[row][column]
        super().erase_in_display(how, *args, **kwargs)


class Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


def sent_for(given):
    if isinstance(given, str):
        return SEQUENCES.get(given, given)
    button = BUTTONS[given.action]
    return f"\x1b[<{button[:-1]};{given.x + 1};{given.y + 1}{button[-1]}"
