// Files and links, in and out: the picker, dropping, downloads and the clipboard.

import { byId, element } from "../dom.js";

/**
 * @import { Coverdisk } from "../core/coverdisk.js"
 * @import { Download } from "../core/types.js"
 * @import { Panels } from "./panels.js"
 */

/** Long enough for any browser to have asked where the file should go. */
const DOWNLOAD_MS = 60_000;

/** @param {Download} file */
export function download({ name, bytes, type }) {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * @param {Coverdisk} coverdisk
 * @param {Panels} panels
 */
export function connectFiles(coverdisk, panels) {
  // A file is known by what is in it, so one picker serves for opening and importing.
  const picker = byId("picker", HTMLInputElement);
  for (const id of ["open", "import"]) byId(id).addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    panels.close();
    await coverdisk.openFile(file);
    // Or choosing the same file again would be no change.
    picker.value = "";
  });
  byId("export").addEventListener("click", () => coverdisk.exportAll());
  byId("offline").addEventListener("click", () => coverdisk.keepOffline());
  byId("share").addEventListener("click", () => copyLink(coverdisk));
  connectDropping(coverdisk);
}

/** @param {Coverdisk} coverdisk */
async function copyLink(coverdisk) {
  const link = coverdisk.link();
  try {
    await navigator.clipboard.writeText(link);
    coverdisk.tell("The link is copied", false);
  } catch {
    prompt("Copy this link:", link);
  }
}

/** @param {Coverdisk} coverdisk */
function connectDropping(coverdisk) {
  const { body } = document;
  body.addEventListener("dragover", (event) => {
    event.preventDefault();
    body.classList.add("dropping");
  });
  body.addEventListener("dragleave", () => body.classList.remove("dropping"));
  body.addEventListener("drop", (event) => {
    event.preventDefault();
    body.classList.remove("dropping");
    const [file, ...others] = event.dataTransfer?.files ?? [];
    const text = event.dataTransfer?.getData("text/plain");
    if (others.length > 0) coverdisk.tell("Drop one file at a time", true);
    else if (file) coverdisk.openFile(file);
    else if (text) coverdisk.openText(text);
  });
}
