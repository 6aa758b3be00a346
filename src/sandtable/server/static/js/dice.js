/** The dice page: whether the game still agrees with what this browser noted at its start. */

import { request } from "./api.js";
import { byId, html, show } from "./dom.js";

const LONGEST_CHECK = 120_000; // Milliseconds.
const { id, commitment, over } = document.body.dataset;

/** @param {{commitment: string, side: string, entropy: string}} noted @returns {[string, string]} */
function judge(noted) {
  const entropy = document.getElementById(`entropy-${noted.side}`)?.textContent;
  if (noted.commitment !== commitment)
    return [
      "bad",
      "The commitment is not the one that this browser noted. Do not trust these dice.",
    ];
  if (entropy === noted.entropy)
    return ["good", "The commitment and your entropy agree with what this browser noted."];
  if (entropy)
    return [
      "bad",
      "The entropy for your side is not what this browser sent. Unless you also opened your seat elsewhere, do not trust these dice.",
    ];
  return over
    ? [
        "bad",
        "The commitment agrees with what this browser noted, but your entropy is not in the game.",
      ]
    : [
        "",
        "The commitment agrees with what this browser noted, but your entropy is not in the game yet. Open the game to send it again.",
      ];
}

const noted = JSON.parse(localStorage.getItem(`sandtable.dice.${id}`) ?? "null");
if (noted) {
  const [verdict, text] = judge(noted);
  Object.assign(byId("noted"), { className: `finding ${verdict}`, hidden: false });
  show(
    byId("noted"),
    text,
    verdict === "bad" && [
      html("span", {}, "Noted commitment: ", html("code", {}, noted.commitment)),
      html("span", {}, "Entropy sent: ", html("code", {}, noted.entropy)),
    ],
  );
  for (const code of document.querySelectorAll("[data-noted]")) show(code, noted.commitment);
}

if (over) {
  const signal = AbortSignal.timeout(LONGEST_CHECK);
  const { verdict, text } = await request("GET", `/games/${id}/audit`, { signal }).catch(
    (error) => ({
      verdict: "",
      text: `The server's check could not be made. ${error.message}`,
    }),
  );
  byId("audit").className = `finding ${verdict}`;
  show(byId("audit"), text);
}
