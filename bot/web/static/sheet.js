/** The panel beside the map: the picked units' orders, what is being looked at, or the threats and the plan. */

import { button, el } from "./dom.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("./types.js").Play} Play */
/** @typedef {import("./types.js").Threat} Threat */
/** @typedef {import("./dom.js").Child} Child */

const SIGNS = { open: "⚠", answered: "✓", idle: "–" };
/** @type {Record<string, string>} The actions that the first word of their orders would not name. */
const CHIP_LABELS = { advance: "Under smoke", down: "Tunnel" };
export const COMMANDER = "the commander";

/** @param {Game} game @returns {Child[]} */
export function unitSheet(game) {
  const { board, choosing } = game;
  const units = board.units.filter((unit) => choosing.units.includes(unit.id));
  const [first] = units;
  const alone = units.length === 1;
  const companions = board.units.filter((unit) => unit.mine && unit.section === first.section);
  const title = alone ? first.name : `${units.length} units in ${first.section}`;
  if (choosing.section) {
    const name = board.areas.find((area) => area.id === choosing.section)?.name;
    return [heading(game, title, name), playList(game, choosing.lit.get(choosing.section) ?? [])];
  }
  const wasted = board.parties.find((party) => party.units.join() === first.id)?.wasted;
  const toggles = companions.map((unit) => {
    const isIn = units.includes(unit);
    const toggled = companions.filter((other) => (other === unit ? !isIn : units.includes(other)));
    const attributes = { class: "chip", "aria-pressed": String(isIn), "data-key": `with ${unit.id}` };
    return button(attributes, () => game.pick(toggled.map((other) => other.id)), unit.name);
  });
  return [
    heading(game, title, alone ? [first.about, first.order].filter(Boolean).join(" · ") : ""),
    board.online && actionChips(game),
    alone && wasted && el("p", { class: "hint" }, wasted),
    alone && records(game, first.buttons),
    board.online
      ? playList(game, [...choosing.lit.values()].flat())
      : el("p", { class: "hint" }, "To record a move, tap any section on the map."),
    toggles.length > 1 && el("h3", {}, "Moving together"),
    toggles.length > 1 && el("div", { class: "row" }, ...toggles),
    !board.online &&
      chooser(
        "Move to…",
        choosing.plays.map((play) => [play.words, () => game.run(play.line)]),
      ),
  ];
}

/** @param {Game} game */
function actionChips(game) {
  const { choosing } = game;
  const chip = (/** @type {string} */ action, /** @type {string} */ label) =>
    button(
      { class: "chip", "aria-pressed": String(choosing.action === action), "data-key": `do ${action}` },
      () => game.aim(action),
      label,
    );
  const others = choosing.otherActions
    .sort((a, b) => Number(!!a.section) - Number(!!b.section))
    .map((play) =>
      play.section
        ? chip(play.action, CHIP_LABELS[play.action] ?? play.words.split(" ")[0])
        : button(
            { class: "chip", title: play.odds },
            () => game.run(play.line),
            play.words,
            play.risk && ` ${play.risk}`,
          ),
    );
  return el("div", { class: "row scrolls" }, chip("", "Move or attack"), ...others);
}

/** @param {Game} game @returns {Child[]} */
export function subjectSheet(game) {
  const { board, choosing } = game;
  const lines = (/** @type {string[]} */ some) => some.map((line) => el("p", {}, line));
  const group = board.groups.find(({ id }) => id === choosing.subject);
  const unit = board.units.find(({ id }) => id === choosing.subject);
  const area = board.areas.find(({ id }) => id === (group?.section ?? unit?.section ?? choosing.subject));
  const card = board.hand.find(({ id }) => id === choosing.subject);
  const call = board.calls.find(({ id }) => id === choosing.subject);
  if (card) return cardSheet(game, card);
  if (call)
    return [
      heading(game, call.section),
      el("div", { class: `threat ${call.state}` }, ...threatWords(call, call.sign)),
      playList(game, call.plays, true),
      call.state !== "answered" &&
        !call.plays.length &&
        el("p", { class: "hint" }, "None of your free units has a good answer to this."),
      commanderChip(game),
    ];
  if (board.commander && choosing.subject === COMMANDER)
    return [heading(game, board.commander.name), ...lines(board.commander.about)];
  if (unit)
    return [
      heading(game, unit.name, unit.about),
      ...lines([unit.player && `${unit.player} commands it.`, unit.order]),
    ];
  if (group) {
    const threat = board.threats.find((each) => each.group === group.id);
    const answers = board.answers[group.id] ?? [];
    return [
      heading(game, group.name, area?.name),
      threat && el("div", { class: `threat ${threat.state}` }, ...threatWords(threat)),
      records(game, group.buttons),
      playList(game, answers, true),
      group.id in board.asks &&
        button({}, () => game.run(board.asks[group.id]), `Ask for help with ${group.id}`),
      ...lines(group.about),
      board.online && el("p", { class: "hint" }, `It sees the outlined sections: ${area?.sees.join(", ")}.`),
    ];
  }
  const forces = [...board.groups, ...board.units].filter((force) => force.section === area?.id);
  return [
    heading(game, area?.name ?? ""),
    el(
      "div",
      { class: "row" },
      ...forces.map((force) => button({ class: "chip" }, () => game.tap({ force: force.id }), force.name)),
    ),
    ...board.calls.filter(({ section }) => section === area?.id).map((each) => callButton(game, each)),
    ...lines(area?.about ?? []),
  ];
}

