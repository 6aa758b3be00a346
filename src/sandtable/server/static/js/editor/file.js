/** The draft's file: keeping it in the browser, checking it, and saving it on the server. */

import { request } from "../api.js";
import { html } from "../dom.js";
import { keep, tell } from "./keeping.js";
import { pathOfKey } from "./paths.js";

/** @import { Desk } from "./desk.js" */
/** @import { Kept } from "./keeping.js" */
/** @import { Fault, Opened } from "./types" */

/** @param {string} verb @param {object} body */
export const ask = (verb, body) => request("POST", `/editor/${verb}/upload`, { body });

/** @param {Pick<Opened, "source" | "data" | "name">} draft */
export async function download({ source, data, name }) {
  const file = await ask("text", { source, data, name });
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/toml" }));
  html("a", { href, download: `${file.name}.toml` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class ScenarioFile {
  /** A free name, for a draft that has none. */
  suggestion = "";
  /** Whether the browser had room for the draft. */
  kept = true;
  #saved;

  /** @param {Desk} desk @param {string} key What the browser keeps it under. @param {Opened} opened */
  constructor(desk, key, { source, name, edition, data }) {
    this.desk = desk;
    this.key = key;
    this.source = source;
    this.name = name;
    this.edition = edition;
    this.#saved = JSON.stringify(data);
  }

  get id() {
    return this.name ? `${this.desk.data.game}/${this.name}` : this.desk.data.id;
  }

  get unsaved() {
    return JSON.stringify(this.desk.data) !== this.#saved;
  }

  /** Go on from what the browser kept. @param {Kept} draft @param {string} label */
  resume({ source, name, edition, data, picture, unsaved }, label) {
    Object.assign(this, { source, name, edition });
    if (!unsaved) this.#saved = JSON.stringify(data);
    this.desk.change(label, (state) => Object.assign(state, { data, picture }));
  }

  /** Keep up with another tab, even to the name that it saves under. @param {Kept} draft */
  follow(draft) {
    const renamed = draft.name !== this.name;
    this.resume(draft, "Changes in another tab");
    if (renamed) this.#move();
  }

  /** @returns {Kept} */
  #draft() {
    const { source, name, edition, unsaved } = this;
    const { data, picture } = this.desk.draft.state;
    return {
      source,
      name,
      edition,
      data,
      picture,
      unsaved,
      address: location.search,
      when: Date.now(),
    };
  }

  keep() {
    const draft = this.#draft();
    if (draft.unsaved || draft.picture) this.kept = keep(this.key, draft);
    else tell(this.key, draft);
  }

  #move() {
    this.key = this.id;
    history.replaceState(null, "", `?scenario=${this.id}`);
  }

  /** Say whether something else, such as a text editor, has changed the file. */
  async isStale() {
    const { edition, id } = this;
    if (!edition) return false;
    const path = `/editor/open?${new URLSearchParams({ scenario: id })}`;
    const now = await request("GET", path).catch(() => null);
    return Boolean(now) && edition === this.edition && now.edition !== edition;
  }

  /** Give up any changes, and open the file as it is now. The picture stays. */
  reopen() {
    const draft = { ...this.#draft(), unsaved: false };
    this.#saved = JSON.stringify(draft.data);
    keep(this.key, draft.picture ? draft : null);
    location.reload();
  }

  #body() {
    return { source: this.source, data: this.desk.data, name: this.name };
  }

  /** @returns {Promise<Fault[]>} */
  async check() {
    const { game, data, things } = this.desk;
    /** @type {{faults: Fault[], name: string}} */
    const { faults, name } = await ask("check", this.#body());
    this.suggestion = name;
    return faults.map(({ key, message }) => {
      const path = game.blame?.(data, pathOfKey(key), message) ?? pathOfKey(key);
      // The corner at which the map ends is not at fault.
      const places = game.locate(data, `${key} ${message.replace(/ends at .*/, "")}`);
      const thing = things.findLast((each) => this.desk.isUnder(path, each.path));
      return {
        key,
        message: game.reword?.(data, message) ?? message,
        path,
        places: places.length || !thing ? places : [thing.at],
      };
    });
  }

  /** @returns {Promise<string>} */
  async text() {
    return (await ask("text", this.#body())).text;
  }

  download() {
    return download(this.#body());
  }

  /** With no name, the server finds a free one. It refuses to replace any file but the edition
   * that was opened, unless told to.
   * @param {string | null} name */
  async save(name = this.name, overwrite = false) {
    const body = { ...this.#body(), name, overwrite };
    const sent = JSON.stringify(body.data);
    const saved = await ask("save", { ...body, edition: name === this.name ? this.edition : null });
    Object.assign(this, { source: saved.source, name: saved.name, edition: saved.edition });
    this.#saved = sent;
    if (this.key !== this.id) tell(this.key, this.#draft());
    this.#move();
    this.keep();
  }
}
