"""What a designer's file is checked for."""

from sandtable.engine.drafts.inspector import Inspector
from sandtable.games.levant import checks
from sandtable.games.levant.schema import ScenarioData

PART = Inspector(ScenarioData, (checks.data_faults,))
