/** Where each message from the server goes: to the board, the news, a passing notice or the dialog. */

import { button, byId, el, fill } from "./dom.js";
import { Game } from "./game.js";
import { Link } from "./link.js";
import { deck, menu } from "./menu.js";
import { besideBoard, News } from "./news.js";
import { showReplay } from "./replay.js";
import { localTime, replyElement, words } from "./replies.js";
import { playTurn } from "./steps.js";

/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Request} Request */

const NOTICE_MS = 6000;
const IN_A_LOBBY = /^\/lobby (start|join|leave)/;
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
/** @type {Game | undefined} */
let game;
/** @type {Extract<Message, {type: "board"}> | undefined} The newest board, which may wait for a turn's steps. */
let latest;
/** @type {typeof latest} */
let shown;
let noticeTimer = 0;

/** On the page, Undo asks before it takes a game off the scores. @param {Request} request */
const send = (request) =>
  link.send(
    request.line === "/campaign undo" ? { ...request, line: `${request.line} confirm:false` } : request,
  );
const news = new News(send);
const link = new Link(hear, (trouble) => {
  byId("trouble").hidden = !trouble;
  if (byId("trouble").textContent !== trouble) byId("trouble").textContent = trouble;
});

fill(byId("deck"), ...deck(send));
byId("open-menu").addEventListener("click", () =>
  open(menu(send, Boolean(latest?.board), Boolean(latest?.invites))),
);
byId("close-dialog").addEventListener("click", () => dialog.close());
addEventListener(
  "click",
  (event) => event.target instanceof Element && !event.target.closest("#toast") && fill(byId("toast")),
);
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/** @param {Message} message @param {Request} [request] */
function hear(message, request) {
  if (message.type === "board") latest = message;
  else if (message.type === "reply" && request) answer(message.reply, request);
  else if (message.type === "post") tell(message.reply);
  else if (message.type === "invited") fill(byId("news"), replyElement(message.reply, send));
  else if (message.type === "seat") dialog.close();
  else if (message.type === "missed") {
    const entries = message.texts.map((text) => el("section", {}, el("p", {}, text)));
    news.keep([]);
    open(el("div", { class: "reply" }, el("h2", {}, "While you were away"), ...entries));
  }
  showBoard();
}

/** @param {Reply} reply @param {Request} request */
function answer(reply, request) {
  const [first] = reply.blocks;
  const isTyped = !request.press;
  if (reply.data.repeat) return;
  // Whoever arrives while a lobby is open has come for it.
  if (request.line === "/play" && !shown?.board?.live && reply.buttons[0]?.line.startsWith("/lobby open"))
    return send({ line: reply.buttons[0].line });
  if (reply.data.replay) {
    dialog.close();
    return showReplay(reply.data.replay);
  }
  if (reply.ok && request.from === "board" && /^\/(order|tally|turn ready)/.test(request.line)) {
    if (request.line.startsWith("/tally") && !reply.data.confirm) return notice(reply);
    // The board shows the attackers' orders itself, but the enemy chooses his plays in the dialog.
    if (reply.private && !reply.data.confirm && !reply.data.plays) return;
  }
  if (!reply.ok && !reply.buttons.length && !dialog.open && first) return notice(reply);
  // An action joins the news, and so does whatever leads to a game while there is none to play.
  const leadsOn =
    [shown?.board?.resume ?? "/play", !shown?.board && "/door games"].includes(request.line) ||
    (!shown?.board?.live && (request.line.startsWith("/lobby") || (reply.replaces && !reply.private)));
  const isNews = leadsOn || (!reply.private && reply.entry !== null);
  if (reply.ok && !reply.form && !reply.data.confirm && isNews) {
    dialog.close();
    tell(reply, true);
  } else if (!reply.ok && dialog.open && !reply.buttons.length) {
    // What was typed stays in its box, to be corrected.
    dialog.querySelector(".refused")?.remove();
    byId("dialog-body").prepend(replyElement(reply, send));
    byId("dialog-body").scrollTop = 0;
  } else if (request.line === "/cancel") dialog.close();
  else open(replyElement(isTyped || !shown?.board ? reply : besideBoard(reply, false), send));
}

