/** Convoy's play page: a prompt, a button for each action, and the score on an empty sea. */

import { Table } from "/static/js/board/table.js";
import { show, svg } from "/static/js/dom.js";
import { Screen } from "/static/js/play/screen.js";
import { drawThumbnail } from "./game.js";

class Sea extends Table {
  draw({ landed: [axis, allies] }) {
    const score = `Axis ${axis}, Allies ${allies}`;
    show(this.markers, svg("text", { class: "convoy-score", x: 300, y: 190 }, score));
  }
}

class ConvoyScreen extends Screen {
  advice() {
    return [this.view.prompt.title];
  }

  buttons() {
    return this.view.actions.map(({ text, label }) => ({ label, run: () => this.act(text) }));
  }
}

export function open(session, map) {
  const { layers, box } = drawThumbnail();
  return new ConvoyScreen(session, new Sea(map, { under: layers, over: [], bounds: box }));
}
