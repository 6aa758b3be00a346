/** The form for bare figures, each with what it means and a link to its rule. */

import { html } from "../dom.js";
import { ruleLink } from "../words.js";
import { get, put, spoken, unused } from "./paths.js";

/** @import { Child } from "../dom.js" */
/** @import { Form } from "./form.js" */
/** @import { Path } from "./types" */

const CITED = / \(([A-Z]*\d[\d.]*)\)\.$/;

/** @param {Form} form */
export const figuresTab = (form) => [
  form.section(
    "Figures",
    "Change any figure of the rules, for this scenario alone.",
    html(
      "div",
      { class: "cards" },
      form.desk.game.figures.map((key) => tree(form, [key])),
    ),
  ),
];

/** @param {Form} form @param {Path} path */
function note({ desk }, path) {
  const meaning = desk.meaningOf(path);
  const [value, usual] = [desk.data, desk.common].map((data) => get(data, path));
  const changed = typeof value !== "object" && usual !== undefined && value !== usual;
  return html(
    "small",
    { class: "meaning" },
    `${meaning.replace(CITED, ".")} `,
    ruleLink(meaning.match(CITED)?.[1] ?? ""),
    changed && html("b", {}, ` Changed from ${usual}.`),
  );
}

/** A control to suit what a key holds, or a card of them. @param {Form} form @param {Path} path @returns {Child} */
function tree(form, path) {
  const { data, game } = form.desk;
  const [value, key] = [get(data, path), path[path.length - 1]];
  const label = typeof key === "number" ? `${key + 1}` : spoken(key);
  const field = leaf(form, path, label);
  if (field) {
    field.append(note(form, path));
    return field;
  }
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value);
  const isKind = path.length === 2 && game.kinds?.includes(String(path[0]));
  const body = () => [
    ...keys.map((each) => tree(form, [...path, each])),
    ...(isKind ? kind(form, path) : []),
  ];
  const title = typeof value.name === "string" ? value.name : label;
  const card = form.card(path, title, body);
  if (form.desk.meaningOf(path)) card.firstElementChild?.after(note(form, path));
  return card;
}

/** @param {Form} form @param {Path} path @param {string} label */
function leaf(form, path, label) {
  const value = get(form.desk.data, path);
  if (typeof value === "boolean") return html("div", {}, form.flag(path, label, { usual: null }));
  if (typeof value === "number")
    return form.number(path, label, { least: -999, most: 999, step: "any" });
  if (typeof value !== "object") return form.text(path, label, { most: 400 });
  /** @param {any} each */
  const isWord = (each) => typeof each !== "object" && !/[\s,]/.test(each);
  if (!Array.isArray(value) || !value.every(isWord)) return null;
  const numbers = [value, get(form.desk.common, path)].flat().some(Number.isFinite);
  return form.words(path, label, { numbers, empty: "None" });
}

/** A new kind of equipment begins as a copy of one like it. @param {Form} form @param {Path} path */
function kind(form, path) {
  const { desk } = form;
  const [table, key] = path;
  const copy = () => {
    const made = [table, unused(`${key}_`, Object.keys(desk.data[table]))];
    desk.edit("Add a kind", (data) =>
      put(data, made, { ...structuredClone(get(data, path)), name: "New kind" }),
    );
    desk.reveal([...made, "name"], true);
  };
  const remove = () => {
    desk.edit("Remove a kind", (data) => put(data, path));
    desk.reveal([table], true);
  };
  const own = !get(desk.common, path);
  const like = "A letter, then letters, digits and underscores";
  return [
    own && form.key(path, { label: "Code in force lists", pattern: "[A-Za-z]\\w{0,29}", like }),
    html(
      "div",
      { class: "actions" },
      form.button("Add a kind like this", copy),
      own && form.button("Remove", remove, { class: "remove" }),
    ),
  ];
}
