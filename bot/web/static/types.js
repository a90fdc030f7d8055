/** What the server sends. `bot/present/board.py` makes a Board, and `bot/web/replies.py` a Reply. */

/** @typedef {number[]} Box The four numbers of a viewBox. */
/** @typedef {{label: string, line: string, scope: string, style: string}} Button */
/** @typedef {{game: string, action: number, turn: number}} Moment */

/**
 * @typedef {object} Play Orders that one command gives.
 * @property {string} action
 * @property {string | null} target
 * @property {string | null} section Where its target is.
 * @property {string[]} units
 * @property {string} who
 * @property {string} words
 * @property {string} short
 * @property {string} odds
 * @property {string} figure
 * @property {string} risk
 * @property {string[]} details
 * @property {boolean} likely Whether its target is lit.
 * @property {string} line
 * @property {string} together Its command for other units, which take the place of `{units}`.
 */

/** @typedef {{group: string, words: string, state: "open" | "answered" | "idle", verdict: string, short: string}} Threat */
/** @typedef {{id: string, sign: string, section: string, words: string, state: Threat["state"], verdict: string, plays: Play[]}} Call */
/** @typedef {{id: string, face: string, use: string, effect: string, played: string, back: string, plays: Play[]}} Card */
/** @typedef {{id: string, name: string, section: string, buttons: Button[]}} Force */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {number} turn
 * @property {boolean} online
 * @property {boolean} opposes Whether this seat commands the enemy.
 * @property {boolean} live Whether units can be ordered: the game is neither halted nor over.
 * @property {string} resume The command that shows what to do when it is not live.
 * @property {string} clock
 * @property {string[]} status
 * @property {{ground: string, pieces: string, bounds: Box, fighting: Box, alt: string}} map
 * @property {{id: string, name: string, sees: string[], about: string[]}[]} areas
 * @property {(Force & {about: string, mine: boolean, player: string, order: string})[]} units
 * @property {(Force & {about: string[]})[]} groups
 * @property {{name: string, you: boolean, awaited: boolean}[]} players
 * @property {Button[]} controls
 * @property {{units: string[], plays: Play[], wasted?: string}[]} parties `wasted` says why some orders are not offered.
 * @property {Play[]} plan
 * @property {Threat[]} threats
 * @property {Record<string, Play[]>} answers By the group whose threat they answer.
 * @property {Card[]} hand
 * @property {Call[]} calls Friends' requests for support, and the commander's plan.
 * @property {Record<string, string>} asks The command that asks for support, by the group.
 * @property {{name: string, about: string[]} | null} commander
 */

/** @typedef {{text: string, style: string, fine_print?: boolean, topic?: "threat" | "sheet", card?: string, button?: string, time?: number}} Span */
/** @typedef {{words: Span[], button: Button, caption: string}} Offer */
/** @typedef {{title: Span[], body: Span[], colour: string, banner: Span[][], offers: Offer[]}} Block */
/** @typedef {{label: string, value: string, hint: string, detail: string}} Choice */
/** @typedef {{prompt: string, line: string, choices: Choice[], scope: string, many: boolean}} Menu */
/** @typedef {{option: string, label: string, longest: number, value: string, multiline: boolean, required: boolean}} FormBox */
/** @typedef {{title: string, line: string, boxes: FormBox[], settings: string}} Form */
/** @typedef {{name: string, type: string, alt: string, base64: string}} Attachment */

/**
 * @typedef {object} Reply
 * @property {Block[]} blocks
 * @property {Block[]} brief
 * @property {Span[][]} notes
 * @property {boolean} house
 * @property {Button[]} buttons
 * @property {Menu[]} menus
 * @property {Record<string, string>} links
 * @property {Form | null} form
 * @property {Attachment[]} files
 * @property {{events?: TurnEvent[], confirm?: boolean, plays?: unknown[], repeat?: boolean, replay?: {title: string, html: string, css: string}}} data
 * @property {Moment} moment
 * @property {number | null} entry
 * @property {boolean} replaces
 * @property {boolean} private
 * @property {boolean} ok
 */

/** @typedef {{id: string, name: string, section: string, is_unit: boolean}} Who */

/**
 * @typedef {object} TurnEvent Each kind has only some of these fields.
 * @property {string} kind
 * @property {Who} force
 * @property {Who} unit
 * @property {Who} group
 * @property {string} half
 * @property {number} lost
 * @property {number} left
 * @property {boolean} pinned
 * @property {boolean} suppressed
 * @property {string} origin
 * @property {string} section
 * @property {string} fate
 * @property {string | null} card
 * @property {string} title
 */

/**
 * @typedef {object} Request
 * @property {string} line
 * @property {Moment & {scope: string}} [press]
 * @property {Record<string, string>} [options]
 * @property {Record<string, {name: string, base64: string}>} [files]
 * @property {"board"} [from] A request from the board is answered by the next board, and says little.
 */

/**
 * @typedef {{type: "board", board: Board | null, invites: boolean, moment: Moment, seen: number, deadline: number | null, report: string | null}
 *   | {type: "reply", id: string, reply: Reply}
 *   | {type: "post" | "invited", reply: Reply}
 *   | {type: "missed", texts: string[]}
 *   | {type: "plan", pieces: string, plan: Board["plan"], threats: Board["threats"]}
 *   | {type: "seat", id: string, token: string}
 *   | {type: "closed", why: string}} Message
 */

export {};
