/** Opening what the page's address names, with any work on it that the browser kept. */

import { Refusal, request } from "../api.js";
import { byId, html, show } from "../dom.js";
import { randomHex } from "../line.js";
import { Desk } from "./desk.js";
import { ScenarioFile, ask, download } from "./file.js";
import { kept } from "./keeping.js";

/** @import { Background, Editable, Fault, Opened } from "./types" */

export const STALE = "The file has been changed elsewhere. Save lets you choose which to keep.";
export const UNTITLED = "Untitled";
const LONGEST_TITLE = 80;

/** @type {Opened | null} What is being opened, in case it cannot be drawn. */
let attempt = null;

/** @param {Editable} game @param {any} data @param {string[]} asked */
function makeBlank(game, data, asked) {
  const size = game.sizes.map(({ least, most, usual }, i) =>
    Math.max(least, Math.min(Math.round(Number(asked[i])) || usual, most)),
  );
  Object.assign(data, { id: `${data.game}/untitled`, title: UNTITLED });
  game.blank(data, size);
}

export async function open() {
  const name = document.body.dataset.game ?? "";
  const query = new URLSearchParams(location.search);
  const scenario = query.get("scenario");
  if (!scenario && !query.has("draft")) {
    query.set("draft", randomHex(8));
    history.replaceState(null, "", `?${query}`);
  }
  const key = scenario ?? query.get("draft") ?? "";
  const draft = kept(key);
  /** @param {Record<string, string>} what @returns {Promise<Opened & Background>} */
  const fetched = (what) => request("GET", `/editor/open?${new URLSearchParams(what)}`);
  /** The file may have gone, or been spoilt, since the draft was made. @param {Error} error */
  const orDraft = async (error) =>
    draft?.unsaved ? { ...(await fetched({ game: name })), ...draft } : Promise.reject(error);
  /** @type {[{GAME: Editable}, Opened & Background]} */
  const [{ GAME: game }, opened] = await Promise.all([
    import(`/assets/${name}/editor/main.js`),
    scenario ? fetched({ scenario }).catch(orDraft) : fetched({ game: name }),
  ]);
  if (!scenario) makeBlank(game, opened.data, query.getAll("size"));
  // Otherwise the home page would offer two battles of one name.
  else if (!opened.name && !("unsaved" in opened))
    opened.data.title = `${opened.data.title} (copy)`.slice(0, LONGEST_TITLE);
  attempt = draft?.unsaved ? draft : opened;
  const desk = new Desk(game, opened, {
    data: opened.data,
    picture: draft?.picture ?? null,
  });
  // With no file to compare it with, all of a draft is unsaved.
  const file = new ScenarioFile(
    desk,
    key,
    "unsaved" in opened ? { ...opened, data: null } : opened,
  );
  if (!draft?.unsaved) return { desk, file, greeting: "" };
  file.resume(draft, "All changes before this visit");
  const stale = opened.edition !== draft.edition;
  return {
    desk,
    file,
    greeting: `Your unsaved changes are back. ${stale ? STALE : "Undo drops them."}`,
  };
}

/** Say why the editor could not start, and hand over what it was given. @param {Error} error */
export async function explain(error) {
  const draft = attempt;
  const cause = error instanceof Refusal ? error.message : "Mend it in a text editor first.";
  const list = html("ul");
  show(
    byId("failure"),
    html("h1", {}, "This scenario cannot be opened"),
    html("p", {}, cause),
    list,
    html(
      "p",
      {},
      draft && html("button", { onclick: () => download(draft) }, "Download it"),
      " ",
      html("a", { href: "/editor" }, "Back to the editor"),
    ),
  );
  document.body.setAttribute("data-failed", "");
  console.error(error);
  /** @type {Fault[]} */
  const faults = draft ? (await ask("check", { data: draft.data })).faults : [];
  show(
    list,
    faults.map(({ key, message }) => html("li", {}, `${key}: ${message}`)),
  );
}
