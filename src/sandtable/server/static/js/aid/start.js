/** The page that starts an aid: choose its scenario and options. */

import { askAbout, start } from "../api.js";
import { byId, html, show } from "../dom.js";

/** @import { Field } from "../types" */

const form = /** @type {HTMLFormElement} */ (byId("start"));

/** @param {Error} error */
const complain = (error) => show(byId("error"), error.message);

function choices() {
  const { scenario, ...options } = Object.fromEntries(new FormData(form));
  return { aid: form.dataset.aid, scenario, options };
}

/** @param {Field} field */
function drawOption({ name, label, value, choices }) {
  const options = choices.map((choice) =>
    html("option", { value: choice.value, selected: choice.value === value }, choice.label),
  );
  const select = html("select", { id: name, name }, options);
  return html("label", { class: "field" }, html("span", {}, label), select);
}

async function refresh() {
  const { fields } = await askAbout("/aids/options", choices);
  const focused = document.activeElement?.id;
  show(byId("options"), fields.map(drawOption));
  if (focused) document.getElementById(focused)?.focus();
}

let asked = refresh().catch(complain);
form.onchange = () => (asked = asked.then(refresh).catch(complain));
form.onsubmit = async (event) => {
  event.preventDefault();
  if (form.inert) return;
  form.inert = true;
  await asked;
  await start("/aids", choices()).catch((error) => {
    complain(error);
    form.inert = false;
  });
};
addEventListener("pageshow", () => (form.inert = false));
