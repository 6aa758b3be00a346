"""The One Day Campaign as pure logic: no database, no web, and no clock of its own."""

from sandtable.campaign.yardstick import yardstick_policy

__all__ = ["yardstick_policy"]
