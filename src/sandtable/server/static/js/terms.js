/** A list, at the foot of a form, of what the game's terms on the page mean. */

import { html, renew } from "./dom.js";
import { markTerms, termNamed, useGlossary } from "./play/glossary.js";
import { ruleLink } from "./words.js";

/** Return a function that brings the list up to date.
 * @param {HTMLElement} holder @param {HTMLElement} page Where the terms are looked for. */
export function offerTerms(holder, page = holder) {
  const list = html("dl");
  const summary = html("summary", {}, "What the terms here mean");
  const details = html(
    "details",
    { id: "terms", "data-added": true, ontoggle: update },
    summary,
    list,
  );

  function update() {
    if (!details.open) return;
    const copy = /** @type {HTMLElement} */ (page.cloneNode(true));
    for (const unseen of copy.querySelectorAll("#terms, footer, option:not([selected])"))
      unseen.remove();
    const marked = [...markTerms(copy).querySelectorAll(".term")];
    const lines = marked
      .flatMap((each) => termNamed(each.getAttribute("data-term") ?? "") ?? [])
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, text, rule }) =>
        html("div", {}, html("dt", {}, `${name}. `), html("dd", {}, `${text} `, ruleLink(rule))),
      );
    renew(
      list,
      lines.length ? lines : html("div", {}, html("dt", {}, "There are none."), html("dd")),
    );
  }

  import(`/assets/${document.body.dataset.game}/glossary.js`).then(
    ({ GLOSSARY }) => (useGlossary(GLOSSARY), holder.append(details)),
    () => {}, // A game need not have a glossary.
  );
  return update;
}
