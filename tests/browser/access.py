"""What axe-core finds wrong with a page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
AUDIT = """async (only) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((at) => `${id} at ${at.target}: ${at.failureSummary}`));
}"""


def serious_findings(page):
    """Audit the page as it stands, and then its contrast in the dark theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate(AUDIT, {})
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(AUDIT, {"runOnly": ["color-contrast"]})
    page.emulate_media(color_scheme="light")
    return found
