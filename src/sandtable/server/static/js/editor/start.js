/** The page that chooses what to edit. */

import { request } from "../api.js";
import { byId, html, show } from "../dom.js";
import { randomHex } from "../line.js";
import { drawThumbnailsInView } from "../thumbnails.js";
import { ask } from "./file.js";
import { allKept, keep, sweepPictures } from "./keeping.js";

const MOST_BYTES = 5_000_000;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Error} error */
const complain = (error) => show(byId("error"), error.message);

function listDrafts() {
  const drafts = allKept().filter(({ unsaved }) => unsaved);
  const rows = drafts.map(({ key, data, address, when: time }) => {
    const title = String(data.title ?? "A scenario with no title");
    const discard = () => {
      if (!confirm(`Discard the unsaved changes to ${title}?`)) return;
      keep(key, null);
      listDrafts();
    };
    return html(
      "li",
      {},
      html("a", { href: `/editor${address}` }, title),
      html("span", { class: "soft" }, when.format(time)),
      html("button", { type: "button", onclick: discard }, "Discard"),
    );
  });
  show(byId("drafts"), rows);
  byId("unsaved").hidden = !rows.length;
}

/** @param {Element} form */
async function askSize(form) {
  /** @type {{GAME: import("./types").Editable}} */
  const { GAME } = await import(`/assets/${form.getAttribute("data-game")}/editor/main.js`);
  const boxes = GAME.sizes.map(({ label, least, most, usual }) =>
    html(
      "label",
      { class: "field" },
      html("span", {}, label),
      html("input", {
        type: "number",
        name: "size",
        min: least,
        max: most,
        value: usual,
        required: true,
      }),
    ),
  );
  form.querySelector(".row")?.append(...boxes);
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MOST_BYTES) throw new Error("A scenario may be at most 5 MB.");
  const { source, data } = await ask("read", file);
  const key = randomHex(8);
  const address = `?${new URLSearchParams({ game: data.game, draft: key })}`;
  const draft = { source, data, name: null, edition: null, picture: null, unsaved: true };
  if (!keep(key, { ...draft, address, when: Date.now() }))
    throw new Error("This browser has no room for it.");
  location.assign(`/editor${address}`);
}

for (const button of document.querySelectorAll("[data-removes]"))
  button.addEventListener("click", async () => {
    const scenario = button.getAttribute("data-removes") ?? "";
    if (!confirm(`Remove ${scenario}? Its file is moved to the folder scenarios/.removed.`)) return;
    await request("POST", `/editor/remove?${new URLSearchParams({ scenario })}`).then(() => {
      keep(scenario, null);
      location.reload();
    }, complain);
  });

const chooser = /** @type {HTMLInputElement} */ (byId("file"));
chooser.onchange = async () => {
  const [file] = chooser.files ?? [];
  if (file)
    await openFile(file).catch((error) =>
      show(byId("error"), `Not opened. ${file.name}: ${error.message}`),
    );
  chooser.value = "";
};
addEventListener("pageshow", listDrafts);
Promise.all([...document.querySelectorAll("form[data-game]")].map(askSize))
  .then(() => drawThumbnailsInView(complain))
  .catch(complain);
sweepPictures().catch(() => {}); // Some private windows have nowhere to keep them.
