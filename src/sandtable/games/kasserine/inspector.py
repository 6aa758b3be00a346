"""What a designer's file is checked for."""

from sandtable.engine.drafts.inspector import Inspector
from sandtable.games.kasserine import checks
from sandtable.games.kasserine.schema import BattleData

PART = Inspector(BattleData, (checks.faults_in,))
