"""The two front ends: the full screen, and plain lines."""
