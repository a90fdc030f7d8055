/** The game on the page: it draws a board from the server, and turns taps into that board's own commands. */

import { Choosing } from "./choosing.js";
import { button, byId, el, fill } from "./dom.js";
import { BoardMap } from "./map.js";
import { COMMANDER, lookChooser, overview, subjectSheet, unitSheet } from "./sheet.js";

/** @typedef {import("./types.js").Board} Board */
/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./types.js").Play} Play */

/** The second tap of a double tap on Ready must not end the next turn too. */
const SETTLING_MS = 400;

export class Game {
  /** Whether a turn is being shown, during which a tap only skips it. */
  isBusy = false;
  #turnBegan = -Infinity;

  /** @param {Board} board @param {(control: Button) => void} send */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.choosing = new Choosing(board);
    this.map = new BoardMap((spot) => this.isBusy || this.tap(spot));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) this.back();
    });
  }

  /** @param {Board} board */
  show(board) {
    const { choosing } = this;
    const isNewTurn = board.turn !== this.board.turn || board.title !== this.board.title;
    const known = [board.areas, board.groups, board.units, board.hand, board.calls]
      .flat()
      .map(({ id }) => id);
    if (board.commander) known.push(COMMANDER);
    const isMine = (/** @type {string} */ id) => board.units.some((unit) => unit.id === id && unit.mine);
    if (isNewTurn || !choosing.units.every(isMine) || (choosing.subject && !known.includes(choosing.subject)))
      choosing.pick([]);
    if (isNewTurn) this.#turnBegan = performance.now();
    this.board = choosing.board = board;
    const pressing = board.threats.filter(({ state }) => state === "open").map(({ group }) => group);
    const forces = [
      ...board.units.filter(({ mine }) => mine),
      ...board.groups.filter(({ id }) => pressing.includes(id)),
    ];
    this.map.draw(
      board.map,
      isNewTurn,
      forces.map(({ section }) => section),
    );
    const isUnderWay = board.units.some(({ mine, order }) => mine && order);
    const isCalled = board.calls.some(({ state }) => state === "open");
    byId("sheet").classList.toggle("fresh", board.online && board.live && !isUnderWay && !isCalled);
    fill(byId("status"), ...board.status.map((fact) => el("li", {}, fact)));
    const control = (/** @type {Button} */ each) =>
      button(
        { class: each.style, "data-key": each.line },
        () => performance.now() - this.#turnBegan > SETTLING_MS && this.press(each),
        each.label,
      );
    const idle =
      board.online && board.parties.length > 0 && !board.controls.some((each) => each.style === "primary");
    fill(
      byId("controls"),
      ...board.controls.map(control),
      idle && el("p", { class: "waiting" }, "✓ You are ready"),
    );
    this.#render();
  }

  /** @param {import("./map.js").Spot} spot */
  tap({ section = "", force = "" }) {
    const { choosing, board } = this;
    const unit = board.units.find(({ id }) => id === force);
    const here = choosing.lit.get(section) ?? [];
    const aimed = here.filter((play) => play.target === force);
    // A counter that is no target is picked or looked at, unless an order for a whole area is being aimed.
    const isTarget = aimed.length || (here.length && (!force || choosing.action));
    if (isTarget) this.#choose(section, aimed.length ? aimed : here);
    else if (unit?.mine) this.pick(choosing.units.join() === force ? [] : [force]);
    else if (force) this.look(force);
    else if (choosing.units.length || choosing.subject === section) this.pick([]);
    else if (choosing.partyIn(section).length) this.pick(choosing.partyIn(section));
    else this.look(section);
  }

  /** @param {string[]} units */
  pick(units) {
    this.choosing.pick(units);
    this.#render(true);
  }

  /** @param {string} subject */
  look(subject) {
    this.choosing.pick([], subject);
    this.#render(true);
  }

  /** @param {string} action */
  aim(action) {
    this.choosing.action = action;
    this.#render(true);
  }

  back() {
    if (this.choosing.section) this.choosing.section = "";
    else this.choosing.pick([]);
    this.#render(true);
  }

  /** @param {string} line A command for this turn. */
  run(line) {
    this.press({ label: "", line, scope: "turn", style: "secondary" });
  }

  /** @param {Button} control */
  press(control) {
    this.send(control);
    this.pick([]);
  }

  /** @param {string} section @param {Play[]} plays */
  #choose(section, plays) {
    if (plays.length === 1) return this.run(plays[0].line);
    this.choosing.section = section;
    this.#render(true);
  }

  /** @param {boolean} isTap Whether the player caused it, so that the view may follow. */
  #render(isTap = false) {
    const { board, choosing, map } = this;
    const lit = [...choosing.lit].filter(([, plays]) => plays[0].likely);
    const picked = [...choosing.units, choosing.subject];
    const forces = [...board.units, ...board.groups].filter(({ id }) => picked.includes(id));
    const about = forces[0] ?? board.calls.find(({ id }) => id === choosing.subject);
    const looked = board.areas.find(
      ({ id }) => id === choosing.subject || (choosing.subject && id === about?.section),
    );
    const answered = board.threats
      .filter((threat) => threat.state === "answered")
      .map((threat) => threat.group);
    map.mark("lit", "section", choosing.section ? [choosing.section] : lit.map(([section]) => section));
    map.mark("looked", "section", looked ? [looked.id] : []);
    map.mark("seen", "section", looked && board.online ? looked.sees : []);
    map.mark("picked", "unit", picked);
    map.mark("picked", "group", picked);
    map.mark("answered", "threat", answered);
    const hadFocus = byId("game").contains(document.activeElement);
    map.pin(lit.map(([section, plays]) => [section, this.#pin(section, plays)]));
    const isOverview = !choosing.units.length && !choosing.subject;
    fill(
      byId("detail"),
      ...(isOverview ? overview(this) : choosing.subject ? subjectSheet(this) : unitSheet(this)),
    );
    fill(byId("look"), isOverview && lookChooser(this));
    byId("news").hidden = !isOverview;
    this.#renderTray();
    if (!isTap) return;
    byId("sheet").scrollTop = 0;
    map.reveal([
      ...forces.map(({ section }) => section),
      ...lit.map(([section]) => section),
      ...(looked ? [looked.id] : []),
    ]);
    const next = /** @type {HTMLElement | null} */ (byId("tray").querySelector(".unit:not(.ordered)"));
    if (isOverview) next?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus && document.activeElement === document.body)
      ((isOverview && next) || byId("sheet")).focus({ preventScroll: true });
  }

  /** @param {string} section @param {Play[]} plays */
  #pin(section, plays) {
    const [best] = [...plays].sort((a, b) => b.figure.localeCompare(a.figure, "en", { numeric: true }));
    const attacks = this.board.groups.some(({ id }) => id === best.target);
    const sign = attacks ? "✸" : ["move", "advance"].includes(best.action) ? "➜" : "◎";
    const label =
      plays.length > 1
        ? `${plays.length} orders for ${section}`
        : [best.words, best.odds].filter(Boolean).join(", ");
    const face = el("span", {}, best.figure || (best.risk ? "" : sign), best.risk && el("i", {}, best.risk));
    return button(
      {
        class: ["pin", attacks && "attack", best.figure && "figured"].filter(Boolean).join(" "),
        "aria-label": label,
        title: label,
      },
      () => this.#choose(section, plays),
      face,
    );
  }

  #renderTray() {
    const { board, choosing } = this;
    const mine = board.units.filter((unit) => unit.mine);
    const bands = [...new Set(mine.map((unit) => unit.section))].map((section) => {
      const party = choosing.partyIn(section);
      const here = mine.filter((unit) => unit.section === section);
      const tile = (
        /** @type {string[]} */ ids,
        /** @type {Record<string, string>} */ attributes,
        /** @type {(Node | string)[]} */ ...face
      ) => {
        const isPicked = choosing.units.join() === ids.join();
        const isIn = ids.length > 1 ? isPicked : choosing.units.includes(ids[0]);
        return button(
          { ...attributes, "aria-pressed": String(isIn) },
          () => this.pick(isPicked ? [] : ids),
          ...face,
        );
      };
      const all = party.length === here.length ? "All" : "Rest";
      return el(
        "div",
        { class: "band" },
        party.length > 1 &&
          tile(
            party,
            { class: "party", "data-key": section },
            el("b", {}, all),
            " ",
            el("span", {}, `in ${section}`),
          ),
        ...here.map((unit) => {
          const attributes = { class: unit.order ? "unit ordered" : "unit", "data-key": unit.id };
          const label = [unit.name, unit.about, unit.order].filter(Boolean).join(", ");
          return tile(
            [unit.id],
            { ...attributes, title: label },
            this.map.portrait(unit.id),
            ...shortName(unit, mine).map((word) => el("span", { "aria-hidden": "true" }, word)),
            el("i", { class: "unseen" }, label),
          );
        }),
      );
    });
    fill(byId("tray"), ...bands);
  }
}

/**
 * A tile has room for two words. The second is one that tells the unit from those whose names begin alike.
 * @param {{name: string}} unit @param {{name: string}[]} all
 */
function shortName(unit, all) {
  const [first, ...rest] = unit.name.split(" ");
  const alike = all.filter((other) => other !== unit && other.name.startsWith(first.slice(0, 4)));
  const own =
    rest.find((word) => !alike.some((other) => other.name.split(" ").includes(word))) ?? rest.at(-1);
  return own ? [first, own] : [first];
}
