/** The parts of a campaign's forms that answer as they are filled in: groups, scores and times. */

import { loadGame, request } from "../api.js";
import { html, show } from "../dom.js";
import { select } from "../home/builder.js";
import { askFor, post } from "./live.js";

/** @import { Form, Side } from "../types" */

/** Show the chosen group's own choices and the units that they give.
 * @param {HTMLElement} holder @param {Record<string, string>} options */
async function drawGroup(holder, options) {
  const side = /** @type {Side} */ (holder.dataset.side);
  const group = /** @type {HTMLSelectElement} */ (holder.closest("form")?.elements.namedItem(side));
  const chosen = group.value;
  if (!chosen) return show(holder);
  const body = {
    scenario: holder.dataset.scenario,
    options: { ...options, [`${side}_group`]: chosen },
  };
  // A club's own scenario is asked for from the event's copy.
  const [{ grid }, event] = [holder.dataset, location.pathname.split("/")[2]];
  const path = grid ? `/campaigns/${event}/grids/${grid}/options` : "/options";
  const asked = (holder.dataset.asked = JSON.stringify(body));
  /** @type {Form} */
  const { fields, forces } = await request("POST", path, { body });
  const game = await loadGame(body.scenario?.split("/")[0] ?? "");
  if (group.value !== chosen || holder.dataset.asked !== asked) return undefined;
  const focused = document.activeElement?.id;
  const own = fields.filter((field) => field.side === side && field.name !== `${side}_group`);
  const choices = html(
    "div",
    { class: "fields" },
    own.map((field) => select(field, field.label, `choice-${field.name}`)),
  );
  for (const each of choices.querySelectorAll("select")) each.name = each.dataset.option ?? "";
  const open = holder.querySelector("details")?.open;
  show(
    holder,
    html(
      "details",
      { open },
      html("summary", {}, "Choices and army list"),
      choices,
      game.drawForce?.(forces[side], side, false),
    ),
  );
  return focused ? document.getElementById(focused)?.focus() : undefined;
}

/** @param {HTMLElement} holder @param {Record<string, string>} options */
function redraw(holder, options) {
  drawGroup(holder, options).catch((error) =>
    show(holder, html("p", { class: "refusal" }, error.message)),
  );
}

let previews = 0;

/** Show the final score before it is sent. @param {HTMLFormElement} form @param {boolean} fromSheet */
async function preview(form, fromSheet) {
  const body = new FormData(form);
  if (fromSheet) body.set("from_sheet", "yes");
  const asked = ++previews;
  const complete = fromSheet || (body.get("north") && body.get("south"));
  const [ok, answer] = complete
    ? await post(form.dataset.preview ?? "", body)
    : [false, { detail: "" }];
  if (asked !== previews) return;
  show(
    /** @type {Element} */ (form.querySelector("output")),
    ok ? `Final score: ${answer.text}.` : answer.detail,
  );
  for (const end of ok && fromSheet ? ["north", "south"] : []) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(end)).value = answer[end];
  }
}

document.addEventListener("input", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  const { form } = input;
  if (form?.dataset.preview) preview(form, input.name.startsWith("count-"));
  for (const holder of /** @type {NodeListOf<HTMLElement>} */ (
    form?.querySelectorAll("[data-side]") ?? []
  )) {
    if (input.name === holder.dataset.side) redraw(holder, {});
    else if (holder.contains(input))
      redraw(
        holder,
        Object.fromEntries(
          [...holder.querySelectorAll("select")].map((each) => [each.name, each.value]),
        ),
      );
  }
});

const DAY = 86_400_000;

/** Move the later times by as many days as the start has moved. @param {HTMLInputElement} start */
function moveDay(start) {
  /** @param {string} time */
  const date = (time) => Date.parse(time.slice(0, 10));
  const days = (date(start.value) - date(start.dataset.was ?? start.defaultValue)) / DAY;
  if (Number.isNaN(days)) return;
  start.dataset.was = start.value;
  for (const name of ["last_start", "end"]) {
    const later = /** @type {HTMLInputElement} */ (start.form?.elements.namedItem(name));
    if (later.value) later.valueAsNumber += days * DAY;
  }
}

document.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.name === "start") moveDay(input);
  else if (input.hasAttribute("data-sends")) input.form?.requestSubmit();
});

document.addEventListener("click", (event) => {
  const name = /** @type {HTMLElement} */ (event.target).dataset.asks;
  if (name) askFor(document.getElementsByName(name)[0]);
});

document.addEventListener("reset", (event) => {
  for (const each of /** @type {Element} */ (event.target).querySelectorAll("[data-side], output"))
    show(each);
});

/** Draw each group that has just come from the server. */
function drawNewGroups() {
  const holders = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-options]")
  );
  for (const holder of holders) {
    redraw(holder, JSON.parse(holder.dataset.options ?? "{}"));
    delete holder.dataset.options;
  }
}
drawNewGroups();
document.addEventListener("refreshed", drawNewGroups);
