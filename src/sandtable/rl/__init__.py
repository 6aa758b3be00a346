"""Environments for research. They need the extra `rl`."""
