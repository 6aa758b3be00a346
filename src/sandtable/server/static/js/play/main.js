/** Opens the play page and wires its inputs to the screen. */

import { takeSeats, tokensOf } from "../api.js";
import { byId, named, show } from "../dom.js";
import { levelOf } from "../levels.js";
import { NAMES, opponent, soloSide } from "../words.js";
import { joinCompany } from "./company.js";
import { useGlossary } from "./glossary.js";
import { Hints } from "./hint.js";
import { listenToKeys } from "./keys.js";
import { offerLesson } from "./lesson.js";
import { Narrator } from "./narrator.js";
import { drawSeat, say } from "./prompt.js";
import { listenToRail } from "./rail.js";
import { offerReview } from "./review-inputs.js";
import { showSeal } from "./seal.js";
import { Session } from "./session.js";
import { offerTips } from "./tips.js";

/** @import { Screen } from "./screen.js" */

const BACK = "sandtable.back.";
const SPEED = "sandtable.speed";

/** @param {Screen} screen */
function listenToMap(screen) {
  const { camera } = screen.table;
  camera.element.addEventListener("pointerdown", () => screen.playing && screen.playback.skip());
  byId("zoom-in").onclick = () => camera.zoom(1.3);
  byId("zoom-out").onclick = () => camera.zoom(1 / 1.3);
  byId("zoom-fit").onclick = () => camera.fit();
}

/** @param {Screen} screen */
function listenToControls(screen) {
  byId("undo").onclick = () => screen.undo();
  // The second half of a double click would land on the next decision's button.
  byId("buttons").addEventListener(
    "click",
    (event) => event.detail === 2 && !screen.confirming && event.stopPropagation(),
    true,
  );
  byId("trays").onclick = (event) => {
    const piece = named(event.target, "data-piece");
    if (piece) screen.choose(piece);
  };
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  speed.value = localStorage.getItem(SPEED) ?? "1";
  screen.playback.speed = Number(speed.value);
  speed.onchange = () => {
    screen.playback.speed = Number(speed.value);
    localStorage.setItem(SPEED, speed.value);
  };
}

/** A game of a campaign leads back to the page that opened it. @param {string} id @param {string | null} path */
function offerWayBack(id, path) {
  if (path && /^\/c\/[\w/]+$/.test(path)) localStorage.setItem(BACK + id, path);
  const back = localStorage.getItem(BACK + id);
  for (const link of back ? document.querySelectorAll("[data-way-out]") : []) {
    link.setAttribute("href", back ?? "");
    link.textContent = "Back to the campaign";
  }
}

/** @param {import("../types").View} view */
function showLevel({ seats }) {
  const side = soloSide(seats);
  if (!side) return;
  const other = opponent(side);
  show(byId("level"), `The computer (${levelOf(seats[other])}) has the ${NAMES[other]}.`);
}

async function main() {
  const { id = "", game = "" } = document.body.dataset;
  const given = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  offerWayBack(id, given.get("back"));
  /** @type {Error[]} A spent invitation still lets one watch, or play a seat that is held. */
  const refused = [];
  const [session, module] = await Promise.all([
    takeSeats(id, given.getAll("invite"))
      .catch((error) => (refused.push(error), tokensOf(id)))
      .then((tokens) => Session.open(id, tokens)),
    /** @type {Promise<import("../types").PlayModule>} */ (import(`/assets/${game}/play.js`)),
  ]);
  const map = /** @type {SVGSVGElement} */ (document.querySelector("#map"));
  useGlossary(module.GLOSSARY ?? {});
  const screen = module.open(session, map);
  new Narrator(screen);
  await offerLesson(screen, game, given.get("lesson"));
  showSeal(session.view);
  showLevel(session.view);
  if (session.view.hints) new Hints(screen);
  screen.start();
  listenToMap(screen);
  listenToControls(screen);
  listenToRail(screen);
  listenToKeys(screen);
  offerTips();
  offerReview(screen, given.get("step"));
  joinCompany(screen, refused[0], given.get("because"));
  await session.watch();
}

// A link that differs only after the # does not load the page again.
addEventListener("hashchange", () => location.reload());
main().catch((error) => {
  drawSeat("Error", null);
  say(error.message);
});
