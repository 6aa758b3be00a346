/** The designer's front page: the maps of the user's scenarios, and uploading another. */

import { request } from "./api.js";
import { byId, show } from "./dom.js";
import { drawThumbnailsInView } from "./thumbnails.js";

const file = document.querySelector("input");

/** @param {Error} error */
const complain = (error) => show(byId("error"), error.message);

/** @param {Error} error */
const refused = (error) => show(byId("error"), `Nothing was added.\n${error.message}`);

/** @param {File} chosen */
async function upload(chosen) {
  const query = new URLSearchParams({ name: chosen.name });
  const { scenarios } = await request("POST", `/workbench/upload?${query}`, { body: chosen });
  location.hash = scenarios[0];
  location.reload();
}

if (file) {
  byId("upload").onclick = () => file.click();
  file.onchange = async () => {
    show(byId("error"));
    if (file.files?.[0]) await upload(file.files[0]).catch(refused);
    file.value = ""; // So that the same file, once mended, can be chosen again.
  };
}
drawThumbnailsInView(complain);
