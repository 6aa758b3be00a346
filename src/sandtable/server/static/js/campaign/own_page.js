/** A phone remembers its player's private page, so that the public ones can lead back to it. */

const { event: eventPath, own } = /** @type {HTMLElement} */ (document.querySelector("main"))
  .dataset;
if (own) localStorage.setItem(`sandtable.player.${eventPath}`, own);
const known = localStorage.getItem(`sandtable.player.${eventPath}`);
const back = document.getElementById("own-page");
if (back && known) {
  back.setAttribute("href", known);
  back.hidden = false;
}
