/** The odds page. The server words each answer, and the address always asks the question again. */

import { byId, html, show } from "./dom.js";
import { morph } from "./morph.js";
import { revisit } from "./revisit.js";
import { offerTerms } from "./terms.js";

const page = byId("odds");
const form = /** @type {HTMLFormElement} */ (byId("question"));
/** Only what the user has set, so that other fields follow their defaults. */
let query = new URLSearchParams(page.dataset.query);
const listTerms = offerTerms(form, page);

async function ask() {
  const fresh = (await revisit(query, "odds").catch(fail))?.getElementById("odds");
  if (!fresh) return;
  // A value that no longer fits after another change is no mistake of the user's.
  fresh.querySelector("#faults")?.replaceChildren();
  morph(page, fresh);
  form.reset();
  listTerms();
  query = new URLSearchParams(page.dataset.query);
  history.replaceState(null, "", `?${page.dataset.query}`);
}

/** Take the old answer away, since it is not that of the form. @param {Error} error */
function fail({ message }) {
  show(byId("verdict"), html("span", { class: "refusal" }, message));
  document.getElementById("details")?.remove();
}

/** @param {string} name */
function changed(name) {
  query.set(name, new FormData(form).getAll(name).filter(Boolean).join(","));
  ask();
}

form.addEventListener("change", ({ target }) =>
  changed(/** @type {HTMLInputElement} */ (target).name),
);
form.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const input = /** @type {HTMLInputElement} */ (target.parentElement?.querySelector("input"));
  input.stepUp(Number(target.dataset.step));
  changed(input.name);
});
form.addEventListener("submit", (event) => event.preventDefault());

// A field may have been changed before this script came.
for (const box of form.querySelectorAll("input"))
  if (box.checked !== box.defaultChecked || box.value !== box.defaultValue) changed(box.name);
for (const list of form.querySelectorAll("select"))
  if (list.value !== (list.querySelector("[selected]")?.getAttribute("value") ?? ""))
    changed(list.name);