/** @param {Game} game @param {import("./types.js").Card} card @returns {Child[]} */
function cardSheet(game, card) {
  const hint = card.plays.length
    ? "Play it with:"
    : "Give the order first. The card would help none of those that you have given so far.";
  return [
    heading(game, card.face),
    el("p", {}, `Add it to one unit's order: ${card.effect}.`),
    el("p", { class: "hint" }, card.played ? `It goes with the order of ${card.played}.` : hint),
    card.played && button({}, () => game.run(card.back), `Take back ${card.face}`),
    playList(game, card.plays, true),
  ];
}

/** @param {Game} game @param {import("./types.js").Card} card */
function cardChip(game, { id, face, use, effect, played }) {
  const attributes = { class: "chip held", "data-key": id, title: effect };
  const colour = /[HD]$/.test(id) ? "card red" : "card";
  const words = [el("span", { class: colour }, face), played && " ✓", el("small", {}, use)];
  return button(attributes, () => game.look(id), ...words);
}

/** @param {Game} game @param {import("./types.js").Call} call */
function callButton(game, call) {
  const attributes = { class: `threat ${call.state}`, "data-key": call.id };
  return button(attributes, () => game.look(call.id), ...threatWords(call, call.sign));
}

/** @param {Game} game */
function commanderChip(game) {
  const name = game.board.live && game.board.commander?.name;
  return name && button({ class: "chip", "data-key": COMMANDER }, () => game.look(COMMANDER), `⚑ ${name}`);
}

/** @param {Game} game @returns {Child[]} */
export function overview(game) {
  const { board } = game;
  // Threats that put little or nothing at risk take less room.
  const threats = board.threats.map((threat) => {
    const isIdle = threat.state === "idle";
    const attributes = {
      class: isIdle ? "chip" : `threat ${threat.state}`,
      "data-key": `threat ${threat.group}`,
    };
    return button(
      attributes,
      () => game.look(threat.group),
      ...(isIdle ? [threat.short] : threatWords(threat)),
    );
  });
  const enemies = board.online
    ? []
    : board.groups.map(({ id, name }) =>
        button({ class: "chip", "data-key": id }, () => game.look(id), name),
      );
  const plan = board.plan.map((play) =>
    el("li", {}, el("b", {}, play.short), `: ${play.who}`, play.odds && el("small", {}, play.odds)),
  );
  const players = board.players.map(({ name, you, awaited }) =>
    el(
      "li",
      { class: awaited ? "" : "ready" },
      `${you ? "You" : name}${awaited ? ": not ready" : " ✓ ready"}`,
    ),
  );
  return [
    players.length > 1 && el("ul", { class: "players", "aria-label": "Players" }, ...players),
    // A friend's request comes first, with an answer ready to be tapped.
    ...board.calls
      .filter(({ state }) => state === "open")
      .flatMap((call) => [callButton(game, call), playList(game, call.plays.slice(0, 1), true)]),
    board.hand.length > 0 &&
      el(
        "div",
        { class: "row scrolls", role: "group", "aria-label": "Your cards" },
        ...board.hand.map((card) => cardChip(game, card)),
      ),
    ...threats.filter((threat) => !threat.matches(".chip")),
    ...board.calls.filter(({ state }) => state !== "open").map((call) => callButton(game, call)),
    el(
      "div",
      { class: "row scrolls" },
      ...threats.filter((threat) => threat.matches(".chip")),
      ...enemies,
      commanderChip(game),
    ),
    plan.length > 0 && el("ul", { class: "plan", "aria-label": "The plan" }, ...plan),
  ];
}

/** Everything on the map, for those who cannot point at it. @param {Game} game */
export function lookChooser(game) {
  const things = [...game.board.groups, ...game.board.areas];
  return chooser(
    "Look at…",
    things.map((thing) => [thing.name, () => game.look(thing.id)]),
  );
}

/** @param {string} prompt @param {[string, () => void][]} entries */
function chooser(prompt, entries) {
  const menu = el("select", { "aria-label": "Choice" }, ...entries.map(([label]) => el("option", {}, label)));
  const go = button({}, () => entries[menu.selectedIndex][1](), "Go");
  return (
    entries.length > 0 &&
    el("details", {}, el("summary", {}, prompt), el("div", { class: "joined" }, menu, go))
  );
}

/** @param {Pick<Threat, "state" | "words" | "verdict">} threat @param {string} [own] Its sign until it is answered. */
function threatWords(threat, own) {
  const face = (threat.state !== "answered" && own) || SIGNS[threat.state];
  const sign = el("span", { class: "sign", "aria-hidden": "true" }, face);
  return [sign, el("span", {}, threat.words, " ", el("b", {}, threat.verdict))];
}

/** @param {Game} game @param {string} title @param {string} [about] */
function heading(game, title, about) {
  const close = button({ class: "icon", "aria-label": "Back", "data-key": "back" }, () => game.back(), "✕");
  return el("div", { class: "heading" }, el("h2", {}, title, " ", about && el("small", {}, about)), close);
}

/** What can be recorded of a force at a table. @param {Game} game @param {import("./types.js").Button[]} buttons */
function records(game, buttons) {
  const made = buttons.map((each) => button({ class: "record" }, () => game.press(each), each.label));
  return made.length > 0 && el("div", { class: "row", role: "group", "aria-label": "Losses" }, ...made);
}

/** @param {Game} game @param {Play[]} plays */
function playList(game, plays, named = game.choosing.units.length > 1) {
  const entry = (/** @type {Play} */ play) => {
    const who = named && play.who && play.units.length !== game.choosing.units.length ? `: ${play.who}` : "";
    const words = el("span", {}, el("b", {}, play.words), who, el("small", {}, play.odds));
    return button(
      { class: "play", title: play.details.join(", "), "data-key": play.line },
      () => game.run(play.line),
      words,
    );
  };
  return el("div", { class: "plays" }, ...plays.map(entry));
}
