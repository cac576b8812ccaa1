// What the page is given. Places and sizes are in the canvas's own pixels.

/**
 * @typedef {object} Area
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */

/**
 * @typedef {object} State
 * @property {string} cartridge Its name, such as `hex`.
 * @property {string} title
 * @property {string} moves As a script's `moves` prints them.
 * @property {boolean} idle Nothing will happen until the person acts.
 * @property {boolean} thinking An engine is searching.
 * @property {boolean} demo The cartridge is playing itself.
 * @property {"spectrum" | "archimedes" | "amiga"} mode
 * @property {Area} viewport Where the machine's picture lies.
 * @property {"sharp" | "scanlines" | "crt" | "period"} display
 * @property {boolean} bezel
 * @property {"auto" | "gpu" | "software"} picture What should draw it.
 * @property {boolean} mute
 * @property {boolean} authentic
 * @property {boolean} flashing
 * @property {boolean} wait
 * @property {boolean} fullscreen
 * @property {boolean} card The painted card of keys is out.
 * @property {boolean} keyboard The keyboard is out.
 * @property {boolean} setUp The set-up screen is out.
 * @property {Record<string, string>} keys Each command's key, or nothing.
 * @property {boolean} rewinding
 * @property {boolean} recording A GIF is being made.
 * @property {boolean} needsPointer The browser's own pointer should show.
 * @property {boolean} showsPointer The cartridge draws a pointer.
 */

/**
 * @typedef {"text" | "message" | "window" | "menu" | "title" | "menuTitle" | "menuItem" | "button" | "switch"
 *   | "radio" | "field" | "slider" | "icon" | "link" | "gadget" | "board" | "cell" | "column" | "graph"} Role
 */

/**
 * @typedef {object} Label One thing on the screen, as crates/abi/src/label.rs describes it.
 * @property {Role} role
 * @property {string} text
 * @property {string} detail
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} column
 * @property {number} row
 * @property {boolean} host It is the card's, the keyboard's or the set-up screen's, and not the cartridge's.
 * @property {boolean} occupied Something stands on the cell.
 * @property {boolean} disabled
 * @property {boolean} checked
 * @property {boolean} focused
 * @property {boolean} submenu
 * @property {boolean} marked
 * @property {boolean} offered
 * @property {boolean} special
 * @property {boolean} slanted
 * @property {boolean} confirms
 */

/**
 * @typedef {object} Texture Its pixels are sRGB RGBA in the module's memory, and last only until the next call.
 * @property {number} width
 * @property {number} height
 * @property {Uint8Array} pixels
 */

/**
 * @typedef {object} Scene What the shader needs.
 * @property {Float32Array} uniforms
 * @property {(Texture | null)[]} textures The picture, the overlay and the bezel. One that is null has not changed.
 */

/**
 * @typedef {object} SoftwareScene The whole canvas. Its pixels last only until the next call.
 * @property {number} width
 * @property {number} height
 * @property {Uint8ClampedArray<ArrayBuffer>} pixels
 * @property {number} top The first row that has changed.
 * @property {number} bottom The row after the last that has.
 */

/** @typedef {{ text: string, problem: boolean }} Notice */

/** @typedef {{ name: string, type: string, bytes: Uint8Array<ArrayBuffer> }} Download */

export {};
