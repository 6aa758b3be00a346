"""Gazala's judge: a policy and an evaluation, both fitted by self-play."""

from sandtable.games.gazala.judge.judge import GazalaJudge

PART = GazalaJudge
