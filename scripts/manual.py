"""Writes the manual page and the completions in share/ from the argument parser.

With --check, it only says whether they are up to date. Needs the `dev` extra.
"""

import sys
from pathlib import Path

import shtab

from solon import __version__
from solon.cli.arguments import COMMANDS, parsers
from solon.games.catalogue import every_game

SHARE = Path(__file__).parent.parent / "share"
COMPLETIONS = {
    "bash": "bash-completion/completions/solon",
    "zsh": "zsh/site-functions/_solon",
    "fish": "fish/vendor_completions.d/solon.fish",
}
DESCRIPTION = (
    "With no game, solon opens its menu. With one, it resumes that game or deals a new one, and "
    "F1 gives the rules and keys. GAME may also be the path of a game file, which ends in .toml. "
    "FILE is a game's record, or - for standard input."
)
SECTIONS = {
    "ENVIRONMENT": {
        "SOLON_HOME": "The folder for saves, statistics and settings. solon stats names it.",
        "NO_COLOR": "Turns colour off, unless a number of colours is stored or given.",
        "TERM=dumb": "The same as --plain.",
    },
    "EXIT STATUS": {
        "0": "Done, whatever the verdict.",
        "1": "A bad file, an unusable terminal, or a worker that was killed.",
        "2": "Bad usage.",
        "130": "Ctrl-C stopped a command. In a game it keeps the game, and the status is 0.",
    },
}


def flags():
    """Each flag once, with the commands that take it unless all do."""
    by_name, takers = parsers(), {}
    for name, parser in by_name.items():
        for action in dict.fromkeys(parser.arguments.values()):
            if action.option_strings:
                flag = f"{', '.join(action.option_strings)} {action.metavar or ''}".strip()
                takers.setdefault((flag, action.help), []).append(name)
    for (flag, about), names in takers.items():
        places = ["play"] * any(name not in COMMANDS for name in names)
        places += [name for name in names if name in COMMANDS]
        where = f" For {', '.join(places)}." if len(names) < len(by_name) else ""
        yield flag, f"{about[0].upper()}{about[1:]}.{where}"


def page():
    lists = {
        "GAMES": {game.name: game.about for game in every_game()},
        "COMMANDS": {
            f"{name} {word}".strip(): about for name, (about, word, _) in COMMANDS.items()
        },
        "OPTIONS": dict(flags()),
        **SECTIONS,
    }
    lines = [f'.TH SOLON 1 "" "Solon {__version__}" "Solon Manual"']
    lines += [".SH NAME", "solon - solitaire for the terminal, with a coach"]
    lines += [".SH SYNOPSIS", ".B solon", "[GAME [FILE]] [OPTIONS]", ".br"]
    lines += [".B solon", "COMMAND [GAME|FILE] [OPTIONS]", ".SH DESCRIPTION", DESCRIPTION]
    for heading, entries in lists.items():
        lines.append(f".SH {heading}")
        lines += [f".TP\n.B {name}\n{about}" for name, about in entries.items()]
    return "\n".join(lines).replace("-", "\\-") + "\n"


def names_or_files(function, names):
    """What shtab lacks: some words, and the names of files too."""
    words = " ".join(names)
    return {
        "bash": function,
        "zsh": function,
        "fish": f"{words} {shtab.CHOICE_FUNCTIONS['file']['fish']}",
        "preamble": {
            "bash": f'{function}() {{ compgen -W "{words}" -f -- "$1"; }}',
            "zsh": f"{function}() {{ _alternative 'names:name:({words})' 'files:file:_files' }}",
        },
    }


def completion(shell):
    by_name, games = parsers(), [game.name for game in every_game()]
    kinds = {
        "FILE": shtab.FILE,
        "GAME|FILE": names_or_files("_solon_games_or_files", games),
        "GAME|COMMAND|FILE": names_or_files("_solon_topics_or_files", [*games, *COMMANDS]),
    }
    words = (parser.arguments.get(name) for parser in by_name.values() for name in ("word", "file"))
    for word in filter(None, words):
        if word.metavar == "GAME":
            word.choices = games
        else:
            word.complete = kinds[word.metavar]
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
