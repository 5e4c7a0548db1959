"""Where a card can lie."""

Spot = tuple[str, int]
"""Where a card lies: its pile's name, and its place from the bottom. An empty pile's is -1."""

FOUNDATION = "foundation"
"""In a spot, in place of a pile's name. The place is then the foundation's number."""
