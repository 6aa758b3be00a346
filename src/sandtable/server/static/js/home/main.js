/** The home page: choose a battle and start it. */

import { askAbout, loadGame, myGames, startGame } from "../api.js";
import { byId, html, show } from "../dom.js";
import { drawThumbnails } from "../thumbnails.js";
import { ADJECTIVES, capital, opponent, standing } from "../words.js";
import { drawBuilder, openBuilder, select } from "./builder.js";
import { leadWith, noteKnown, offerLessons } from "./lessons.js";

/** @import { Form, Side } from "../types" */

const form = /** @type {HTMLFormElement} */ (byId("new-game"));
/** @type {Record<string, string>} Only what the player has changed, so that the rest follow their defaults. */
let options = {};
let asked = Promise.resolve();

/** @param {string} name */
const value = (name) => String(new FormData(form).get(name));

/** @param {Error} error */
const complain = (error) => show(byId("error"), error.message);

async function refresh() {
  const focused = document.activeElement?.id;
  /** @type {Form} */
  const described = await askAbout("/options", () => ({ scenario: value("scenario"), options }));
  const kept = described.fields.filter((field) => options[field.name] === field.value);
  options = Object.fromEntries(kept.map((field) => [field.name, field.value]));
  const groups = described.fields.filter((field) => field.name === `${field.side}_group`).reverse();
  // A game with no groups to build shows its few options here instead.
  show(
    byId("groups"),
    groups.length
      ? groups.map((field) =>
          select(field, `${capital(ADJECTIVES[field.side || "axis"])} group`, field.name),
        )
      : described.fields.map((field) => select(field, field.label, field.name)),
  );
  byId("open-builder").hidden = !groups.length;
  if (groups.length) drawBuilder(await loadGame(value("scenario").split("/")[0]), described);
  if (focused) document.getElementById(focused)?.focus();
}

/** Name the chosen battle by its Start button, and put its map on its game's card. */
function showChosen() {
  const input = /** @type {HTMLInputElement} */ (form.querySelector("[name=scenario]:checked"));
  const { title } = input.dataset;
  const summary = input.getAttribute("aria-description");
  show(byId("chosen"), html("b", {}, `${title}.`), ` ${summary}`);
  show(byId("starting"), title);
  const picture = /** @type {SVGElement} */ (input.closest(".game")?.querySelector("svg"));
  if (picture.dataset.scenario !== input.value) show(picture);
  picture.dataset.scenario = input.value;
  drawThumbnails().catch(complain);
}

async function offerResume() {
  const game = (await myGames()).games.find((each) => each.to_act);
  if (!game) return;
  const text = html("p", {}, html("b", {}, `${game.title} is under way.`), standing(game));
  show(byId("resume"), text, html("a", { class: "button", href: `/games/${game.id}` }, "Resume"));
  byId("resume").hidden = false;
}

document.addEventListener("change", (event) => {
  const input = /** @type {HTMLSelectElement} */ (event.target);
  const name = input.dataset.option;
  if (name?.endsWith("_group")) {
    // Another group starts from its own defaults.
    const side = name.replace("group", "");
    options = Object.fromEntries(Object.entries(options).filter(([key]) => !key.startsWith(side)));
  }
  leadWith(false);
  if (name) options[name] = input.value;
  if (input.name === "scenario") showChosen();
  if (name || input.name === "scenario") asked = asked.then(refresh).catch(complain);
});

byId("reset").onclick = () => {
  options = {};
  asked = asked.then(refresh).catch(complain);
};
byId("open-builder").onclick = () => openBuilder(value("scenario").split("/")[0]);

form.onsubmit = async (event) => {
  event.preventDefault();
  if (form.inert) return;
  form.inert = true;
  noteKnown();
  await asked;
  const side = /** @type {Side} */ (value("side"));
  await startGame(
    value("scenario"),
    { [side]: "human", [opponent(side)]: value("opponent") },
    options,
  ).catch((error) => {
    complain(error);
    form.inert = false;
  });
};
offerLessons(complain);
// On the way back from a game, the browser has by now put the form as it was left.
addEventListener("pageshow", () => {
  form.inert = false;
  const card = /** @type {HTMLElement} */ (form.querySelector(".game:has(:checked)"));
  card.parentElement?.scrollTo({ left: card.offsetLeft - (innerWidth - card.offsetWidth) / 2 });
  showChosen();
  asked = asked.then(refresh).catch(complain);
  offerResume().catch(complain);
});
