/** Keeps a campaign page up to date, and sends its forms without losing what was typed. */

import { byId, html } from "../dom.js";
import { keepingFocus } from "../focus.js";
import { morph } from "../morph.js";

const EVERY = 2000;
const PATIENCE = 4000;
const REACTION = 700; // Milliseconds that a person needs to see that the page has changed.
let newest = 0;
let drawn = ""; // The page as it last came. Most of the time nothing has changed.
/** @type {{at: number, buttons: {does: string, box: DOMRect}[]}} The page before it last changed. */
let before = { at: -Infinity, buttons: [] };

/** @param {string} text */
const parsed = (text) => new DOMParser().parseFromString(text, "text/html").body;

/** What pressing a button would send, apart from anything typed. @param {HTMLButtonElement} button */
function deed({ form, value, formAction }) {
  const hidden = [...(form?.querySelectorAll("input[type=hidden]") ?? [])];
  return [
    form?.getAttribute("action"),
    formAction,
    value,
    ...hidden.map((input) => input.getAttribute("value")),
  ].join();
}

/** Say whether another button was in this one's place a moment ago. @param {HTMLButtonElement} button */
function hasJustMoved(button) {
  const now = button.getBoundingClientRect();
  const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
  const displaced = before.buttons.some(
    ({ does, box }) =>
      does !== deed(button) && x > box.left && x < box.right && y > box.top && y < box.bottom,
  );
  return displaced && performance.now() - before.at < REACTION;
}

/** @param {string} text */
function update(text) {
  const fresh = parsed(text).querySelector("[data-live]");
  if (!fresh) throw new Error("no page");
  drawn = text;
  const main = /** @type {Element} */ (document.querySelector("[data-live]"));
  const buttons = [...main.querySelectorAll("button")].map((button) => ({
    does: deed(button),
    box: button.getBoundingClientRect(),
  }));
  keepingFocus(() => morph(main, fresh));
  before = { at: performance.now(), buttons };
}

async function refresh() {
  const asked = ++newest;
  let lost = false;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(PATIENCE) });
    if (response.status === 403 || response.status === 404) return location.reload();
    const text = await response.text();
    if (asked === newest && text !== drawn) update(text);
    document.dispatchEvent(new Event("refreshed"));
  } catch {
    lost = true;
  }
  document.getElementById("lost")?.toggleAttribute("hidden", !lost);
}

/** @param {HTMLFormElement} form @param {string} message @param {string} [field] */
function complain(form, message, field) {
  form.append(html("p", { class: "refusal", role: "alert", "data-added": true }, message));
  const input = field && form.elements.namedItem(field);
  if (input instanceof HTMLElement) askFor(input);
}

/** Go to a field, which may have waited unseen until now. @param {HTMLElement} input */
export function askFor(input) {
  input.closest("details")?.setAttribute("open", "");
  input.closest(".on-request")?.classList.remove("on-request");
  input.focus();
}

/** @param {string} url @param {FormData} body @returns {Promise<[boolean, any]>} */
export async function post(url, body) {
  try {
    const response = await fetch(url, { method: "POST", body });
    return [response.ok, await response.json()];
  } catch {
    return [false, { detail: "The laptop did not answer. Check the Wi-Fi and try again." }];
  }
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.getAttribute("method") !== "post") return;
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  for (const old of form.querySelectorAll("[data-added]")) old.remove();
  if (event.submitter instanceof HTMLButtonElement && hasJustMoved(event.submitter)) {
    return complain(form, "The page changed as you pressed. Check it, and press again.");
  }
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) return;
  form.ariaBusy = "true";
  const url = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "";
  const [ok, answer] = await post(url, new FormData(form, event.submitter));
  form.ariaBusy = null;
  if (!ok) return complain(form, answer.detail, answer.field);
  if (answer.go) return location.assign(answer.go);
  if (answer.html) {
    const target = byId(form.dataset.target ?? "");
    target.replaceChildren(...parsed(answer.html).childNodes);
    return target.focus();
  }
  form.reset();
  // What stopped another button may be what this has just put right.
  for (const old of document.querySelectorAll(".one-button [data-added]")) old.remove();
  keepingFocus(() => form.closest("details")?.removeAttribute("open"));
  return refresh();
});

async function follow() {
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, EVERY));
    await refresh();
  }
}

document.documentElement.toggleAttribute("data-wired", true);
if (document.querySelector("[data-live]")) follow();
