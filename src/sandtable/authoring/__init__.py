"""Making, checking and saving scenarios."""
