"""Written by `benchmarks/solver.py catalogue --store`: the deals won, undecided and tried."""

DEALS: dict[str, tuple[int, int, int]] = {}
