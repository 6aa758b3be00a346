/** The form for a new study. Its options and figures come from the server. */

import { request } from "../api.js";
import { byId, html, show } from "../dom.js";
import { levelOf } from "../levels.js";
import { ADJECTIVES, capital } from "../words.js";

/** @typedef {import("../types").Field & {drawn: boolean}} Field */

/** @param {Field} field */
const titleOf = ({ side, label }) =>
  side ? `${capital(ADJECTIVES[side])}: ${label.toLowerCase()}` : label;

/** @param {string} value @param {string} label */
const option = (value, label, selected = false) => html("option", { value, selected }, label);

/** @param {HTMLFormElement} form @param {(id: string) => Promise<void>} started */
export function offerForm(form, started) {
  /** @type {Record<string, string>} Only those that the user has fixed. */
  let options = {};
  /** @type {{fields: Field[], figures: Record<string, number>, meanings: Record<string, string>}} */
  let described = { fields: [], figures: {}, meanings: {} };
  let asked = Promise.resolve();
  let sending = false;

  /** @param {string} name */
  const control = (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));
  /** @param {string} name */
  const value = (name) => control(name).value.trim();
  /** @param {Error} error */
  const complain = (error) => show(byId("form-error"), error.message);

  /** Offer other choices, and keep the present one if it is among them.
   * @param {string} name @param {{value: string, label: string}[]} choices */
  function offer(name, choices) {
    const kept = value(name);
    show(
      control(name),
      choices.map((each) => option(each.value, each.label, each.value === kept)),
    );
  }

  /** @param {Field} field */
  function optionField(field) {
    const usual = field.choices.find((choice) => choice.value === field.value)?.label;
    const unset = field.name in options ? "Not set" : field.drawn ? "Drawn each game" : usual;
    const choices = field.choices
      .filter((choice) => choice.label !== unset)
      .map(({ value, label }) => option(value, label, options[field.name] === value));
    const attributes = { id: `option-${field.name}`, "data-option": field.name };
    return html(
      "label",
      { class: "field" },
      html("span", {}, titleOf(field)),
      html("select", attributes, option("", unset ?? ""), choices),
    );
  }

  async function describe() {
    const body = { scenarios: [value("scenario")], options };
    described = await request("POST", "/studies/form", { body });
    const { fields, figures, meanings } = described;
    const kept = fields.filter((field) => !field.drawn && options[field.name] === field.value);
    options = Object.fromEntries(kept.map((field) => [field.name, field.value]));
    const focused = document.activeElement?.id;
    show(byId("options"), fields.map(optionField));
    if (focused) document.getElementById(focused)?.focus();
    show(
      byId("figures"),
      Object.entries(figures).map(([key, now]) => option(key, `Now ${now}. ${meanings[key]}`)),
    );
    offer(
      "option",
      fields.map((field) => ({ value: field.name, label: titleOf(field) })),
    );
    const [chosen] = control("scenario").selectedOptions;
    const others = [...control("scenario").options].filter(
      (each) => each.dataset.game === chosen.dataset.game && each.value !== chosen.dataset.game,
    );
    offer(
      "other",
      others.filter((each) => each !== chosen),
    );
    offerChoices();
    arrange();
  }

  function offerChoices() {
    const field = described.fields.find((each) => each.name === value("option"));
    offer(
      "choice",
      field?.choices.filter((each) => field.drawn || each.value !== field.value) ?? [],
    );
  }

  function arrange() {
    for (const part of form.querySelectorAll("fieldset")) {
      if (part.dataset.vary) part.hidden = part.disabled = part.dataset.vary !== value("vary");
    }
    byId("edit").hidden = !value("scenario").includes("/"); // A whole game has no one file.
    byId("edit").setAttribute("href", `/editor?scenario=${value("scenario")}`);
    const searching = form.querySelector("[data-searches]:checked") !== null;
    byId("budget").hidden = control("playouts").disabled = !searching;
    const games = Number(value("games"));
    const within = (98 / Math.sqrt(games + 4)).toFixed(1);
    show(
      byId("precision"),
      games > 0 && `That finds a win share to within about ${within} percentage points.`,
    );
    const now = described.figures[value("figure")];
    show(
      byId("was"),
      now !== undefined && `${described.meanings[value("figure")]} It is now ${now}.`,
    );
  }

  function variant() {
    if (value("vary") === "option") return { options: { [value("option")]: value("choice") } };
    if (value("vary") === "figure") return { figures: [`${value("figure")}=${value("value")}`] };
    return value("vary") ? { scenario: value("other") } : null;
  }

  form.oninput = arrange;
  form.onchange = ({ target }) => {
    const input = /** @type {HTMLSelectElement} */ (target);
    const name = input.dataset.option;
    if (input.name === "option") offerChoices();
    if (!name && input.name !== "scenario") return;
    const chosen = input.value;
    asked = asked
      .then(() => {
        if (name) options[name] = chosen;
        return describe();
      })
      .catch(complain);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await asked;
    const body = {
      scenarios: [value("scenario")],
      games: Number(value("games")),
      seed: Number(value("seed")),
      axis: value("axis"),
      allies: value("allies"),
      playouts: control("playouts").disabled ? null : Number(value("playouts")),
      options,
      variant: variant(),
    };
    show(byId("form-error"));
    await request("POST", "/studies", { body }).then(({ id }) => started(id), complain);
    sending = false;
  };
  for (const each of [...control("axis").options, ...control("allies").options])
    if (each.value !== "random" && levelOf(each.value)) each.text += ` (${levelOf(each.value)})`;
  arrange();
  asked = describe().catch(complain);
}
