/** A reply, with the same words and controls that Discord shows. */

import { button, el } from "./dom.js";
import { playingCard } from "./steps.js";

/** @typedef {import("./types.js").Reply} Reply */
/** @typedef {import("./types.js").Span} Span */
/** @typedef {import("./types.js").Button} Button */
/** @typedef {(request: import("./types.js").Request) => void} Send */

/** @type {Record<string, "b" | "code" | "samp">} */
const TAGS = { bold: "b", code: "code", block: "samp" };

/** @param {Span[]} spans */
export function words(spans) {
  return spans.map((span) => {
    const text = span.time ? localTime(span.time) : span.text;
    const classes = [span.fine_print && "fine", span.card && (/[HD]$/.test(span.card) ? "card red" : "card")];
    return el(TAGS[span.style] ?? "span", { class: classes.filter(Boolean).join(" ") || undefined }, text);
  });
}

/** A text's lines, each with its line break. @param {Span[]} spans */
export function rowsOf(spans) {
  /** @type {Span[][]} */
  const rows = [[]];
  for (const span of spans) {
    for (const text of span.style === "block" ? [span.text] : span.text.split(/(?<=\n)/)) {
      rows[rows.length - 1].push({ ...span, text });
      if (text.endsWith("\n")) rows.push([]);
    }
  }
  return rows.filter((row) => row.length);
}

/** @param {number} seconds */
export function localTime(seconds) {
  return new Date(seconds * 1000).toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** @param {Reply} reply @param {Send} send */
export function replyElement(reply, send) {
  if (reply.form) return formElement(reply.form, send);
  const run = (/** @type {string} */ line, /** @type {string} */ scope) =>
    send({ line, press: { ...reply.moment, scope } });
  /** @type {(control: Button, label?: string) => HTMLElement} */
  const control = ({ style, line, scope, label: own }, label = own) =>
    button({ class: style, "data-line": line }, () => run(line, scope), label);
  // A row that describes a button is shown on that button.
  const buttons = new Set(reply.buttons);
  /** @type {(row: Span[]) => HTMLElement} */
  const line = (row) => {
    const place = row.findIndex((span) => span.button);
    const named = [...buttons].find((each) => each.line === row[place]?.button);
    const [about, ...more] = row.slice(place + 1);
    if (!named || !about) return el("p", {}, ...words(row));
    buttons.delete(named);
    const small = el("small", {}, ...words([{ ...about, text: about.text.replace(/^:? /, "") }, ...more]));
    return button(
      { class: `play ${named.style}` },
      () => run(named.line, named.scope),
      el("span", {}, el("b", {}, named.label), small),
    );
  };
  const links = Object.entries(reply.links).filter(([, address]) => /^https?:\/\//.test(address));
  const blocks = reply.brief.length ? reply.brief : reply.blocks;
  const isMarked = blocks.some(({ title, body }) => [...title, ...body].some(({ text }) => text.includes("†")));
  const notes = [...reply.notes.map(words), ...(reply.house && isMarked ? [["† house rule"]] : [])];
  return el(
    "article",
    { class: reply.ok ? "reply" : "reply refused" },
    ...blocks.map((block) => blockElement(block, line, control)),
    ...reply.files.map(fileElement),
    ...links.map(([label, href]) =>
      el(
        "p",
        {},
        el("a", { href, target: "_blank", rel: "noreferrer" }, label),
        href.includes("#") && el("input", { readonly: true, value: href, "aria-label": label }),
      ),
    ),
    el("div", { class: "row" }, ...[...buttons].map((each) => control(each))),
    ...reply.menus.filter((menu) => menu.choices.length).map((menu) => menuElement(menu, run)),
    ...notes.map((note) => el("p", { class: "fine" }, ...note)),
  );
}

/**
 * @param {import("./types.js").Block} block
 * @param {(row: Span[]) => HTMLElement} line
 * @param {(control: Button, label?: string) => HTMLElement} control
 */
function blockElement({ title, body, colour, banner, offers }, line, control) {
  const [large, small = []] = banner;
  const face = large?.[0]?.card ? large[0].text : "";
  const heading = large
    ? el(
        "div",
        { class: "banner" },
        face && playingCard(face),
        el("h2", {}, ...words(face ? large.slice(1) : large), el("small", {}, ...words(small))),
      )
    : title.length > 0 && el("h2", {}, ...words(title));
  const section = el(
    "section",
    {},
    heading,
    ...rowsOf(body).map(line),
    ...offers
      .filter((offer) => offer.words.length)
      .map((offer) =>
        el(
          "div",
          { class: "offer" },
          el("p", {}, ...words(offer.words)),
          control(offer.button, offer.caption),
        ),
      ),
    el(
      "div",
      { class: "row" },
      ...offers.filter((offer) => !offer.words.length).map((offer) => control(offer.button)),
    ),
  );
  section.style.borderColor = colour;
  return section;
}

/** @param {import("./types.js").Menu} menu @param {(line: string, scope: string) => void} run */
function menuElement({ prompt, line, choices, scope, many }, run) {
  const face = (/** @type {import("./types.js").Choice} */ { label, detail, hint }) =>
    el("span", {}, el("b", {}, label), el("small", {}, [detail, hint].filter(Boolean).join(" · ")));
  const boxes = choices.map(({ value }) => el("input", { type: "checkbox", value }));
  const done = () => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    if (ticked.length) run(line + ticked.join(","), scope);
  };
  const entries = choices.map((choice, place) =>
    many
      ? el("label", { class: "play" }, boxes[place], face(choice))
      : button({ class: "play" }, () => run(line + choice.value, scope), face(choice)),
  );
  return el(
    "details",
    {},
    el("summary", {}, prompt),
    el("div", { class: "plays" }, ...entries, many && button({ class: "primary" }, done, "Done")),
  );
}

/** @param {import("./types.js").Attachment} file */
function fileElement({ name, type, alt, base64 }) {
  // A page that is saved as a file must not be opened as part of this site.
  const save = () => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    el("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };
  const saving = button({}, save, `↓ Save ${name}`);
  if (!["image/png", "image/jpeg"].includes(type)) return saving;
  return el("div", {}, el("img", { src: `data:${type};base64,${base64}`, alt: alt || name }), saving);
}

/** @param {import("./types.js").Form} form @param {Send} send */
function formElement({ title, line, boxes, settings }, send) {
  const fields = boxes.map(({ longest, required, multiline, value }) =>
    Object.assign(el(multiline ? "textarea" : "input", { maxlength: String(longest), required }), { value }),
  );
  const form = el(
    "form",
    { class: "reply" },
    el("h2", {}, title),
    ...boxes.map(({ label }, place) => el("label", {}, label, fields[place])),
    el("button", { class: "primary" }, "Send"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const options = Object.fromEntries(boxes.map(({ option }, place) => [option, fields[place].value]));
    send({ line: `${line} ${settings}`.trim(), options });
  });
  return form;
}
