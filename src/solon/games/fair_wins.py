"""Written by `benchmarks/coach.py catalogue --store`: the share of deals that the coach won."""

RATES: dict[str, float] = {}
