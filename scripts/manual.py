"""Writes the manual page and the completions in share/ from the argument parser.

With --check, it only says whether they are up to date. Needs the `dev` extra.
"""

import re
import sys
from pathlib import Path

import shtab
from argparse_manpage.manpage import Manpage

from solon import __version__
from solon.cli.arguments import COMMANDS, parsers
from solon.games import GAMES

SHARE = Path(__file__).parent.parent / "share"
COMPLETIONS = {
    "bash": "bash-completion/completions/solon",
    "zsh": "zsh/site-functions/_solon",
    "fish": "fish/vendor_completions.d/solon.fish",
}
SECTIONS = {
    "environment": "SOLON_HOME names the folder for saves, statistics and settings. "
    "NO_COLOR turns colour off, unless a number of colours is stored or given. "
    "TERM=dumb is the same as --plain.",
    "exit status": "0 when done, whatever the verdict; 1 for a bad file or an unusable terminal; "
    "2 for bad usage.",
}


def page():
    parser = parsers()[""]
    parser.man_short_description = "solitaire for the terminal"
    manual = Manpage(parser, _data={"project_name": "Solon", "version": __version__})
    for heading, text in SECTIONS.items():
        manual.add_section(heading, ">", text)
    return re.sub(r'"\d{4}\\-\d\d\\-\d\d"', '""', str(manual), count=1)  # The day it was made.


def completion(shell):
    by_name, games = parsers(), [game.name for game in GAMES]
    for name, parser in by_name.items():
        for action in (action for action in parser._actions if action.dest == "word"):
            if "GAME" in action.metavar:
                action.choices = [*games, *COMMANDS] if name == "help" else games
            else:
                action.complete = shtab.FILE
    return shtab.complete(by_name[""], shell)


def main():
    texts = {"man/man1/solon.1": page(), **{path: completion(s) for s, path in COMPLETIONS.items()}}
    for name, text in texts.items():
        path = SHARE / name
        if "--check" not in sys.argv:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"share/{name} is out of date: run scripts/manual.py")


if __name__ == "__main__":
    main()
