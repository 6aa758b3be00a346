/** A worker that runs a game's painters, so that a large map never holds up the hand.
 * A worker has no document, so the painters are given just enough of one. */

export class Part {
  /** @type {Record<string, string>} */
  attributes = {};
  /** @type {(Part | string)[]} */
  children = [];

  /** @param {string} tag */
  constructor(tag) {
    this.tag = tag;
  }

  get classList() {
    return {
      /** @param {string} name @param {boolean} on */
      toggle: (name, on) => {
        const others = (this.attributes.class?.split(" ") ?? []).filter((each) => each !== name);
        this.attributes.class = [...others, ...(on ? [name] : [])].join(" ");
      },
    };
  }

  /** @param {string} name @param {string} value */
  setAttribute(name, value) {
    this.attributes[name] = value;
  }

  /** @param {(Part | string)[]} children */
  append(...children) {
    this.children.push(...children);
  }

  /** @param {(Part | string)[]} children */
  prepend(...children) {
    this.children.unshift(...children);
  }
}

/** @param {Part | string} part @returns {Part[]} */
const partsOf = (part) => (part instanceof Part ? [part, ...part.children.flatMap(partsOf)] : []);

/** Painters count their ids up. These are the same each time, and clash with none on the page.
 * @param {Part[]} parts */
function renumber(parts) {
  const named = parts.filter(({ attributes }) => attributes.id);
  const ids = new Map(named.map(({ attributes }, i) => [attributes.id, `easel-${i}`]));
  for (const { attributes } of parts)
    for (const [name, value] of Object.entries(attributes)) {
      const old = name === "id" ? value : value.match(/^(?:url\()?#([\w-]+)/)?.[1];
      const id = old && ids.get(old);
      if (id) attributes[name] = value.replace(old, id);
    }
}

/** @param {string} _ @param {string} tag */
const createElementNS = (_, tag) => new Part(tag);
Object.assign(globalThis, { Node: Part, document: { createElementNS } });

/** @param {MessageEvent<{game: string, map: unknown}>} event */
onmessage = async ({ data: { game, map } }) => {
  try {
    const { drawTerrain } = await import(`/assets/${game}/terrain.js`);
    const { under, over, bounds } = drawTerrain(map);
    const layers = [under, over].flat().filter(Boolean);
    renumber(layers.flatMap(partsOf));
    postMessage({ layers, bounds });
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
};
