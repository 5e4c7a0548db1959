"""Bytes from a terminal."""

import pytest

from solon.ui.kit.events import NOT_ESC, Mouse
from solon.ui.terminal.escapes import Decoder

CASES = {
    b"\x1bOP\x1b[11~\x1b[[A": ["f1"] * 3,
    b"\x1b[21~\x1bOx": ["f10"] * 2,
    b"\x1b[H\x1bOH\x1b[1~\x1b[7~": ["home"] * 4,
    b"\x1b[F\x1bOF\x1b[4~\x1b[8~": ["end"] * 4,
    b"\ra\n\x1bOM": ["enter", "a", "enter", "enter"],
    b"\x08\x7f": ["backspace"] * 2,
    b"\x1b\x1b[Ay\x1by\x1b\r\x1b\xd0\xbd": ["y"],
    b"\x1b\t\x1b\x03": ["shift-tab", "esc", "ctrl-c"],
    b"\xd1\x8b\xe2\x99\xa0": ["ы", "♠"],
    b"\x1b[<32;5;6M": [Mouse("drag", 4, 5)],
    b"\x1b[<0;300;2M\x1b[<0;300;2m": [Mouse("click", 299, 1), Mouse("release", 299, 1)],
    b"\x1b[<18;1;1M\x1b[<2;1;1m\x1b[<35;1;1M": [Mouse("right-click", 0, 0)],
    b"\x1b[<64;1;1M\x1b[Ma!!": [Mouse("wheel-up", 0, 0), Mouse("wheel-down", 0, 0)],
    b"\x1b[M \xf0!\x1b[M#!!": [Mouse("click", 207, 0), Mouse("release", 0, 0)],
    b"\x1b[1;5Q\x1b[?62;4c\x1b[I\x1bOz\0a": ["a"],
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


@pytest.mark.parametrize(
    ("tail", "key"), [(b"[D", "left"), (b"OP", "f1"), (b"[<0;3;4M", Mouse("click", 2, 3))]
)
@pytest.mark.parametrize("pieces", [1, 9])
def test_a_late_tail_is_its_key_and_takes_the_esc_back(tail, key, pieces):
    decoder = Decoder({})
    quick = decoder.feed(b"\x1b") or decoder.patience()
    assert decoder.feed(b"") == ["esc"]
    parts = [tail] if pieces == 1 else [bytes([byte]) for byte in tail]
    assert [found for part in parts for found in decoder.feed(part)] == [NOT_ESC, key]
    assert decoder.feed(b"\x1b") == [] and decoder.patience() > quick


def test_letters_soon_after_an_esc_are_letters():
    for typed, keys in (([b"y"], ["y"]), ([b"O", b""], ["O"]), ([b"O", b"\r"], ["O", "enter"])):
        decoder = Decoder({})
        assert decoder.feed(b"\x1b") + decoder.feed(b"") == ["esc"]
        assert [found for data in typed for found in decoder.feed(data)] == keys
        assert decoder.patience() is None


@pytest.mark.parametrize("size", [1, 5, 100])
def test_a_paste_is_one_input(size):
    decoder, data = Decoder({}), b"a\x1b[200~git \x1b[Astatus\r\x1b[201~b"
    first, paste, last = (
        f for i in range(0, len(data), size) for f in decoder.feed(data[i : i + size])
    )
    assert (first, paste.text, last) == ("a", "git \x1b[Astatus\r", "b")
