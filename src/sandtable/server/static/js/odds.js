/** The odds page. The server words each answer, and the address always asks the question again. */

import { byId, html, show } from "./dom.js";
import { morph } from "./morph.js";

const page = byId("odds");
const form = /** @type {HTMLFormElement} */ (byId("question"));
/** Only what the user has set, so that other fields follow their defaults. */
let query = new URLSearchParams(page.dataset.query);
let asking = new AbortController();

async function ask() {
  asking.abort();
  const { signal } = (asking = new AbortController());
  let text;
  try {
    text = await (await fetch(`/odds?${query}`, { signal })).text();
  } catch {
    if (!signal.aborted) fail("The server did not answer. Is Sandtable still running?");
    return;
  }
  const answer = new DOMParser().parseFromString(text, "text/html");
  const fresh = answer.getElementById("odds");
  if (!fresh) return fail(answer.querySelector(".lede")?.textContent ?? "The server failed.");
  // A value that no longer fits after another change is no mistake of the user's.
  fresh.querySelector("#faults")?.replaceChildren();
  morph(page, fresh);
  form.reset();
  query = new URLSearchParams(page.dataset.query);
  history.replaceState(null, "", `?${page.dataset.query}`);
}

/** Take the old answer away, since it is not that of the form. @param {string} message */
function fail(message) {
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

// A browser may restore fields that the address does not have.
form.reset();
const kinds = /** @type {HTMLElement} */ (page.querySelector(".kinds"));
const kind = /** @type {HTMLElement} */ (kinds.querySelector("[aria-current]"));
kinds.scrollLeft = kind.offsetLeft - (kinds.clientWidth - kind.offsetWidth) / 2;
