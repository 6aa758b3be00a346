/** The list of saved games. */

import { forget, myGames, request, takeSeats, tokensOf } from "./api.js";
import { byId, html, show } from "./dom.js";
import { levelOf } from "./levels.js";
import { upload } from "./upload.js";
import { NAMES, SIDES, isOnline, opponent, soloSide, standing } from "./words.js";

/** @import { Summary } from "./types" */

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Error} error */
const complain = (error) => show(byId("error"), error.message);

/** @param {Summary & {aid?: string}} game */
function opponents({ id, seats, aid, vacant }) {
  if (aid) return aid;
  const held = SIDES.find((side) => side in tokensOf(id));
  if (isOnline(seats) && held)
    return `${NAMES[held]}${vacant?.length ? ", with nobody opposite yet" : " against a friend"}`;
  const side = soloSide(seats);
  if (side) return `${NAMES[side]} against the computer (${levelOf(seats[opponent(side)])})`;
  if (Object.values(seats).includes("invite")) return "Against an invited player";
  if (seats.axis === "human") return "Two players at one screen";
  return `Computer against computer (${SIDES.map((each) => levelOf(seats[each])).join(" and ")})`;
}

/** @param {Summary & {aid?: string}} game */
function whoseMove({ id, seats, to_act, aid, rematch }) {
  if (rematch && !Object.keys(tokensOf(rematch)).length)
    return html("b", { class: "turn yours" }, "Rematch offered");
  if (!to_act || aid) return null;
  const yours = isOnline(seats) ? to_act in tokensOf(id) : soloSide(seats) === to_act;
  return html(
    "b",
    { class: yours ? "turn yours" : "turn" },
    yours ? "Your move" : `${NAMES[to_act]} to move`,
  );
}

/** @param {Summary} game */
function row(game) {
  const remove = async () => {
    if (!confirm(`Delete this game of ${game.title} for good?`)) return;
    await request("DELETE", `/games/${game.id}`, {
      token: Object.values(await takeSeats(game.id))[0],
    });
    forget(game.id);
    const neighbour = element.nextElementSibling ?? element.previousElementSibling;
    (neighbour?.querySelector("a") ?? byId("upload")).focus();
    element.remove();
    byId("none").hidden = byId("games").childElementCount > 0;
  };
  const turn = whoseMove(game);
  const element = html(
    "li",
    {},
    html(
      "div",
      {},
      html("h2", {}, game.title),
      html("p", { class: "soft" }, `${game.game} · ${opponents(game)}`),
      html("p", { class: "soft" }, when.format(new Date(game.updated))),
    ),
    html("p", {}, turn, standing(game)),
    html(
      "div",
      { class: "actions" },
      html(
        "a",
        { class: turn?.matches(".yours") ? "button brass" : "button", href: `/games/${game.id}` },
        game.to_act ? "Resume" : "View",
      ),
      html(
        "a",
        { class: "button", href: `/api/games/${game.id}/record`, download: true },
        "Download",
      ),
      SIDES.every((side) => game.seats[side] !== "invite" || game.vacant?.includes(side)) &&
        html("button", { type: "button", onclick: () => remove().catch(complain) }, "Delete"),
    ),
  );
  return element;
}

async function loadMore() {
  const { games, more } = await myGames(byId("games").childElementCount);
  const rows = games.map(row);
  byId("games").append(...rows);
  if (document.activeElement === byId("more")) rows[0]?.querySelector("a")?.focus();
  byId("more").hidden = !more;
  byId("none").hidden = byId("games").childElementCount > 0;
}

const file = /** @type {HTMLInputElement} */ (byId("file"));
byId("upload").onclick = () => file.click();
file.onchange = async () => {
  const [chosen] = file.files ?? [];
  if (!chosen) return;
  show(byId("error"));
  byId("upload").toggleAttribute("disabled", true);
  await upload(chosen).catch((error) =>
    show(byId("error"), `${chosen.name} was not opened. ${error.message}`),
  );
  byId("upload").toggleAttribute("disabled", false);
  file.value = ""; // So that the same file can be chosen again.
};
byId("more").onclick = () => loadMore().catch(complain);
loadMore().catch(complain);
