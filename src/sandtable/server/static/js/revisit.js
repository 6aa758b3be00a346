/** Asking the server for this page again, with another query, to merge into the one on show. */

let asking = new AbortController();

/** Return the new page, or null if a later request has overtaken it.
 * @param {URLSearchParams} query @param {string} id An element that only a good answer has. */
export async function revisit(query, id) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  const text = await fetch(`?${query}`, { signal })
    .then((answer) => answer.text())
    .catch(() => null);
  if (signal.aborted) return null;
  if (text === null) throw new Error("The server did not answer. Is Sandtable still running?");
  const page = new DOMParser().parseFromString(text, "text/html");
  if (page.getElementById(id)) return page;
  throw new Error(page.querySelector(".lede")?.textContent ?? "The server failed.");
}
