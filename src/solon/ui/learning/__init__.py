"""Lessons, puzzles and progress, for both front ends. All of it is imported on first use."""
