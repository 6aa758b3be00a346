/** The list of studies, kept up to date while the page is open. */

import { request } from "../api.js";
import { byId, html, renew, show } from "../dom.js";

/**
 * @typedef {object} Study
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {"waiting" | "running" | "cancelled" | "failed" | "done"} state
 * @property {number} total
 * @property {number} played
 * @property {number} created Seconds since 1970.
 * @property {number | null} seconds_left
 * @property {string} outcome
 */

const WHILE_BUSY = 700; // Milliseconds between looks.
const WHILE_IDLE = 5000;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
const DOWNLOADS = [
  ["report.html?save=true", "HTML"],
  ["report.csv", "Games CSV"],
  ["report-units.csv", "Units CSV"],
  ["report.json", "JSON"],
];

/** @param {Study} study */
const isBusy = (study) => study.state === "waiting" || study.state === "running";

/** @param {number} count */
const games = (count) => `${count.toLocaleString("en-GB")} game${count === 1 ? "" : "s"}`;

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** @param {Study} study */
function standing({ state, played, total, seconds_left: left, outcome }) {
  const count = `${played.toLocaleString("en-GB")} of ${games(total)}`;
  if (state === "running" && played === total) return "Writing the report";
  return {
    waiting: "Waiting for its turn",
    running: left === null ? `Starting: ${count}` : `${count}, about ${duration(left)} left`,
    cancelled: `Cancelled after ${count}`,
    failed: `Failed. ${outcome}`,
    done: outcome,
  }[state];
}

/** Return a function that looks again at once, and goes to a study.
 * @param {boolean} host Whether this browser may change studies. */
export function watchStudies(host) {
  const list = byId("studies");
  let [timer, looks] = [0, 0];

  /** @param {Study} study @param {string} label @param {string} verb */
  function button(study, label, verb = "") {
    async function onclick() {
      if (!verb && !confirm(`Delete this study of ${study.title}, and its report?`)) return;
      try {
        await request(verb ? "POST" : "DELETE", `/studies/${study.id}${verb && `/${verb}`}`);
        await look(study.id);
      } catch (error) {
        show(byId("list-error"), /** @type {Error} */ (error).message);
      }
    }
    return host && html("button", { type: "button", onclick }, label);
  }

  /** @param {Study} study */
  function actions(study) {
    if (isBusy(study)) return [button(study, "Cancel", "cancel")];
    if (study.state !== "done") return [button(study, "Resume", "resume"), button(study, "Delete")];
    const folder = `/studies/${study.id}/`;
    return [
      html("a", { class: "button", href: `${folder}report.html` }, "Read the report"),
      html("span", { class: "soft" }, "Download:"),
      ...DOWNLOADS.map(([file, label]) =>
        html("a", { href: folder + file, download: true }, label),
      ),
      button(study, "Delete"),
    ];
  }

  /** A card's parts are renewed one by one, so that a button keeps the focus. @param {Study} study */
  function card(study) {
    const id = `study-${study.id}`;
    const item = document.getElementById(id) ?? html("li", { id, tabindex: -1 });
    const when = WHEN.format(study.created * 1000);
    const bar = { max: study.total, value: study.played, "aria-label": "Games played" };
    renew(
      item,
      html("h3", {}, study.title),
      html("small", {}, `${games(study.total)}, ${study.about}. ${when}.`),
      html("progress", { ...bar, hidden: study.state === "done" }),
      html(
        "p",
        { class: study.state === "failed" && "refusal" },
        html(study.state === "done" ? "b" : "span", {}, standing(study)),
      ),
      html("div", { class: "actions" }, actions(study)),
    );
    return item;
  }

  async function look(focus = "") {
    const mine = ++looks;
    let wait = WHILE_IDLE;
    clearTimeout(timer);
    try {
      /** @type {Study[]} */
      const studies = await request("GET", "/studies");
      if (mine !== looks) return;
      const cards = studies.map(card);
      if (cards.length !== list.children.length || cards.some((c, n) => c !== list.children[n]))
        show(list, cards);
      show(byId("list-error"));
      byId("none").hidden = studies.length > 0;
      document.getElementById(`study-${focus}`)?.focus();
      if (studies.some(isBusy)) wait = WHILE_BUSY;
    } catch (error) {
      show(byId("list-error"), /** @type {Error} */ (error).message);
    }
    if (mine === looks) timer = setTimeout(() => look(), wait);
  }

  look();
  return look;
}
