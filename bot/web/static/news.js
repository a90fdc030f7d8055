/** What the table has been told since the last turn, the newest first. It outlasts a reload. */

import { byId, el, fill } from "./dom.js";
import { replyElement, rowsOf } from "./replies.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Span} Span */

const MOST = 6;
/** The controls whose work the board does. */
const ON_THE_BOARD = /^\/(order|sheet|tally|map|turn (end|ready|plan))\b/;

export class News {
  /** @type {Reply[]} */
  replies = JSON.parse(sessionStorage.getItem("news") ?? "[]");

  /** @type {string | null} The last turn's report, for a page that was not open to hear of it. */
  report = null;

  /** @param {import("./replies.js").Send} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {Reply} reply @param {boolean} alone Whether it takes the place of all the others. */
  add(reply, alone) {
    this.keep([reply, ...(alone ? [] : this.replies)].slice(0, MOST));
    byId("sheet").scrollTop = 0;
  }

  /** @param {Reply[]} replies */
  keep(replies) {
    this.replies = replies;
    sessionStorage.setItem(
      "news",
      JSON.stringify(replies.map((reply) => ({ ...reply, files: [], links: {}, data: {} }))),
    );
  }

  /** @param {import("./types.js").Board | null} board */
  show(board) {
    const shown = this.replies.map((reply) => (board ? besideBoard(reply, board.live) : besideDeck(reply)));
    const hint =
      board?.live &&
      !board.opposes &&
      (board.turn === 1 || !shown.length) &&
      el("p", { class: "hint" }, "Tap a unit, and then where it goes. Tap anything else to learn about it.");
    const lines = (this.report ?? "").split(/\n+/).map((line) => el("p", {}, line));
    const told = el("article", { class: "reply" }, el("section", {}, ...lines));
    const report =
      !shown.length &&
      board?.live &&
      this.report &&
      (lines.length > 1 ? el("details", {}, el("summary", {}, "The last turn's report"), told) : told);
    fill(byId("news"), hint, report, ...shown.map((reply) => replyElement(reply, this.send)));
  }
}

/** @param {Reply} reply @returns {Reply} */
function besideDeck(reply) {
  const buttons = reply.buttons.filter(
    ({ line }) => !/^\/(encounter draw suit:|weather roll$|turn end)/.test(line),
  );
  const door = { label: "Choose a game", line: "/door games", scope: "always", style: "secondary" };
  return { ...reply, buttons: reply.entry === null ? buttons : [...buttons, door] };
}

/** A reply without what the board already shows. @param {Reply} reply @param {boolean} hasThreats @returns {Reply} */
export function besideBoard(reply, hasThreats) {
  const isSpare = (/** @type {Span[]} */ row) =>
    row.some(({ topic }) => topic === "sheet" || (hasThreats && topic === "threat"));
  const trimmed = (/** @type {Reply["blocks"]} */ blocks) =>
    blocks
      .map((block) => ({
        ...block,
        body: rowsOf(block.body)
          .filter((row) => !isSpare(row))
          .flat(),
      }))
      .filter((block, place) => block.body.length || block.offers.length || !blocks[place].body.length);
  return {
    ...reply,
    blocks: trimmed(reply.blocks),
    brief: trimmed(reply.brief),
    buttons: reply.buttons.filter(({ line }) => !ON_THE_BOARD.test(line)),
    files: reply.files.filter(({ name }) => name !== "map.png"),
  };
}
