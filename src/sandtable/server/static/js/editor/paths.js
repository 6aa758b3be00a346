/** Places in a scenario's data. */

/** @import { Data, Path } from "./types" */

/** @param {Data} data @param {Path} path */
export const get = (data, path) => path.reduce((part, key) => part?.[key], data);

/** Set a value, making any tables above it. With no value, take it out of its table or list.
 * @param {Data} data @param {Path} path @param {unknown} [value] */
export function put(data, path, value) {
  const [above, key] = [path.slice(0, -1), path[path.length - 1]];
  if (value !== undefined) {
    above.reduce((part, step) => (part[step] ??= {}), data)[key] = value;
    return;
  }
  const parent = get(data, above);
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (parent) delete parent[key];
}

/** Add to a list, and return the new entry's path. @param {Data} data @param {Path} path @param {unknown} value */
export function append(data, path, value) {
  const list = [...(get(data, path) ?? []), value];
  put(data, path, list);
  return [...path, list.length - 1];
}

/** Give a key another name, in the same place. @param {Data} data @param {Path} path @param {string} name */
export function rename(data, path, name) {
  const above = path.slice(0, -1);
  const entries = Object.entries(get(data, above));
  const renamed = entries.map(([key, value]) => [key === path.at(-1) ? name : key, value]);
  put(data, above, Object.fromEntries(renamed));
}

/** How many steps two paths share. @param {Path} a @param {Path} b */
export function shared(a, b) {
  const apart = a.findIndex((step, i) => i >= b.length || String(step) !== String(b[i]));
  return apart < 0 ? a.length : apart;
}

/** @param {Path | null} path @param {Path} start */
export const startsWith = (path, start) => path !== null && shared(start, path) === start.length;

/** The path of a key such as `victory.objectives[0].hexes`. @param {string} key */
export const pathOfKey = (key) => key.split(/[.[\]"]+/).filter(Boolean);

/** The first of "Wood 1", "Wood 2" and so on that is free. @param {string} stem @param {string[]} taken */
export function unused(stem, taken) {
  let number = 1;
  while (taken.includes(stem + number)) number++;
  return stem + number;
}

/** @param {string} key */
export const spoken = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** @param {string[]} keys @returns {import("./types").Choices} */
export const choicesOf = (keys) => keys.map((key) => [key, spoken(key)]);
