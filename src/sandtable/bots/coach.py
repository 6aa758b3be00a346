"""Advice during a game, and an account of it afterwards."""
