// What the page puts on its window.

declare var coverdisk: import("../../app/core/coverdisk.js").Coverdisk;
