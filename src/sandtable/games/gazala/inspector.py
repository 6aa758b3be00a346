"""What a designer's file is checked for."""

from sandtable.engine.drafts.inspector import Inspector
from sandtable.games.gazala import checks
from sandtable.games.gazala.schema import TableData

PART = Inspector(TableData, (checks.faults_in,))
