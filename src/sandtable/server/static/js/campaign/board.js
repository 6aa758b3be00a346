/** The projector's board. Nobody is there to scroll it, so a list that is too long turns its own pages. */

import "./live.js";

const SECONDS_A_PAGE = 8;
let turned = 0;

/** Split a list by what really fits, since names wrap differently on every screen.
 * @param {Element} list @param {HTMLElement[]} items */
function pagesOf(list, items) {
  const pages = [];
  for (let first = 0; first < items.length;) {
    items.forEach((item, index) => (item.hidden = index < first));
    const bottom = list.getBoundingClientRect().bottom + 1;
    const cut = items.findIndex(
      (item, index) => index > first && item.getBoundingClientRect().bottom > bottom,
    );
    const next = cut < 0 ? items.length : cut;
    pages.push(items.slice(first, next));
    first = next;
  }
  return pages;
}

/** @param {Element} list */
function turn(list) {
  const items = /** @type {HTMLElement[]} */ ([...list.children]);
  const onlyFirst = list.getAttribute("data-paged") === "first";
  const label = onlyFirst ? null : list.closest("section")?.querySelector(".page-number");
  label?.replaceChildren();
  let pages = pagesOf(list, items);
  if (label && pages.length > 1) {
    label.textContent = "Page"; // It takes room of its own.
    pages = pagesOf(list, items);
    label.textContent = `Page ${(turned % pages.length) + 1} of ${pages.length}`;
  }
  const page = pages[onlyFirst ? 0 : turned % pages.length];
  for (const item of items) item.hidden = !page.includes(item);
}

function fit() {
  // The queue goes first, because the tables have the room that it leaves.
  for (const lists of ["#queue [data-paged]", "section:not(#queue) [data-paged]"])
    document.querySelectorAll(lists).forEach(turn);
}

document.addEventListener("refreshed", fit);
addEventListener("resize", fit);
setInterval(() => {
  turned += 1;
  fit();
}, SECONDS_A_PAGE * 1000);
fit();
