/** Stands in for the play.js of a game that has none: its board as text, and a button for each action. */

import { Table } from "/static/js/board/table.js";
import { show, svg } from "/static/js/dom.js";
import { Screen } from "/static/js/play/screen.js";

const BOX = { x: 0, y: 0, width: 600, height: 360 };
const MARGIN = 30;
const TALLEST_LINE = 30;

class Sheet extends Table {
  /** @param {import("../types").Board} board */
  draw(board) {
    const facts = Object.entries(board);
    const line = Math.min(TALLEST_LINE, (BOX.height - 2 * MARGIN) / facts.length);
    const lines = facts.map(([name, value], n) =>
      svg(
        "text",
        { fill: "var(--map-ink)", x: MARGIN, y: MARGIN + (n + 1) * line, "font-size": 0.7 * line },
        `${name}: ${JSON.stringify(value)}`,
      ),
    );
    show(this.markers, lines);
  }
}

/** @extends {Screen<Sheet, any>} */
class PlainScreen extends Screen {
  advice() {
    return [this.view.prompt.title];
  }

  buttons() {
    /** @type {{text: string, label?: string}[]} */
    const actions = this.view.actions;
    return actions.map(({ text, label }) => ({ label: label ?? text, run: () => this.act(text) }));
  }
}

/** @type {import("../types").PlayModule["open"]} */
export function open(session, map) {
  const under = svg("rect", { fill: "var(--map-paper)", ...BOX });
  return new PlainScreen(session, new Sheet(map, { under, over: svg("g"), bounds: BOX }));
}
