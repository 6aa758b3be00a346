/** An aid for a real table. Every tap is heard here, and sent as the view says. */

import { request, takeSeats, tokensOf } from "../api.js";
import { byId, show } from "../dom.js";
import { valueFrom } from "./controls.js";
import { REFRESH } from "./forecast.js";
import { answer, reviseDrafts, submit, unfoldRolls } from "./forms.js";
import { AidLine } from "./line.js";
import { draw, looking, showStep, wide } from "./screen.js";

/** @param {Error | null} error */
const complain = (error) => show(byId("error"), error?.message);

async function open() {
  const id = document.body.dataset.id ?? "";
  if (new URLSearchParams(location.search).has("watch"))
    return new AidLine(await request("GET", `/games/${id}`), undefined);
  const invite = new URLSearchParams(location.hash.slice(1)).get("invite");
  history.replaceState(null, "", location.pathname);
  const held = Object.keys(tokensOf(id)).length > 0;
  await takeSeats(id, invite && !held ? [invite] : []).catch(complain);
  const [token] = Object.values(tokensOf(id));
  return new AidLine(await request("GET", `/games/${id}`, { token }), token);
}

const line = await open().catch((error) => {
  complain(error);
  throw error;
});
const redraw = () => draw(line.view);
const newest = () => line.view.log.at(-1)?.n ?? 0;
let place = "";

line.onView = () => {
  const { clock, current } = line.view;
  const moved = place !== clock + current?.id;
  place = clock + current?.id;
  if (moved) looking.segment = looking.step = "";
  redraw();
  if (moved) showStep();
  line.inTurn(() => reviseDrafts(line).then(redraw));
};
line.onRefusal = (error) => {
  complain(error);
  redraw();
};

/** @param {() => Promise<unknown>} job */
function send(job) {
  line.inTurn(async () => {
    complain(null);
    await job();
    redraw();
  });
}

/** Pass on a new value for a figure, or for a form's question. @param {Event} event */
function edit(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const control = target.closest(".control");
  if (!(control instanceof HTMLElement)) return;
  const { key, name = "" } = control.dataset;
  const opening = control.closest(".form")?.getAttribute("data-opening") ?? "";
  const change = target.closest("[data-change]")?.getAttribute("data-change");
  const value = valueFrom(event);
  if (change) {
    const field = /** @type {HTMLInputElement} */ (control.querySelector("input"));
    const sum = () => `${Number(field.defaultValue) + Number(change)}`;
    send(() => (key ? line.act(`add ${key} ${change}`) : answer(line, opening, { [name]: sum() })));
  } else if (value != null && !(key && target.closest("[aria-pressed=true]"))) {
    send(() => (key ? line.act(`set ${key} ${value}`) : answer(line, opening, { [name]: value })));
  }
}

let submitting = false;

/** A second tap must not roll again, so it is dropped.
 * @param {string} opening @param {string | undefined} dice Those typed in so far. */
function finish(opening, dice) {
  if (submitting) return;
  submitting = true;
  send(async () => {
    try {
      const form = dice === undefined ? null : await answer(line, opening, dice ? { dice } : {});
      if (!form || (dice && !form.die)) await submit(line, opening);
    } finally {
      submitting = false;
    }
  });
}

/** Tick the step, or carry out its form. A tap made before a form came up must not roll it.
 * @param {string} lead The opening of the form that the button showed. */
function goOn(lead) {
  if (lead) finish(lead, undefined);
  else send(async () => line.view.current?.lead || line.act("next"));
}

/** @param {number} entry */
function undoFrom(entry) {
  const later = newest() - entry;
  if (!later || confirm(`Undo this entry and the ${later === 1 ? "one" : later} after it?`))
    send(() => line.undoFrom(entry).then(unfoldRolls));
}

async function invite() {
  const { link, qr, display, hall, reachable } = await line.ask("invitations");
  show(byId("qr"), reachable && new DOMParser().parseFromString(qr, "text/html").body.firstChild);
  byId("link").setAttribute("value", link);
  byId("display").setAttribute("value", display);
  document.getElementById("hall")?.setAttribute("value", hall);
  byId("unreachable").hidden = reachable;
  /** @type {HTMLDialogElement} */ (byId("invitation")).showModal();
}

/** @param {Partial<typeof looking>} changes */
function look(changes) {
  Object.assign(looking, changes);
  redraw();
  if (changes.tab) byId("page").scrollTo(0, 0);
  if (changes.segment || (changes.tab && !wide.matches)) showStep();
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  const { action, tab, segment, pick, undo, dice, submit } = button.dataset;
  const opening = button.closest(".form")?.getAttribute("data-opening") ?? "";
  if (action === "next") goOn(button.dataset.lead ?? "");
  else if (action) send(() => line.act(action));
  else if (tab) look({ tab, heard: line.view.step });
  else if (segment) look({ segment, step: "" });
  else if (pick) look({ step: pick === looking.step ? "" : pick });
  else if (undo) undoFrom(Number(undo));
  else if (dice !== undefined || submit !== undefined) finish(opening, dice);
  else if (button.id === "undo") send(() => line.undoFrom(newest()).then(unfoldRolls));
  else if (button.id === "whole-log") send(() => line.fetchWholeLog());
  else if (button.id === "invite") send(invite);
  else edit(event);
});
document.addEventListener("change", (event) => {
  const { id, value } = /** @type {HTMLInputElement} */ (event.target);
  if (id !== "note") edit(event);
  else if (value.trim()) send(() => line.act(`note ${value}`));
});
document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (!/^[1-6]$/.test(event.key) || event.repeat || event.ctrlKey || event.metaKey || event.altKey)
    return;
  // A digit is a die of the form that has the focus, or else of the present step's.
  const form = target.closest(".form") ?? (target.closest("#steps, #dock") && byId("steps"));
  const faces = /** @type {NodeListOf<HTMLElement> | undefined} */ (
    form?.querySelectorAll(`:is(.lead, .form[open]) [aria-keyshortcuts="${event.key}"]`)
  );
  if (!target.matches("input, select") && faces?.length === 1) faces[0].click();
});
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) target.select();
});
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (!(target instanceof HTMLDetailsElement)) return;
    const reveal = () =>
      target.contains(document.activeElement) && target.scrollIntoView({ block: "nearest" });
    if (!target.matches(".later[open]")) return void reveal();
    send(() =>
      answer(line, target.dataset.opening ?? "", {})
        .then(redraw)
        .then(reveal),
    );
  },
  true,
);
wide.addEventListener("change", redraw);
if (line.view.timed) setInterval(redraw, REFRESH);

byId("buttons").hidden = byId("invite").hidden = !line.view.side;
line.onView();
line.watch();
