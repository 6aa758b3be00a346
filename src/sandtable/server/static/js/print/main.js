/** The print page. What it shows is what is printed, page for page. */

import { loadGame } from "../api.js";
import { byId, show } from "../dom.js";
import { morph } from "../morph.js";
import { revisit } from "../revisit.js";
import { counterSheets, HEX_COUNTER, markerBatches } from "./counters.js";
import { Leaves } from "./leaves.js";
import { overview, tiles } from "./maps.js";
import { Master } from "./master.js";

/** @import { Kit, PrintModule } from "./types" */

const PAGE_PIXELS = 816; // The width of the wider paper.

const form = /** @type {HTMLFormElement} */ (byId("order"));
const button = /** @type {HTMLButtonElement} */ (byId("print"));
const holder = byId("leaves");
const query = new URLSearchParams(location.search);
let changes = 0;

/** @param {Kit} kit @returns {Promise<PrintModule>} */
async function drawerOf({ game, draws }) {
  if (draws) return import(`/assets/${game}/print.js`);
  const { drawThumbnail } = await loadGame(game);
  return { drawMap: ({ map }) => drawThumbnail(map, false) };
}

/** @param {Kit} kit @param {PrintModule} game */
function lay(kit, game) {
  const leaves = new Leaves(holder, kit);
  onbeforeprint = () => leaves.finish();
  const side = (game.COUNTER ?? HEX_COUNTER) * kit.scale;
  /** @type {Master | undefined} */
  let master;
  const map = () => (master ??= new Master(game.drawMap(kit.drawings), holder));
  /** @type {Record<string, () => void>} */
  const parts = {
    map: () => overview(leaves, map()),
    tiles: () => tiles(leaves, map()),
    counters() {
      const units = game.drawCounters?.(kit.drawings) ?? [];
      counterSheets(leaves, [...units, ...markerBatches(kit.markers)], side);
      const tools = game.drawTools?.(kit.drawings, kit.scale, leaves.room);
      if (tools) leaves.draw("Rulers and templates", kit.size, tools);
      leaves.flow("Tracks", kit.tracks);
    },
    forces: () => kit.forces.forEach((charts) => leaves.flow("Forces and set-up", charts)),
    reference: () =>
      leaves.flow("Quick reference", kit.reference, 2, "Numbers are those of the rulebook."),
  };
  holder.className = kit.paper;
  holder.style.setProperty("--fit", "1"); // Text is measured at its printed size.
  holder.style.setProperty("--counter", `${side}mm`);
  show(holder);
  for (const [part, draw] of Object.entries(parts)) {
    leaves.part = part;
    if (kit.parts.includes(part)) draw();
    const count = holder.querySelectorAll(`[data-part=${part}]`).length;
    byId(`count-${part}`).textContent = count ? pages(count) : "";
  }
  fit();
}

/** @param {number} count */
const pages = (count) => `${count} page${count === 1 ? "" : "s"}`;

function fit() {
  const abreast = holder.clientWidth > 900 ? 2 : 1;
  const zoom = Math.min(1, (holder.clientWidth - 20 * (abreast - 1)) / abreast / PAGE_PIXELS);
  holder.style.setProperty("--fit", String(zoom));
}

/** @param {string} state @param {string} text */
function report(state, text) {
  document.body.dataset.state = state;
  byId("status").textContent = text;
  byId("status").className = state === "failed" ? "refusal" : "";
  button.disabled = state !== "ready" || !holder.querySelector(".leaf");
}

/** @param {Document} source The page as the server sends it. */
async function showKit(source) {
  const [kit, mine] = [JSON.parse(source.getElementById("kit")?.textContent ?? ""), changes];
  const game = await drawerOf(kit);
  if (mine !== changes) return;
  morph(form, /** @type {HTMLElement} */ (source.getElementById("order")));
  form.reset();
  lay(kit, game);
  document.title = `${kit.title} · Sandtable`; // It names the PDF.
  report("ready", pages(holder.querySelectorAll(".leaf").length));
}

form.addEventListener("change", async ({ target }) => {
  const { name } = /** @type {HTMLInputElement} */ (target);
  query.set(name, new FormData(form).getAll(name).join(","));
  history.replaceState(null, "", `?${query}`);
  changes++;
  report("drawing", "Drawing…");
  const source = await revisit(query, "kit").catch((error) => report("failed", error.message));
  if (source) await showKit(source);
});
button.onclick = () => print();
addEventListener("resize", fit);
await showKit(document);
