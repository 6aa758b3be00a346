/** The forms beside the map, and the list of faults under them. */

import { byId, html, icon } from "../dom.js";
import { offerTerms } from "../terms.js";
import { Controls } from "./controls.js";
import { figuresTab } from "./figures.js";
import { Form } from "./form.js";
import { shared } from "./paths.js";

/** @import { Desk } from "./desk.js" */
/** @import { Editable, Path } from "./types" */

const MOST_SHOWN = 100;

/** The element that is nearest to a path, and how near. @param {Element} root @param {Path} path */
function nearest(root, path) {
  const scored = [...root.querySelectorAll("[data-path]")].map((element) => {
    const own = JSON.parse(element.getAttribute("data-path") ?? "");
    // A field beside the path, such as the map's names for its roads, is no help.
    const beside = shared(own, path) < Math.min(own.length, path.length, 2);
    return { element, score: beside ? 0 : shared(own, path) - own.length / 100 };
  });
  return scored.sort((a, b) => b.score - a.score)[0] ?? { element: root, score: 0 };
}

export class Panel {
  #tabBar = new Controls(byId("tabs"));
  #faults = new Controls(byId("faults"));
  #listTerms;
  /** @type {"checking" | "checked" | string} Anything else is why the check failed. */
  standing = "checking";

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    this.form = new Form(byId("form"), desk);
    /** @type {Editable["tabs"]} */
    this.tabs = { ...desk.game.tabs, Figures: figuresTab };
    this.#listTerms = offerTerms(this.form.root);
    this.tab = Object.keys(this.tabs)[0];
  }

  draw(overType = false) {
    const { form, desk } = this;
    const turn = desk.setting((/** @type {string} */ tab) => {
      this.tab = tab;
      form.root.scrollTop = 0;
    });
    /** @type {import("./types").Choices} */
    const names = Object.keys(this.tabs).map((name) => [name, name]);
    this.#tabBar.draw(() => [this.#tabBar.segments("Form", names, this.tab, turn)]);
    form.draw(() => this.tabs[this.tab](form, desk.data), overType);
    this.#listTerms();
    this.#faults.draw(() => this.#faultList());
  }

  /** Turn to the form for what is chosen. @param {boolean} focus */
  reveal(focus) {
    const { form, desk } = this;
    const path = desk.chosen ?? [];
    const scores = Object.entries(this.tabs).map(([tab, build]) => ({
      tab,
      score: nearest(html("div", {}, build(form, desk.data)), path).score,
    }));
    const [best] = scores.sort((a, b) => b.score - a.score);
    if (best.score > 0) this.tab = best.tab;
    this.draw(true);
    if (best.score <= 0) return void (focus && byId("map").focus());
    const { element } = nearest(form.root, path);
    // Only the form scrolls, so that the map stays under the hand.
    const [box, view] = [element, form.root].map((each) => each.getBoundingClientRect());
    if (box.top < view.top || box.bottom > view.bottom)
      form.root.scrollTop += box.top - view.top - 48;
    const control = /** @type {HTMLInputElement | null} */ (
      element.querySelector("[data-control]")
    );
    if (!focus) return;
    control?.focus();
    if (control?.type === "text") control.select();
  }

  #faultList() {
    const { faults } = this.desk;
    const failed = !["checking", "checked"].includes(this.standing);
    const count = `${faults.length} ${faults.length === 1 ? "fault" : "faults"} to mend before play`;
    const clean = this.standing === "checking" ? "Checking…" : "No faults. Ready to play.";
    const items = faults.slice(0, MOST_SHOWN).map((fault, i) =>
      html(
        "li",
        {},
        this.#faults.button(
          `fault ${i}`,
          () => this.desk.reveal(fault.path, true, fault.places),
          {},
          [html("span", {}, fault.message), html("small", {}, fault.key)],
        ),
      ),
    );
    const bad = failed || faults.length > 0;
    return [
      html(
        "p",
        { role: "status", class: bad ? "refusal" : "soft" },
        icon(bad ? "icon-close" : "icon-check"),
        failed ? `Not checked. ${this.standing}` : faults.length ? count : clean,
      ),
      html("ul", {}, items),
    ];
  }
}
