// Notices over the foot of the picture. News goes by itself; a problem stays until there has been time to read it.

import { byId, element } from "../dom.js";

/** @import { Notice } from "../core/types.js" */

const MOST = 3;
const NEWS_MS = 1500;
const PROBLEM_MS = 12_000;
const MS_A_LETTER = 40;
const MOST_LETTERS = 400;

/** @param {Notice} notice */
export function showNotice({ text, problem }) {
  const board = byId("notices");
  const words = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS)}…` : text;
  for (const [index, old] of [...board.children].reverse().entries()) {
    const isReplaced = !old.classList.contains("problem") || old.firstChild?.textContent === words;
    if (isReplaced || index >= MOST - 1) old.remove();
  }

  const notice = element("div", element("p", words));
  if (problem) {
    const dismiss = element("button", "×");
    dismiss.setAttribute("aria-label", "Dismiss");
    dismiss.addEventListener("click", () => notice.remove());
    notice.append(dismiss);
    notice.className = "problem";
  }
  board.append(notice);
  setTimeout(() => notice.remove(), (problem ? PROBLEM_MS : NEWS_MS) + MS_A_LETTER * words.length);
}
