"""The accessibility checks of axe-core, run on a page as it stands."""

from pathlib import Path

from playwright.sync_api import Page

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

# Colours are judged once nothing is fading in.
FAULTS = """async (within) => {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < 1000) animation.finish();
  const { violations } = await axe.run(within, { resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def expect_accessible(page: Page, within: str = "html") -> None:
    """Fails on whatever axe calls serious or critical, in the part that a selector names."""
    # Evaluated, since the page's Content Security Policy would refuse a script tag.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    faults = page.evaluate(FAULTS, within)
    assert not faults, "\n\n".join(faults)
