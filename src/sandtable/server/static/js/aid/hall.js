/** An aid on a big screen. It only watches. */

import { request } from "../api.js";
import { byId, html, show } from "../dom.js";
import { sideMark } from "../words.js";
import { drawBlock } from "./blocks.js";
import { present } from "./checklist.js";
import { REFRESH } from "./forecast.js";
import { AidLine } from "./line.js";
import { drawEvent, newsIn } from "./log.js";

const NEWS = 3;

const line = new AidLine(await request("GET", `/games/${document.body.dataset.id}`), undefined);

function draw() {
  const { view } = line;
  const [banner, ...columns] = view.hall ?? [];
  const side = present(view)?.segment.side;
  show(byId("clock"), view.clock);
  show(byId("prompt"), side && sideMark(side), view.prompt);
  show(byId("banner"), banner.map(drawBlock));
  show(
    byId("columns"),
    columns.map((blocks) => html("div", {}, blocks.map(drawBlock))),
  );
  // An earlier turn's flights and arrivals would be read as this one's.
  const opened = view.log.findLastIndex(({ events }) => events.some((e) => e.kind === "heading"));
  const news = newsIn(view.log.slice(Math.max(opened, 0))).slice(-NEWS);
  show(
    byId("news"),
    news.map((event) => drawEvent({ ...event, rule: "" })),
  );
}

line.onView = draw;
line.onRefusal = (error) => show(byId("error"), error?.message);
setInterval(draw, REFRESH);
draw();
line.watch();
