"""The Python interface, beyond what the release's own tests hold."""

import gc

import pytest

import solon


def test_bad_arguments_are_value_errors():
    position = solon.deal("lucie", 1)
    for call in (
        lambda: solon.solve(position, float("nan")),
        lambda: solon.deal(1, "klondike"),
        lambda: solon.solve("lucie"),
        lambda: solon.hint(position, ["A-B"]),
    ):
        with pytest.raises(ValueError):
            call()


def test_a_position_cannot_lose_an_attribute():
    with pytest.raises(AttributeError):
        del solon.deal("lucie", 1).deal


def test_an_option_with_a_dash():
    assert solon.deal("klondike", 1, take_back="yes").options["take-back"] == "yes"


def test_solving_leaves_what_is_frozen_frozen():
    gc.freeze()
    try:
        solon.solve(solon.deal("lucie", 1))
        assert gc.get_freeze_count()
    finally:
        gc.unfreeze()
