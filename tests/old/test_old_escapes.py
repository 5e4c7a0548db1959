"""Bytes from a terminal."""

import pytest

from solon.old.ui.escapes import Decoder
from solon.old.ui.events import Mouse

CASES = {
    b"\x1bOP\x1b[11~\x1b[[A": ["f1"] * 3,
    b"\x1b[21~\x1bOx": ["f10"] * 2,
    b"\x1b[H\x1bOH\x1b[1~\x1b[7~": ["home"] * 4,
    b"\x1b[F\x1bOF\x1b[4~\x1b[8~": ["end"] * 4,
    b"\ra\n\x1bOM": ["enter", "a", "enter", "enter"],
    b"\x08\x7f": ["backspace"] * 2,
    b"\x1b\x1b[Ay\x1by": ["esc", "up", "y", "esc", "y"],
    b"\x1b[<0;300;2M\x1b[<0;300;2m": [Mouse("click", 299, 1), Mouse("release", 299, 1)],
    b"\x1b[<18;1;1M\x1b[<2;1;1m\x1b[<35;1;1M": [Mouse("right-click", 0, 0)],
    b"\x1b[<64;1;1M\x1b[Ma!!": [Mouse("wheel-up", 0, 0), Mouse("wheel-down", 0, 0)],
    b"\x1b[M \xf0!\x1b[M#!!": [Mouse("click", 207, 0), Mouse("release", 0, 0)],
    b"\x1b[1;5Q\x1b[?62;4c\x1b[200~\x1b[I\x1bOz\0a": ["a"],
}


@pytest.mark.parametrize(("data", "inputs"), CASES.items(), ids=range(len(CASES)))
def test_sequences_whole_and_a_byte_at_a_time(data, inputs):
    decoder = Decoder({b"\x1bOx": "f10"})
    assert decoder.feed(data) == inputs
    assert [found for byte in data for found in decoder.feed(bytes([byte]))] == inputs


def test_esc_alone_is_known_by_the_silence_after_it():
    decoder = Decoder({})
    assert (decoder.feed(b"\x1b"), decoder.feed(b"")) == ([], ["esc"])
    assert (decoder.feed(b"\x1b[1;"), decoder.feed(b""), decoder.feed(b"a")) == ([], [], ["a"])


def test_a_reply_from_the_terminal_is_not_typing():
    assert Decoder({}).feed(b"\x1b]11;rgb:0/0/0\x07\x1bP>|xterm\x1b\\a\r\n") == ["a", "enter"]
