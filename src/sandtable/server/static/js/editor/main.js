/** The editor's page: open a scenario, and keep every part of the page up with its draft. */

import { Refusal, request } from "../api.js";
import { byId, html, show } from "../dom.js";
import { randomHex } from "../line.js";
import { Commands } from "./commands.js";
import { Controls, glyph } from "./controls.js";
import { Desk } from "./desk.js";
import { ScenarioFile, ask } from "./file.js";
import { Hands } from "./hands.js";
import { kept, watch } from "./keeping.js";
import { Panel } from "./panel.js";
import { Select } from "./select.js";
import { Sheet } from "./sheet.js";

/** @import { Editable, Opened } from "./types" */

const CHECK_AFTER = 400; // Milliseconds without a change.
const SAID_FOR = 5000;

/** The desk and its file, with any work that the browser kept. */
async function open() {
  const name = document.body.dataset.game;
  const query = new URLSearchParams(location.search);
  const id = query.get("scenario");
  if (!id && !query.has("draft")) {
    query.set("draft", randomHex(8));
    history.replaceState(null, "", `?${query}`);
  }
  const key = id ?? query.get("draft") ?? "";
  const draft = kept(key);
  /** @type {[{GAME: Editable}, Opened & {common: any}]} */
  const [{ GAME: game }, opened] = await Promise.all([
    import(`/assets/${name}/editor/main.js`),
    request(
      "GET",
      `/editor/open?${new URLSearchParams(id ? { scenario: id } : { game: `${name}` })}`,
    ).catch(
      // The file may have gone, or been spoilt, since the draft was made.
      (error) =>
        draft?.unsaved ? ask("read", new Blob([`game = "${name}"`])) : Promise.reject(error),
    ),
  ]);
  if (!opened.edition && !opened.source) {
    const size = game.sizes.map(({ least, most, usual }, i) => {
      const wanted = Math.round(Number(query.getAll("size")[i])) || usual;
      return Math.max(least, Math.min(wanted, most));
    });
    Object.assign(opened.data, { id: `${name}/untitled`, title: "Untitled" });
    game.blank(opened.data, size);
  }
  const lost = !opened.data.title && draft;
  const desk = new Desk(game, opened.common, {
    data: (lost || opened).data,
    picture: draft?.picture ?? null,
  });
  const file = new ScenarioFile(desk, key, opened);
  if (draft?.unsaved) file.resume(draft, "All changes before this visit");
  return { desk, file, resumed: Boolean(draft?.unsaved) };
}

/** The tools, and the settings of the one in hand. @param {Desk} desk */
function toolbox(desk) {
  const [tools, options] = [new Controls(byId("tools")), new Controls(byId("options"))];
  return (overType = false) => {
    const { tool, picker } = desk;
    tools.draw(() =>
      desk.tools.map((each, i) => {
        const key = `${(i + 1) % 10}`;
        /** @type {import("../dom.js").Attributes} */
        const state = {
          "aria-pressed": String(each === tool),
          "aria-keyshortcuts": key,
          title: `${each.name} (${key})`,
        };
        return tools.button(each.name, () => desk.take(each), state, [glyph(each.icon), each.name]);
      }),
    );
    const asked =
      picker && `${picker.label}: click ${picker.many ? "hexes to add or drop them" : "the map"}.`;
    options.draw(
      () => [
        ...(picker
          ? [options.button(picker.many ? "Done" : "Cancel", () => desk.reveal(picker.path, true))]
          : (tool.options?.(options) ?? [])),
        html("p", { class: "hint", "aria-live": "polite" }, asked ?? tool.hint()),
      ],
      overType,
    );
  };
}

/** Check the draft once it rests, one request at a time. @param {Desk} desk @param {ScenarioFile} file @param {Panel} panel */
function checker(desk, file, panel) {
  let [waiting, last] = [0, Promise.resolve()];
  /** @type {unknown} */
  let checked = null;
  async function run() {
    const { data } = desk;
    try {
      if (data !== checked) desk.faults = await file.check();
      [checked, panel.standing] = [data, "checked"];
    } catch (error) {
      panel.standing = /** @type {Error} */ (error).message;
    }
    document.body.toggleAttribute("data-checked", checked === desk.data);
    desk.send("look");
  }
  const check = () => (last = last.then(run));
  desk.on("change", () => {
    document.body.removeAttribute("data-checked");
    clearTimeout(waiting);
    if (!desk.dragging) waiting = setTimeout(check, CHECK_AFTER);
  });
  return check;
}

async function start() {
  const { desk, file, resumed } = await open();
  const sheet = new Sheet(desk, () => file.id);
  const select = new Select(desk);
  desk.tools = [select, ...desk.game.tools(desk), sheet.tracing];
  new Hands(desk, sheet, select);
  const panel = new Panel(desk);
  const check = checker(desk, file, panel);
  const commands = new Commands(desk, file, check);
  const drawTools = toolbox(desk);

  let [due, overType, following] = [false, false, false];
  // Once for all the changes of one event.
  const draw = () => {
    if (!due)
      queueMicrotask(() => {
        sheet.draw();
        if (!desk.dragging) [panel.draw(overType), drawTools(overType), commands.draw()];
        due = overType = false;
      });
    due = true;
  };
  desk.on("change", (detail) => {
    overType ||= Boolean(detail?.stepped);
    if (!desk.dragging && !following) file.keep();
    sheet.dry();
    draw();
  });
  desk.on("look", (detail) => {
    if (detail?.follow && desk.thing) sheet.camera.reveal([desk.thing.at]);
    if (detail?.toMap) sheet.element.focus();
    draw();
  });
  desk.on("reveal", ({ focus }) => {
    panel.reveal(focus);
    if (focus)
      sheet.camera.reveal(desk.flagged.length || !desk.thing ? desk.flagged : [desk.thing.at]);
    draw();
  });
  let fading = 0;
  desk.on("say", (text) => {
    show(byId("said"), text);
    clearTimeout(fading);
    fading = setTimeout(() => show(byId("said")), SAID_FOR);
  });
  watch(
    () => file.key,
    (draft) => {
      following = true;
      file.resume(draft, "Changes in another tab");
      following = false;
    },
  );
  addEventListener("beforeunload", (event) => file.unsaved && !file.kept && event.preventDefault());
  // A box that was left with something invalid in it goes back to what the data holds.
  byId("form").addEventListener("focusout", () => setTimeout(draw));
  sheet.draw();
  panel.draw();
  draw();
  if (resumed) desk.say("Your unsaved changes are back.");
  document.body.removeAttribute("data-loading");
  await check();
}

start().catch((error) => {
  const cause =
    error instanceof Refusal
      ? error.message
      : "Its data is too far from a scenario's shape to draw. Run sandtable check on the file to see what to mend.";
  show(
    byId("failure"),
    html("h1", {}, "This scenario cannot be opened"),
    html("p", {}, cause),
    html("a", { href: "/editor" }, "Back to the editor"),
  );
  document.body.setAttribute("data-failed", "");
  console.error(error);
});
