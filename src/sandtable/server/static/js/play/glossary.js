/** Finding a game's terms in the page's text. `tips.js` explains them. */

import { html } from "../dom.js";
import { capital, ruleLink } from "../words.js";

/** @import { Child } from "../dom.js" */
/** @import { Glossary } from "../types" */
/** @typedef {{name: string, text: string, rule: string}} Term */

/** @type {Map<string, Term>} By each of its names, in lower case. */
const terms = new Map();
let pattern = /(?!)/g;

/** @param {Glossary} glossary */
export function useGlossary(glossary) {
  const sought = Object.entries(glossary).flatMap(([key, [text, rule]]) => {
    const names = key.split("|");
    const term = { name: capital(names[0]), text, rule };
    for (const name of names) terms.set(name.toLowerCase(), term);
    return names.flatMap((name) => [name, capital(name)]);
  });
  const choices = [...new Set(sought)]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.+]/g, "\\$&"));
  if (choices.length) pattern = new RegExp(`(?<![\\w-])(${choices.join("|")})s?(?![\\w-])`, "g");
}

/** @param {string} name */
export const termNamed = (name) => terms.get(name.toLowerCase());

/** The term that a label begins with or, failing that, holds. @param {string} label */
export const termIn = (label) => termNamed([...label.matchAll(pattern)][0]?.[1] ?? "");

/** Mark the first use of each term in an element.
 * @template {Element} E @param {E} element @param {boolean} stops Whether Tab stops at them. */
export function markTerms(element, stops = true) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  const seen = new Set();
  for (const node of texts) {
    if (node.parentElement?.closest("a, button, kbd, svg, .who, .term")) continue;
    const tabindex = stops && !node.parentElement?.closest("[role=img]") && 0;
    const parts = [];
    let from = 0;
    for (const { 0: words, 1: name, index } of node.data.matchAll(pattern)) {
      if (seen.has(termNamed(name))) continue;
      seen.add(termNamed(name));
      const term = html("span", { class: "term", "data-term": name, tabindex }, words);
      parts.push(node.data.slice(from, index), term);
      from = index + words.length;
    }
    // One wrapper, so that a flex or grid parent still has one item.
    if (from) node.replaceWith(html("span", { class: "terms" }, parts, node.data.slice(from)));
  }
  return element;
}

/** The same children, with their terms marked. @param {(Child | Child[])[]} children */
export const explained = (...children) => [...markTerms(html("div", {}, ...children)).childNodes];

/** The whole glossary, for the key. */
export function listTerms() {
  const all = [...new Set(terms.values())].sort((a, b) => a.name.localeCompare(b.name));
  const lines = all.map(({ name, text, rule }) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, `${text} `, ruleLink(rule))),
  );
  return all.length ? [html("h3", {}, "Glossary"), html("dl", { id: "glossary" }, lines)] : [];
}
