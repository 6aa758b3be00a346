/** What this browser keeps between visits: unsaved work, and the pictures being traced. */

/** @import { Opened, Placement } from "./types" */
/** @typedef {Opened & {picture: Placement | null, unsaved: boolean, address: string, when: number}} Kept */

const PREFIX = "sandtable.draft.";

/** @param {string} key @returns {Kept | null} */
export function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Say whether there was room. @param {string} key @param {Kept | null} draft */
export function keep(key, draft) {
  try {
    if (draft) localStorage.setItem(PREFIX + key, JSON.stringify(draft));
    else localStorage.removeItem(PREFIX + key);
    return true;
  } catch {
    return false;
  }
}

/** Let other tabs see a draft that need not be kept. @param {string} key @param {Kept} draft */
export function tell(key, draft) {
  keep(key, draft);
  keep(key, null);
}

export function allKept() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys
    .map((key) => key.slice(PREFIX.length))
    .flatMap((key) => {
      const draft = kept(key);
      return draft ? [{ key, ...draft }] : [];
    })
    .sort((a, b) => b.when - a.when);
}

/** Listen for another tab's work on a draft. @param {() => string} key @param {(draft: Kept) => void} listener */
export function watch(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key() && event.newValue) listener(JSON.parse(event.newValue));
  });
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function pictures() {
  const opening = indexedDB.open("sandtable.pictures");
  opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
  return (await answer(opening)).transaction("pictures", "readwrite").objectStore("pictures");
}

/** @param {string} id @param {Blob} file */
export const keepPicture = async (id, file) => answer((await pictures()).put(file, id));

/** @param {string} id @returns {Promise<Blob | undefined>} */
export const keptPicture = async (id) => answer((await pictures()).get(id));

/** Drop the pictures that no draft shows. */
export async function sweepPictures() {
  const wanted = allKept().map(({ picture }) => picture?.id);
  const store = await pictures();
  for (const id of await answer(store.getAllKeys()))
    if (!wanted.includes(String(id))) store.delete(id);
}
