"""One folder for each game, found through the `sandtable.games` entry points."""
