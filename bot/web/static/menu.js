/** The page's own controls: the menu, with its box for any command, and the deck for those with no game. */

import { button, el } from "./dom.js";

/** @typedef {import("./replies.js").Send} Send */

const IN_A_GAME = {
  Status: "/campaign status",
  Log: "/campaign log",
  "Map and key": "/map",
  Replay: "/campaign report replay:true",
  Report: "/campaign report",
  Settings: "/campaign settings",
  Undo: "/campaign undo",
  Export: "/campaign export",
};
const ALWAYS = { "Choose a game": "/door games", Rules: "/rules", Help: "/help" };
/** No command takes a larger file, and the server would cut off a page that sent one. */
const MOST_MB = 20;
const SUITS = { hearts: "♥", diamonds: "♦", clubs: "♣", spades: "♠" };

/** @param {Send} send @param {boolean} hasGame @param {boolean} invites */
export function menu(send, hasGame, invites) {
  const entries = {
    ...(invites && { "Invite friends": "/board invite:true" }),
    ...(hasGame && IN_A_GAME),
    ...ALWAYS,
  };
  const line = el("input", {
    placeholder: "/roll 2d6",
    autocapitalize: "none",
    spellcheck: "false",
    required: true,
  });
  const picker = el("input", { type: "file" });
  picker.addEventListener("change", () => {
    const isTooLarge = (picker.files?.[0]?.size ?? 0) > MOST_MB * 2 ** 20;
    picker.setCustomValidity(isTooLarge ? `That file is too large: ${MOST_MB} MB is the most.` : "");
  });
  const form = el(
    "form",
    {},
    el(
      "div",
      { class: "joined" },
      el("label", {}, "Any command", line),
      el("button", { class: "primary" }, "Run"),
    ),
    el("label", {}, "With a file, as for /campaign import", picker),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const file = picker.files?.[0];
    send({ line: line.value, files: file && { file: { name: file.name, base64: await encoded(file) } } });
  });
  const buttons = Object.entries(entries).map(([label, command]) =>
    button({}, () => send({ line: command }), label),
  );
  return el("div", { class: "reply" }, el("h2", {}, "Menu"), el("div", { class: "grid" }, ...buttons), form);
}

/** @param {File} file @returns {Promise<string>} */
function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).replace(/^[^,]*,?/, "")));
    reader.addEventListener("error", reject);
    reader.readAsDataURL(file);
  });
}

/** @param {Send} send */
export function deck(send) {
  const piles = Object.entries(SUITS).map(([suit, sign]) =>
    button(
      { class: `pile ${suit}`, "aria-label": `Draw ${suit}` },
      () => send({ line: `/encounter draw suit:${suit}` }),
      sign,
    ),
  );
  const models = el("input", { type: "number", min: "1", max: "100", value: "10" });
  return [
    el("p", { class: "hint" }, "Draw an encounter card for your own table:"),
    el("div", { class: "piles" }, ...piles),
    el(
      "div",
      { class: "joined" },
      button({}, () => send({ line: "/weather roll" }), "Weather"),
      button({}, () => send({ line: "/underground roll", options: { models: models.value } }), "Sewers"),
      el("label", { class: "models" }, models, "models"),
    ),
  ];
}
