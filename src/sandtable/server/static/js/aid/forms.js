/** Forms: their questions, their odds, and the dice that are rolled or typed in. */

import { html, icon } from "../dom.js";
import { percent, ruleLink } from "../words.js";
import { drawControl } from "./controls.js";

/** @import { AidLine } from "./line.js" */
/** @import { Control, Form, Later } from "./types" */

const LONGEST_FRACTION = 15; // Characters.

/** @type {Map<string, {answers: Record<string, string>, form: Form}>} Those begun, by opening. */
const drafts = new Map();

/** @param {NonNullable<Form["odds"]>} odds */
function drawOdds({ title, outcomes }) {
  const lines = outcomes.map(({ label, chance, exact }) =>
    html(
      "li",
      {},
      html("span", {}, label),
      html("progress", { value: chance, "aria-hidden": "true" }),
      html("b", {}, percent(chance, 1)),
      html("small", {}, exact.includes("/") && exact.length <= LONGEST_FRACTION && exact),
    ),
  );
  return html(
    "div",
    { class: "odds" },
    html("p", { class: "scale" }, title),
    html("ul", {}, lines),
  );
}

/** @param {Form} form */
function drawPad({ typed, die }) {
  const faces = [1, 2, 3, 4, 5, 6].map((face) =>
    html(
      "button",
      {
        type: "button",
        "data-dice": [...typed, face].join(),
        "aria-label": `Rolled ${face}`,
        "aria-keyshortcuts": face,
      },
      icon(`die-${face}`),
    ),
  );
  return html(
    "div",
    { class: "pad" },
    html(
      "p",
      {},
      typed.length ? "Next die: " : "Real dice? Tap or type the face for ",
      html("b", {}, die),
    ),
    html("div", {}, faces),
  );
}

/** @param {Form} form @param {boolean} leads The page's main button submits it. */
function drawEnding(form, leads) {
  if (form.fault) return [html("p", { class: "soft" }, form.fault)];
  const submit =
    !leads && html("button", { type: "button", class: "submit", "data-submit": true }, form.button);
  if (!form.odds) return [submit];
  const sofar = html(
    "p",
    { class: "typed" },
    html(
      "span",
      { role: "img", "aria-label": `So far: ${form.typed.join(", ")}` },
      form.typed.map((face) => icon(`die-${face}`, "die")),
    ),
    html("button", { type: "button", "data-dice": "" }, "Clear"),
  );
  return [
    drawOdds(form.odds),
    form.typed.length ? sofar : submit,
    form.die !== "" && drawPad(form),
  ];
}

/** @param {Control} field */
const drawField = (field) =>
  html("div", { class: `row ${field.kind}` }, html("span", {}, field.label), drawControl(field));

/** The form as far as it has been filled in. @param {Form} blank */
export const drafted = (blank) => drafts.get(blank.opening)?.form ?? blank;

/** @param {Form} form */
function drawBody(form, leads = false) {
  const rare = form.fields.filter(({ look }) => look === "rare" || look === "seldom");
  const modifiers = rare[0]?.look === "rare";
  const used = modifiers && rare.some((field) => field.value) && html("b", {}, " in use");
  const more = html(
    "details",
    { class: "more" },
    html("summary", {}, modifiers ? "Other modifiers" : "More", used),
    rare.map(drawField),
  );
  const usual = form.fields.filter((field) => !rare.includes(field)).map(drawField);
  return html("div", {}, usual, rare.length > 0 && more, drawEnding(form, leads));
}

/** @param {Form} blank */
export function drawForm(blank) {
  const form = drafted(blank);
  return html(
    "details",
    {
      class: `form ${blank.folded ? "" : "main"}`,
      open: !blank.folded,
      "data-opening": form.opening,
    },
    html("summary", {}, html("span", {}, form.title)),
    blank.folded && ruleLink(form.rule),
    drawBody(form),
  );
}

/** The form that the present step is there for. @param {Form} blank */
export const drawLead = (blank) =>
  html(
    "div",
    { class: "form lead", "data-opening": blank.opening },
    drawBody(drafted(blank), true),
  );

/** @param {Later} later */
export function drawLater({ opening, title, note, rule, minor }) {
  const form = drafts.get(opening)?.form;
  const words = html("span", {}, title, note && html("small", {}, ` ${note}`));
  return html(
    "details",
    {
      id: opening.replaceAll(" ", "_"),
      class: `form later ${minor ? "minor" : ""}`,
      "data-opening": opening,
    },
    html("summary", {}, words),
    ruleLink(rule),
    form && drawBody(form),
  );
}

/** @param {string} opening */
const shown = (opening) => document.querySelector(`[data-opening="${CSS.escape(opening)}"]`);

/** Ask the server what a form comes to with some answers changed. Dice are kept only if given.
 * @param {AidLine} line @param {string} opening @param {Record<string, string>} changes */
export async function answer(line, opening, changes) {
  const { dice, ...kept } = drafts.get(opening)?.answers ?? {};
  const answers = { ...kept, ...changes };
  /** @type {Form} */
  const form = await line.ask("form", { opening, answers });
  for (const [name, reason] of Object.entries(form.dropped)) {
    if (name in changes) throw new Error(reason);
    delete answers[name];
  }
  drafts.set(opening, { answers, form });
  return form;
}

/** Carry a form out. A roll folds away with its answers, ready to be undone and made again.
 * @param {AidLine} line @param {string} opening */
export async function submit(line, opening) {
  const form = drafts.get(opening)?.form ?? (await answer(line, opening, {}));
  const { classList } = shown(opening) ?? document.body;
  await line.act(form.text);
  if (form.odds || classList.contains("later")) shown(opening)?.removeAttribute("open");
  if (!form.odds || classList.contains("lead")) drafts.delete(opening);
}

export function unfoldRolls() {
  for (const form of document.querySelectorAll(".form.main")) form.setAttribute("open", "");
}

/** Work out the begun forms again on new figures, and drop those that are no longer shown.
 * @param {AidLine} line */
export async function reviseDrafts(line) {
  for (const opening of [...drafts.keys()])
    if (shown(opening)?.matches(":not(.later), [open]")) await answer(line, opening, {});
    else drafts.delete(opening);
}
