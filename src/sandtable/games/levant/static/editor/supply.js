/** The forms for boxes, arrivals and sources of supply. */

import { html } from "/static/js/dom.js";
import { get, put, unused } from "/static/js/editor/paths.js";
import { NAMES, sideMark } from "/static/js/words.js";

/** @import { Form } from "/static/js/editor/form.js" */
/** @import { Path } from "/static/js/editor/types" */

const SIDES = Object.entries(NAMES);

/** A figure for each turn that is played. @param {Form} form @param {Path} path @param {string} label */
function byTurn(form, path, label) {
  const { data } = form.desk;
  const counts = data.turns.map(
    (/** @type {string} */ _, /** @type {number} */ i) => get(data, path)?.[i] ?? 0,
  );
  const turns = [...counts.keys()].slice(
    (data.first_turn ?? 1) - 1,
    data.finish_turn ?? data.last_turn,
  );
  const boxes = turns.map((i) =>
    form.number([...path, i], `Turn ${i + 1}`, {
      value: counts[i],
      write: (data, count) => put(data, path, counts.with(i, count)),
    }),
  );
  return html("fieldset", { class: "field" }, html("legend", {}, label), form.row(...boxes));
}

/** @param {Form} form */
export const supply = (form) => [
  form.section(
    "Arrivals",
    "Units and SPs arrive in boxes, off the map. Each unit's turn is under Forces.",
    form.list(["boxes"], {
      noun: "box",
      title: ({ name }) => name,
      picture: ({ side }) => sideMark(side),
      fresh: ({ boxes, focus }) => ({
        id: unused(
          "Box",
          boxes.map((/** @type {any} */ each) => each.id),
        ),
        name: "New",
        side: "allies",
        anchor: focus[0],
        distance: 10,
      }),
      remove(data, path) {
        put(data, ["arrivals", "sps", get(data, path).id]);
        put(data, path);
      },
      body: (path, { id }) => [
        form.row(
          form.text([...path, "name"], "Name"),
          form.choice([...path, "side"], "Side", SIDES),
        ),
        form.spot([...path, "entries"], "Entry hexes", { many: true, empty: "None" }),
        form.row(
          form.spot([...path, "anchor"], "Lies beyond"),
          form.number([...path, "distance"], "By hexes"),
        ),
        form.flag([...path, "sea"], "Convoys can sail from it"),
        byTurn(form, ["arrivals", "sps", id], "SPs that arrive"),
      ],
    }),
    byTurn(form, ["arrivals", "repls"], "Axis replacements"),
  ),
  form.section(
    "Sources of supply",
    "",
    form.list(["sources"], {
      noun: "source",
      title: ({ name }) => name,
      detail: ({ hex, side }) => (side ? hex : `port, ${hex}`),
      picture: ({ side }) => side && sideMark(side),
      fresh: ({ focus }) => ({ name: "New source", hex: focus[0], capacity: [4], side: "allies" }),
      body: (path, { side }) => [
        form.text([...path, "name"], "Name"),
        form.spot([...path, "hex"], "Hex"),
        form.choice([...path, "side"], "Serves", SIDES, { empty: "Its holder: it is a port" }),
        form.words([...path, "capacity"], "Capacity at each level, from 0", { numbers: true }),
        side
          ? form.flag([...path, "while_held"], "Only while its place is held")
          : form.flag([...path, "landing"], "Ships can land here", { usual: true }),
      ],
    }),
  ),
];
