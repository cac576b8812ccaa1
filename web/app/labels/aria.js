// What a screen reader is told about each kind of label. The desktop's is src/window/reader/tree.rs.

/**
 * @import { Label } from "../core/types.js"
 * @typedef {{ text?: string, attributes: Record<string, string | undefined> }} Description
 */

/**
 * @param {Label} label
 * @returns {Description}
 */
export function describe(label) {
  const { role, text, ...attributes } = byRole(label);
  return {
    text,
    attributes: {
      role,
      ...attributes,
      "aria-disabled": label.disabled ? "true" : undefined,
      "aria-haspopup": label.submenu || label.role === "menuTitle" ? "menu" : undefined,
    },
  };
}

/**
 * @param {Label} label
 * @returns {Record<string, string | undefined>}
 */
function byRole({ role, text, detail, checked, marked, offered, column, row }) {
  const shortcut = { "aria-keyshortcuts": detail.replace(/^(\^|Amiga\+)/, "Control+") || undefined };
  switch (role) {
    case "message":
      return { role: "status", text };
    case "window":
      return { role: "dialog", "aria-label": text };
    case "menu":
      return { role: "menu", "aria-label": text };
    case "title":
      return { role: "heading", "aria-level": "2", text };
    case "board":
      return {
        role: "grid",
        "aria-label": text,
        "aria-description": detail || undefined,
        "aria-colcount": `${column}`,
        "aria-rowcount": `${row}`,
      };
    case "cell":
      return {
        role: "gridcell",
        "aria-colindex": `${column + 1}`,
        text: list(text, detail || "empty", marked && "marked", offered && "offered"),
      };
    case "column":
      return { role: "button", text: list(`Column ${text}`, detail) };
    case "menuTitle":
      return { role: "menuitem", text };
    case "menuItem":
      return {
        ...(checked ? { role: "menuitemcheckbox", "aria-checked": "true" } : { role: "menuitem" }),
        ...shortcut,
        text,
      };
    case "button":
    case "gadget":
    case "icon":
      return { role: "button", "aria-pressed": checked ? "true" : undefined, text };
    case "switch":
      return { role: "checkbox", "aria-checked": `${checked}`, text };
    case "radio":
      return { role: "radio", "aria-checked": `${checked}`, text };
    case "field":
      return { role: "textbox", "aria-label": text, text: detail };
    case "slider":
      return {
        role: "slider",
        "aria-label": text,
        "aria-valuetext": detail,
        "aria-valuenow": /^\d+$/.test(detail) ? detail : undefined,
      };
    case "link":
      return { role: "link", text };
    case "graph":
      return { role: "img", "aria-label": list(text, detail) };
    default:
      return { text };
  }
}

/** @param {...(string | false)} parts */
function list(...parts) {
  return parts.filter(Boolean).join(", ");
}
