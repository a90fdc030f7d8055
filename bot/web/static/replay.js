/** The report's replay, which the server makes. A shadow root keeps its styles and ids apart from the board's. */

import { button, el } from "./dom.js";

/** @param {{title: string, html: string, css: string}} replay */
export function showReplay({ title, html, css }) {
  const close = button({}, () => dialog.close(), "Close");
  const heading = el("div", {}, el("b", {}, title), close);
  const body = el("div");
  const root = body.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  styles.replaceSync(css);
  root.adoptedStyleSheets = [styles];
  // The server has escaped every text in it.
  root.innerHTML = html;

  const dialog = el("dialog", { id: "replay", "aria-label": "Replay" }, heading, body);
  dialog.addEventListener("close", () => dialog.remove());
  // The arrow keys step through the turns, and must not reach the board's own shortcuts.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.getElementById(dialog.id)?.remove();
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (root.querySelector(":checked"))?.focus({ preventScroll: true });
}
