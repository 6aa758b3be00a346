/** The menu's parts that concern the seats: links, standing instructions, handing over and resigning. */

import { byId, html, renew, show } from "../dom.js";
import { NAMES, isOnline } from "../words.js";
import { openChat } from "./chat.js";
import { notify, offerNotices } from "./notices.js";
import { stirDice } from "./seal.js";

/** @import { Child } from "../dom.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, string>} */
const ANSWERS = { ask: "Ask me", computer: "Let the computer decide", decline: "Always pass" };

/** @type {Record<string, [string, string]>} */
const RELOADS = {
  moved: ["Your seat has moved", "It is on another device now. This page only watches."],
  restored: [
    "The game was put back",
    "The server was restored from a backup, and later moves are gone.",
  ],
};

/** @param {string} title @param {(Child | Child[])[]} children */
function openDialog(title, ...children) {
  byId("menu").hidePopover();
  show(byId("dialog-title"), title);
  show(byId("dialog-body"), ...children);
  show(byId("dialog-error"));
  /** @type {HTMLDialogElement} */ (byId("dialog")).showModal();
}

const closeDialog = () => /** @type {HTMLDialogElement} */ (byId("dialog")).close();

/** @param {Error} error */
const complain = (error) => openDialog("That did not work", html("p", {}, error.message));

/** @param {string} title @param {string} text @param {{link: string, qr: string, reachable: boolean}} answer */
function showLink(title, text, { link, qr, reachable }) {
  const field = html("input", { id: "link", readonly: true, value: link, "aria-label": "Link" });
  const copy = html("button", { type: "button", class: "brass", autofocus: true }, "Copy");
  copy.onclick = async () => {
    field.select();
    // The clipboard is only for secure addresses, which a home network's is not.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else document.execCommand("copy");
    show(copy, "Copied");
  };
  const picture = new DOMParser().parseFromString(qr, "text/html").querySelector("svg");
  const guide = html("a", { href: "/hosting", target: "rules" }, "Get a friend connected");
  openDialog(
    title,
    html("p", {}, text),
    !reachable &&
      html("p", { class: "refusal" }, "This link works only on this computer. ", guide, "."),
    html("div", { class: "link" }, field, copy),
    reachable && picture,
  );
}

/** @param {Session} session */
async function invite(session) {
  const text =
    "Send this link. The first person to open it takes the seat, so do not try it yourself.";
  showLink("Invite your opponent", text, await session.ask("POST", "invitations"));
}

/** @param {Session} session */
async function instruct(session) {
  /** @type {{fields: {name: string, label: string, value: string, choices: string[]}[]}} */
  const { fields } = await session.ask("GET", "instructions");
  const rows = fields.map(({ name, label, value, choices }) => {
    const options = choices.map((each) =>
      html("option", { value: each, selected: each === value }, ANSWERS[each]),
    );
    const select = html("select", { name }, options);
    select.onchange = () =>
      session
        .ask("POST", "instructions", { instructions: { [name]: select.value } })
        .catch((error) => show(byId("dialog-error"), error.message));
    return html("label", { class: "instruction" }, html("span", {}, label), select);
  });
  const text = "The game need not wait for you at these. Each change is saved at once.";
  openDialog("Standing instructions", html("p", {}, text), rows);
}

/** @param {string} title @param {string} text @param {string} label @param {() => Promise<unknown>} deed */
function confirmFirst(title, text, label, deed) {
  const onclick = () => (closeDialog(), deed().catch(complain));
  openDialog(
    title,
    html("p", {}, text),
    html("button", { type: "button", class: "brass", onclick }, label),
  );
}

/** @param {Screen<any, any>} screen @param {Error} [refusal] Of the link that opened the page.
 * @param {string | null} [because] Why the page loaded itself again. */
export function joinCompany(screen, refusal, because) {
  const { session } = screen;
  const seated = session.view.side !== null;
  const online = seated && isOnline(session.view.seats) && Object.keys(session.tokens).length === 1;
  const handed = () => session.view.handed_over.includes(session.view.side ?? "axis");
  /** @param {string} everything */
  const hand = (everything) => {
    byId("menu").hidePopover();
    return session.ask("POST", "instructions", { instructions: { everything } });
  };
  const deeds = {
    invite: () => invite(session),
    watch: async () =>
      showLink(
        "Let others watch",
        "Anyone with this link can watch, but cannot move or read the chat.",
        await session.ask("GET", "link"),
      ),
    transfer: async () =>
      showLink(
        "Move your seat",
        "Open this on the other device. It works once, and this device then only watches. Keep it to yourself.",
        await session.ask("POST", "transfers"),
      ),
    instruct: () => instruct(session),
    hand: async () =>
      handed()
        ? hand("ask")
        : confirmFirst(
            "Hand your seat to the computer?",
            "It plays for you until you take the seat back. Your opponent is told.",
            "Hand it over",
            () => hand("computer"),
          ),
    resign: async () =>
      confirmFirst(
        `Resign for the ${NAMES[session.view.side ?? "axis"]}?`,
        "The game ends as a win for the other side. This cannot be undone.",
        "Resign",
        () => session.send("resign", session.view.side ?? "axis"),
      ),
  };
  for (const [name, deed] of Object.entries(deeds))
    byId(name).onclick = () => deed().catch(complain);

  const hosting = session.view.seats[session.view.side ?? "axis"] === "human";
  let [waited, vacant] = [!screen.mine, session.view.vacant.length > 0];
  let [ended, offer, stirring] = [session.view.over, session.view.rematch, false];
  function update() {
    const { over, club, to_act, automatic, side, rematch, handed_over } = session.view;
    const empty = session.view.vacant.length > 0;
    const offered = {
      invite: seated && empty && hosting,
      transfer: seated && Object.keys(session.tokens).length === 1,
      instruct: seated && !over,
      hand: seated && !over && !club,
      resign: seated && !over && !club,
    };
    for (const [name, shown] of Object.entries(offered)) byId(name).hidden = !shown;
    renew(byId("hand"), handed() ? "Take your seat back" : "Hand your seat to the computer");
    if (vacant && !empty && byId("dialog").querySelector("#link")) closeDialog();
    const mine = seated && to_act === side && !automatic;
    if (online && waited && mine) notify("Your move", screen.scenery.title);
    if (online && over && !ended) notify("The game is over", screen.scenery.title);
    if (online && rematch && !offer) notify("A rematch is offered", screen.scenery.title);
    [waited, vacant, ended, offer] = [!mine, empty, over, rematch];
    const deputies = over ? [] : handed_over.map((each) => NAMES[each]);
    renew(byId("deputies"), deputies.length > 0 && `Computer has the ${deputies.join(" and ")}`);
    if (!online || stirring) return;
    // A failure is tried again at the next change.
    stirring = true;
    stirDice(session)
      .catch(() => {})
      .finally(() => (stirring = false));
  }
  session.listeners.push(update);
  // A link must not linger in the page.
  byId("dialog").onclose = () => byId("dialog").matches("[open]") || show(byId("dialog-body"));
  update();
  // Opening one's own spent link again is only a way back to the game.
  if (refusal && (!seated || vacant))
    openDialog(
      "That link gives no seat",
      html("p", {}, refusal.message, !seated && " You can still watch."),
    );
  const [title, why] = RELOADS[because ?? ""] ?? [];
  if (title) openDialog(title, html("p", {}, why));
  if (!online) return;
  openChat(session);
  offerNotices();
  if (vacant && hosting && !refusal && !ended) invite(session).catch(complain);
}
