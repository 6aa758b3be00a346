/** The buttons of the top bar: undo, the file's text, saving, and playing or studying. */

import { Refusal, startGame } from "../api.js";
import { byId, show } from "../dom.js";
import { UNTITLED } from "./opening.js";

/** @import { Desk } from "./desk.js" */
/** @import { ScenarioFile } from "./file.js" */

const CONFLICT = 409;
/** @type {Record<string, Record<string, string>>} */
const SEATS = {
  allies: { allies: "human", axis: "scripted" },
  axis: { allies: "scripted", axis: "human" },
  both: { allies: "human", axis: "human" },
};

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));
/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} title */
const slug = (title) =>
  (
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .slice(0, 40)
      .match(/[a-z0-9]+/g) ?? []
  ).join("-");

export class Commands {
  /** Only the host's own computer may write to the data folder. */
  local = document.body.hasAttribute("data-local");
  #busy = false;
  #named = false;
  /** @type {(() => unknown) | undefined} What is waiting for the scenario to be named. */
  #then;

  /** @param {Desk} desk @param {ScenarioFile} file @param {() => Promise<void>} check */
  constructor(desk, file, check) {
    this.desk = desk;
    this.file = file;
    this.check = check;
    byId("undo").onclick = () => desk.step("undo");
    byId("redo").onclick = () => desk.step("redo");
    byId("show-text").onclick = () => this.#run(() => this.#showText());
    byId("download").onclick = () => this.#run(() => this.file.download());
    byId("save").onclick = () => this.#run(() => this.#save());
    byId("save-as").onclick = () => (dialog("text").close(), this.#askName());
    const uses = {
      play: () => startGame(file.id, SEATS[input("seat").value], {}),
      study: () => location.assign(`/studies?scenario=${file.id}`),
      print: () => location.assign(`/print?scenario=${file.id}`),
    };
    for (const [verb, use] of Object.entries(uses)) byId(verb).onclick = () => this.#try(verb, use);
    byId("overwrite").onclick = () => this.#run(() => this.#saveAs(file.name, true));
    byId("reopen").onclick = () => file.reopen();
    // The folder follows the title, until it is typed in itself.
    input("name").oninput = () => (this.#named = true);
    input("new-title").oninput = () => {
      if (!this.#named) input("name").value = slug(input("new-title").value) || file.suggestion;
    };
    byId("naming-form").onsubmit = (event) => {
      event.preventDefault();
      desk.edit("Title", (data) => (data.title = input("new-title").value));
      this.#run(() => this.#saveAs(input("name").value).then(this.#then));
    };
    for (const button of document.querySelectorAll("[data-closes]"))
      button.addEventListener("click", () => button.closest("dialog")?.close());
    addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (key === "s") {
      // Some boxes are heeded only when they are left.
      document.activeElement?.dispatchEvent(new Event("change", { bubbles: true }));
      this.#run(() => this.#save());
    } else if (key === "y" || key === "z")
      this.desk.step(key === "y" || event.shiftKey ? "redo" : "undo");
    else return;
    event.preventDefault();
  }

  draw() {
    const { desk, file } = this;
    for (const [id, steps] of /** @type {const} */ ([
      ["undo", desk.draft.past],
      ["redo", desk.draft.future],
    ])) {
      byId(id).setAttribute("aria-disabled", String(!steps.length));
      byId(id).title = `${byId(id).ariaLabel}${steps.length ? `: ${steps.at(-1)?.label}` : ""}`;
    }
    const kept = file.kept ? "Unsaved changes" : "Unsaved, and too large to survive a reload";
    show(byId("title"), desk.data.title);
    show(
      byId("saved"),
      file.unsaved ? kept : file.name ? `Saved as ${file.name}` : "Not saved yet",
    );
  }

  /** @param {() => Promise<unknown>} work */
  async #run(work) {
    if (this.#busy) return;
    this.#busy = true;
    document.body.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status === CONFLICT || dialog("naming").open) this.#askName(error);
      else this.desk.say(error.message);
    } finally {
      this.#busy = false;
      document.body.ariaBusy = null;
      this.desk.send("look");
    }
  }

  /** @param {Refusal} [refusal] @param {{verb: string, use: () => unknown}} [next] */
  #askName(refusal, next) {
    const { file } = this;
    if (!dialog("naming").open) {
      input("new-title").value = this.desk.data.title;
      input("name").value = file.suggestion;
      this.#named = false;
      this.#then = next?.use;
      show(byId("save-named"), next ? `Save and ${next.verb}` : "Save under this name");
      // Only the file that was opened may be replaced, and only when it is the one in dispute.
      byId("overwrite").hidden = byId("reopen").hidden = !refusal || !file.name;
      dialog("naming").showModal();
      input("new-title").select();
    }
    show(byId("naming-error"), refusal?.message);
  }

  async #save() {
    if (!this.local) return this.file.download();
    if (this.file.name) return this.#saveAs(this.file.name);
    await this.check();
    this.#askName();
  }

  /** @param {string | null} name */
  async #saveAs(name, overwrite = false) {
    await this.file.save(name, overwrite);
    dialog("naming").close();
    this.desk.send("change");
    await this.check();
    const faulty = this.desk.faults.length > 0;
    this.desk.say(faulty ? "Saved, with faults still to mend." : "Saved. It is on the home page.");
  }

  /** Save a scenario that has no faults, and go and use it.
   * @param {string} verb @param {() => unknown} use */
  #try(verb, use) {
    const { desk, file } = this;
    return this.#run(async () => {
      await this.check();
      if (desk.faults.length) {
        desk.say("Mend the faults first.");
        return byId("faults").querySelector("button")?.click();
      }
      if (!file.name && desk.data.title === UNTITLED)
        return this.#askName(undefined, { verb, use });
      await file.save();
      await use();
    });
  }

  async #showText() {
    show(byId("toml"), await this.file.text());
    dialog("text").showModal();
  }
}