/** Add a reply to the news, after showing its turn if it has one. @param {Reply} reply */
async function tell(reply, isOwn = false) {
  const { events } = reply.data;
  const isNewGame = reply.moment.game !== shown?.moment.game;
  news.add(
    reply,
    Boolean(events) ||
      isNewGame ||
      (!shown?.board?.live && (reply.replaces || (isOwn && !(shown?.board && reply.entry)))),
  );
  if (events && game && shown?.board && !game.isBusy && !document.hidden && !isNewGame) {
    game.pick([]);
    game.isBusy = true;
    document.body.classList.add("playing");
    fill(byId("toast"));
    await playTurn(game.map, events);
    document.body.classList.remove("playing");
    game.isBusy = false;
    if (latest === shown && shown.moment.action >= reply.moment.action) game.show(shown.board);
    showBoard();
  }
  if (!game?.isBusy) news.show(latest?.board ?? null);
  showFrame();
}

/** The title, and which parts of the page are in view. A lobby hides the last game's board. */
function showFrame() {
  const isLobby = !shown?.board?.live && news.replies[0]?.buttons.some(({ line }) => IN_A_LOBBY.test(line));
  const board = isLobby ? null : shown?.board;
  const withoutBoard = isLobby ? "lobby" : "door";
  document.body.dataset.showing = board ? (board.live ? "game" : "pause") : withoutBoard;
  document.title = board ? `${board.title} · Umpire` : "Umpire";
  fill(byId("title"), board?.title ?? "Umpire", board && " ", board && el("small", {}, board.clock));
}

function showBoard() {
  // The next turn's board waits for the reply that ended this one, whose steps are shown on the old board.
  if (
    !latest ||
    latest === shown ||
    game?.isBusy ||
    (link.isWaiting && shown && latest.moment.turn !== shown.moment.turn)
  )
    return;
  const before = shown;
  const { board, moment, deadline } = latest;
  shown = latest;
  byId("open-menu").hidden = false;
  showFrame();
  if (board) {
    game ??= new Game(
      board,
      ({ line, scope }) => shown && send({ line, press: { ...shown.moment, scope }, from: "board" }),
    );
    game.show({
      ...board,
      status: [...(deadline ? [`Orders by ${localTime(deadline)}`] : []), ...board.status],
    });
  }
  const current = news.replies.filter(
    (reply) => reply.moment.game === moment.game && reply.moment.turn === moment.turn,
  );
  const hasResumed = board?.live && before?.board?.live === false;
  if (board || before?.board) news.keep(hasResumed ? current.slice(0, 1) : current);
  const isNewTurn = before?.moment.game !== moment.game || before.moment.turn !== moment.turn;
  if (isNewTurn) news.report = before ? null : shown.report;
  if (isNewTurn || hasResumed) news.show(board);
  showFrame();
  if (!board?.live && !news.replies.length && !link.isWaiting) send({ line: board?.resume ?? "/play" });
}

/** @param {HTMLElement} content */
function open(content) {
  fill(byId("dialog-body"), content);
  if (!dialog.open) dialog.showModal();
  byId("dialog-body").scrollTop = 0;
  byId("dialog-body").focus();
}

/** A reply's first words, for a few seconds, with the offer of a card that a move has skipped. @param {Reply} reply */
function notice(reply) {
  const offers = reply.buttons.filter(({ line }) => line.startsWith("/encounter draw"));
  const text = el("p", {}, ...words(reply.blocks[0].body));
  const buttons = offers.map(({ label, line, scope }) =>
    button({}, () => send({ line, press: { ...reply.moment, scope } }), label),
  );
  fill(byId("toast"), el("div", { class: reply.ok ? "" : "refused" }, text, ...buttons));
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => fill(byId("toast")), NOTICE_MS + 40 * (text.textContent?.length ?? 0));
}
