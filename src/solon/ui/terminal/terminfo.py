"""What a terminal's name says of it, and a terminfo entry that this ncurses can draw it with."""

import os
import sys
from typing import Any

_XTERMS = ("xterm-256color", "screen-256color", "xterm")
_FAMILIES = (
    *("xterm", "rxvt", "st-", "vte", "gnome", "konsole", "putty", "mintty", "iterm", "nsterm"),
    *("alacritty", "contour", "foot", "ghostty", "kitty", "mlterm", "rio", "wezterm"),
    "ms-terminal",
)
"""Terminals whose own entry is often missing, as over ssh, and that can pass for an xterm."""
_KEYS = {"kf1": "f1", "kf10": "f10", "khome": "home", "kend": "end", "kcbt": "shift-tab"}
_KEYS |= {"kf2": "f2", "kpp": "page-up", "knp": "page-down"}


def is_basic(term: str) -> bool:
    """The Linux console or a DEC terminal, which have no mouse and cannot pass for an xterm."""
    return term.startswith("linux") or (term.startswith("vt") and term[2:3].isdigit())


def likely_colors(term: str) -> int:
    """For want of terminfo. Raises OSError if there is no name to go by."""
    if term in ("", "unknown"):
        raise _unknown(term)
    if term.startswith("vt") and is_basic(term):
        return 0
    if term.endswith("16color"):
        return 16
    old = is_basic(term) or term in ("xterm", "xterm-color", "screen", "tmux", "rxvt")
    return 256 if _stand_ins(term) and not old else 8


def _unknown(term: str) -> OSError:
    return OSError(f"unknown terminal type TERM={term!r}; try TERM=xterm, or --plain")


def keys(curses: Any) -> dict[bytes, str]:
    """The terminal's own sequences, with their keys' names."""
    return {data: key for name, key in _KEYS.items() if (data := curses.tigetstr(name))}


def choose(curses: Any, colors: int) -> bool:
    """Set TERM for curses, with that many colours if it can. Raises OSError if none will do.

    False if they could be had only by sending an xterm's sequences to a terminal that is none.
    """
    term = os.environ.get("TERM", "")
    for name in (term or "unknown", *_stand_ins(term)):
        try:
            curses.setupterm(name)
        except curses.error:
            continue
        os.environ["TERM"] = name
        break
    else:
        raise _unknown(term)
    if not curses.tigetstr("cup"):
        raise OSError(f"the terminal TERM={term!r} cannot move its cursor; try --plain")
    has = max(curses.tigetnum("colors"), 0)
    if is_basic(term):
        return bool(colors <= has)
    # Before 6.1, which is what Apple ships, ncurses repeats only the low byte of a character.
    old = tuple(getattr(curses, "ncurses_version", (0, 0)))[:2] < (6, 1)
    # A direct-colour entry would read our colour numbers as RGB.
    if colors > has or has > 65536 or (old and curses.tigetstr("rep")):
        richer = (term.split("-")[0] + "-256color", *_XTERMS)
        os.environ["TERM"] = next((other for other in richer if _will_do(other, old)), name)
    return True


def _stand_ins(term: str) -> tuple[str, ...]:
    if term.startswith(("tmux", "screen")):
        return "screen-256color", "screen"
    if term.lower().startswith(_FAMILIES) or term.endswith(("color", "direct")):
        return _XTERMS
    return ()


def _will_do(term: str, without_rep: bool) -> bool:
    # Python can look up only one terminal type in each process.
    import subprocess

    test = f"import _curses; _curses.setupterm({term!r})"
    if without_rep:
        test += "; assert not _curses.tigetstr('rep')"
    probe = subprocess.run([sys.executable, "-IS", "-c", test], capture_output=True, check=False)
    return probe.returncode == 0
