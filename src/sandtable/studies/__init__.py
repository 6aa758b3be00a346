"""Many games in, figures out."""
