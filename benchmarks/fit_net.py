"""The sum of hinges in Gazala's `Weights.chance`, as arrays, and its fit by AdamW."""

import numpy as np

BATCHES, BATCH, RATE, DECAY = 400, 1024, 2e-3, 0.03


class Net:
    """It has one more lead than `Weights`, which says who is the stronger player."""

    def __init__(self, data: dict, random: np.random.Generator) -> None:
        self.random = random
        leads, linear = np.array(data["leads"]), np.array(data["linear"])
        parts = [data["levels"], np.pad(leads, ((0, 0), (0, 1))), data["outputs"], [*linear, 0]]
        self.parts = [np.array(part, np.float32) for part in parts]
        self.moments = [[np.zeros_like(part), np.zeros_like(part)] for part in self.parts]
        self.steps = 0

    def data(self) -> dict:
        levels, leads, outputs, linear = self.parts
        parts = {
            "linear": linear[:-1],
            "outputs": outputs,
            "levels": levels,
            "leads": leads[:, :-1],
        }
        return {name: part.astype(float).round(4).tolist() for name, part in parts.items()}

    def _forward(self, levels: np.ndarray, leads: np.ndarray):
        level, lead = levels @ self.parts[0].T, leads @ self.parts[1].T
        ours, theirs = np.maximum(level + lead, 0), np.maximum(level - lead, 0)
        odds = (ours - theirs) @ self.parts[2] + leads @ self.parts[3]
        return ours, theirs, 1 / (1 + np.exp(-odds.clip(-20, 20)))

    def chances(self, levels: np.ndarray, leads: np.ndarray) -> np.ndarray:
        return self._forward(levels, leads)[2]

    def fit(self, levels: np.ndarray, leads: np.ndarray, wanted: np.ndarray) -> None:
        for index, rows in enumerate(np.array_split(self.random.permutation(len(wanted)), BATCHES)):
            self._step(levels[rows], leads[rows], wanted[rows], RATE * (1 - index / BATCHES))

    def _step(self, levels: np.ndarray, leads: np.ndarray, wanted: np.ndarray, rate: float) -> None:
        ours, theirs, chances = self._forward(levels, leads)
        errors = (chances - wanted.clip(-0.1, 1.1)) / len(wanted)
        back = np.outer(errors, self.parts[2])
        up, down = back * (ours > 0), back * (theirs > 0)
        slopes = [
            (up - down).T @ levels,
            (up + down).T @ leads,
            errors @ (ours - theirs),
            errors @ leads,
        ]
        self.steps += 1
        for part, slope, (mean, square) in zip(self.parts, slopes, self.moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            size = np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8
            part -= rate * (mean / size + DECAY * part)
