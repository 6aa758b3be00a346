/** The editor's page: open a scenario, and keep every part of the page up with its draft. */

import { byId, html, show } from "../dom.js";
import { Commands } from "./commands.js";
import { Controls, glyph } from "./controls.js";
import { Hands } from "./hands.js";
import { watch } from "./keeping.js";
import { STALE, explain, open } from "./opening.js";
import { Panel } from "./panel.js";
import { Select } from "./select.js";
import { Sheet } from "./sheet.js";

/** @import { Desk } from "./desk.js" */
/** @import { ScenarioFile } from "./file.js" */

const CHECK_AFTER = 400; // Milliseconds without a change.
const SAID_FOR = 3000; // And longer for a long message.

/** @param {string} hint */
const forHand = (hint) =>
  matchMedia("(pointer: coarse)").matches
    ? hint.replace(/\bClick\b/g, "Tap").replace(/\bclick\b/g, "tap")
    : hint;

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
        html("p", { class: "hint", "aria-live": "polite" }, forHand(asked ?? tool.hint())),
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
  const { desk, file, greeting } = await open();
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
    if (due) return;
    due = true;
    queueMicrotask(() => {
      const replacing = overType;
      due = overType = false;
      sheet.draw();
      if (desk.dragging) return;
      commands.draw();
      drawTools(replacing);
      panel.draw(replacing);
    });
  };
  desk.on("change", (detail) => {
    overType ||= Boolean(detail?.stepped);
    if (!desk.dragging && !following) file.keep();
    sheet.dry();
    draw();
  });
  desk.on("look", (detail) => {
    if (detail?.follow && desk.thing) {
      sheet.pointer = null;
      sheet.camera.reveal([desk.thing.at]);
    }
    if (detail?.toMap) sheet.element.focus();
    draw();
  });
  desk.on("reveal", ({ focus, places }) => {
    panel.reveal(focus);
    if (focus) sheet.camera.reveal(places.length || !desk.thing ? places : [desk.thing.at]);
    draw();
  });
  desk.on("announce", (text) => show(byId("spoken"), text));
  let fading = 0;
  desk.on("say", (text) => {
    show(byId("said"), text);
    clearTimeout(fading);
    fading = setTimeout(() => show(byId("said")), SAID_FOR + 40 * text.length);
  });
  watch(
    () => file.key,
    (draft) => {
      following = true;
      file.follow(draft);
      following = false;
    },
  );
  addEventListener("focus", async () => {
    if (!(await file.isStale())) return;
    if (file.unsaved) desk.say(STALE);
    else file.reopen();
  });
  addEventListener("beforeunload", (event) => file.unsaved && !file.kept && event.preventDefault());
  // A box that was left with something invalid in it goes back to what the data holds.
  byId("form").addEventListener("focusout", () => setTimeout(draw));
  sheet.draw();
  panel.draw();
  draw();
  if (greeting) desk.say(greeting);
  document.body.removeAttribute("data-loading");
  await check();
}

start().catch(explain);
