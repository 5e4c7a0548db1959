"""The shape of the source, and the documents against the program."""

import ast
import doctest
import re
from functools import cache
from graphlib import TopologicalSorter

import pytest
from packaging.requirements import Requirement

from positions import NAMES, ROOT

SOURCE = ROOT / "src" / "solon"
LAYERS = ["engine", "games", "boards", "solver", "coach", "thinking", "storage", "play", "ui"]
LAYERS += ["api", "cli", "__init__", "__main__"]
PURE = {"__future__", "abc", "codecs", "collections", "functools", "hashlib", "heapq", "itertools"}
PURE |= {"_sha3", "copy", "difflib", "sys", "tomllib", "tomli", "json", "charset_normalizer"}
PURE |= {
    "math",
    "re",
    "contextlib",
    "statistics",
    "types",
    "typing",
    "textwrap",
    "unicodedata",
    "solon",
}


def parsed():
    for path in SOURCE.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        imports = [a.name for n in nodes if isinstance(n, ast.Import) for a in n.names]
        imports += [
            f"{n.module}.{a.name}" for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names
        ]
        yield path, path.relative_to(SOURCE).parts[0].removesuffix(".py"), nodes, imports


modules = cache(lambda: list(parsed()))


def test_imports_run_one_way():
    for path, layer, _, imports in modules():
        own = {name.split(".")[1] for name in imports if name.startswith("solon.")}
        assert own <= {*LAYERS[: LAYERS.index(layer) + 1], "__version__"}, path
        assert ("curses" in imports) == (path.name == "display.py"), path


def test_no_imports_make_a_circle():
    """Not even those inside a function, or for types alone."""
    found = {
        ".".join(("solon", *path.relative_to(SOURCE).with_suffix("").parts)).removesuffix(
            ".__init__"
        ): imports
        for path, _, _, imports in modules()
    }
    needs = {
        module: {name if name in found else name.rpartition(".")[0] for name in imports} - {"solon"}
        for module, imports in found.items()
    }
    assert set(TopologicalSorter(needs).static_order()) >= needs.keys()


def test_rules_solver_and_coach_reach_no_terminal_file_clock_or_global_random_state():
    for path, layer, nodes, imports in modules():
        if LAYERS.index(layer) <= LAYERS.index("coach"):
            names = {name.split(".")[0] for name in imports if name != "random.Random"}
            # The catalogue reads game files, but only those that are part of the package.
            assert names <= PURE | ({"pkgutil"} if path.name == "catalogue.py" else set()), path
            assert not {n.id for n in nodes if isinstance(n, ast.Name)} & {"open", "print", "input"}


def test_shared_code_names_no_game():
    for path, layer, _, _ in modules():
        if layer in ("engine", "storage", "play", "cli", "ui") and path.parent.name != "layouts":
            assert not re.search(f"(?i){'|'.join(NAMES)}", path.read_text("utf-8")), path


def test_the_python_example():
    result = doctest.testfile(
        str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    ("differences", "wanted"),
    [
        ({}, True),
        ({"python_version": "3.10", "platform_machine": "x86"}, True),
        ({"python_version": "3.15"}, False),
        ({"platform_machine": "ARM64"}, False),
        ({"implementation_name": "pypy"}, False),
        ({"sys_platform": "linux"}, False),
    ],
)
def test_windows_curses_is_asked_for_only_where_it_has_a_build(differences, wanted):
    line = re.search('"(windows-curses.*)"', (ROOT / "pyproject.toml").read_text())[1]
    windows = {"sys_platform": "win32", "platform_machine": "AMD64", "python_version": "3.14"}
    windows["implementation_name"] = "cpython"
    assert Requirement(line).marker.evaluate(windows | differences) == wanted
