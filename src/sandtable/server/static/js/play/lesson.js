/** Runs a lesson over an ordinary game. Its cards follow the game, so the player may do anything. */

import { loadGame } from "../api.js";
import { byId, html, renew } from "../dom.js";
import { ruleLink } from "../words.js";
import { Beacon } from "./beacon.js";
import { explained } from "./glossary.js";
import { dice } from "./log.js";

/** @import { LessonCard, LessonScript, Teaching } from "../types" */
/** @import { Screen } from "./screen.js" */

const KEY = "sandtable.lessons.";
const WAITING = {
  title: "The computer's move",
  text: "Watch what it does. The log keeps every move and roll, so you will miss nothing.",
};

/** Begin the lesson that the address names, or go on with this game's.
 * @param {Screen<any, any>} screen @param {string} game @param {string | null} named */
export async function offerLesson(screen, game, named) {
  const key = KEY + screen.view.id;
  /** @type {{name: string, read: string[]} | null} */
  const kept = named ? { name: named, read: [] } : JSON.parse(localStorage.getItem(key) ?? "null");
  if (!kept || !screen.view.side) return;
  const { LESSONS } = await loadGame(game);
  if (LESSONS?.[kept.name]?.scenario !== screen.view.scenario) return;
  const { SCRIPT } = await import(`/assets/${game}/lessons/${kept.name}.js`);
  new Lesson(screen, SCRIPT, key, kept);
}

/** @param {string} text With *stars* round what is bold. */
const stressed = (text) => text.split("*").map((part, n) => (n % 2 ? html("b", {}, part) : part));

class Lesson {
  /** @type {{title: string, played: number} | null} The card that is waiting to be read. */
  #reading = null;
  #left = false;
  #title = "";
  /** The card that was on show at the player's last press, unlike one that flashed by within an order. */
  #seen = "";

  /** @param {Screen<any, any>} screen @param {LessonScript<any>} script @param {string} key
   * @param {{name: string, read: string[]}} kept All that the game's own history does not tell. */
  constructor(screen, script, key, kept) {
    this.screen = screen;
    this.script = script;
    this.key = key;
    this.kept = kept;
    this.beacon = new Beacon(screen.table);
    this.#keep();
    screen.dictated = Boolean(script.dictates);
    screen.listeners.push(() => this.#draw());
    for (const name of ["pointerdown", "keydown"])
      addEventListener(name, () => (this.#seen = this.#title), true);
    byId("lesson-leave").onclick = () => this.#leave();
    byId("lesson").hidden = false;
  }

  #keep() {
    localStorage.setItem(this.key, JSON.stringify(this.kept));
  }

  /** @param {string} title */
  #markRead(title) {
    this.kept.read.push(title);
    this.#reading = null;
    this.#keep();
  }

  #leave() {
    localStorage.removeItem(this.key);
    this.#left = true;
    this.screen.dictated = false;
    this.beacon.point({});
    byId("lesson").hidden = true;
    byId("map").focus({ preventScroll: true });
    this.screen.draw();
  }

  /** @param {LessonCard<any>} card */
  #isBehind({ title, done }) {
    return Boolean(done ? done(this.screen) : this.kept.read.includes(title));
  }

  #draw() {
    const { screen, script } = this;
    if (this.#left) return;
    byId("lesson").hidden = screen.reviewing;
    if (screen.reviewing) return this.beacon.point({});
    if (screen.view.over) return this.#leave();
    if (screen.playing || !screen.mine) return this.#wait();
    // Playing on is as good as pressing Next.
    if (this.#reading?.title === this.#seen && this.#reading.played < screen.view.played)
      this.#markRead(this.#reading.title);
    this.#reading = null;
    for (const card of script.cards) {
      const teaching = !this.#isBehind(card) && card.teach(screen);
      if (teaching) return this.#show(card, teaching);
    }
  }

  #wait() {
    const { view, session } = this.screen;
    const { to_act, log } = session.view;
    const theirs = log.some(({ n, side }) => n >= view.played && !session.holds(side ?? null));
    this.beacon.point({});
    if (!theirs && session.holds(to_act)) return;
    renew(byId("lesson-title"), WAITING.title);
    renew(byId("lesson-text"), WAITING.text);
    renew(byId("lesson-ask"));
    this.#offer(null);
  }

  /** @param {LessonCard<any>} card @param {Teaching} teaching */
  #show(card, teaching) {
    const { title = card.title, rule = card.rule ?? "", text, ask, rolls } = teaching;
    const steps = this.script.cards.filter(({ aside }) => !aside);
    const behind = steps.filter((each) => this.#isBehind(each)).length;
    const step = card.last ? steps.length : Math.min(behind + 1, steps.length - 1);
    renew(byId("lesson-step"), `${step} of ${steps.length}`);
    byId("lesson").style.setProperty("--share", String(step / steps.length));
    renew(byId("lesson-title"), title);
    renew(byId("lesson-text"), explained(...stressed(`${text} `)), ruleLink(rule));
    renew(byId("lesson-ask"), rolls && dice(rolls), ask && stressed(ask));
    this.beacon.point(teaching);
    this.#offerFor(card, teaching);
    const keyed = !this.#title || document.activeElement?.matches("#map:focus-visible");
    if (title !== this.#title && keyed && (card.last || !card.done)) byId("lesson-next").focus();
    this.#title = title;
  }

  /** @param {LessonCard<any>} card @param {Teaching} teaching */
  #offerFor(card, { orders, label = "Do it for me" }) {
    const { screen } = this;
    if (card.last) return this.#offer("Play on", true, () => this.#leave());
    if (card.done) {
      return this.#offer(orders ? label : null, screen.dictated, () => screen.run(orders ?? []));
    }
    this.#reading = { title: card.title, played: screen.view.played };
    this.#offer("Next", true, () => {
      this.#markRead(card.title);
      this.#draw();
    });
  }

  /** @param {string | null} label @param {boolean} brass @param {() => unknown} run */
  #offer(label, brass = false, run = () => {}) {
    const button = byId("lesson-next");
    // When an order is wanted, the keys that give it must work.
    if (button === document.activeElement && !brass) byId("map").focus({ preventScroll: true });
    button.hidden = !label;
    button.classList.toggle("brass", brass);
    button.onclick = ({ detail }) => {
      if (detail) button.blur(); // Or its focus ring would pass to the map.
      // The second half of a double click would land on the next card.
      if (detail !== 2 && !this.screen.locked) run();
    };
    renew(button, label);
  }
}
