"""The two front ends, the full screen and plain lines, and what they share."""
