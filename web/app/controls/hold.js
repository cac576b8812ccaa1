// A button that does something for as long as it is held, by a finger, the mouse or a key.

/**
 * @param {HTMLElement} button
 * @param {{ down: () => void, up: () => void, clickMs?: number }} action A screen reader can only click,
 *   which holds the button for `clickMs`.
 */
export function onHold(button, { down, up, clickMs = 0 }) {
  /** @param {boolean} isHeld */
  function set(isHeld) {
    if (button.classList.contains("held") === isHeld) return;
    button.classList.toggle("held", isHeld);
    (isHeld ? down : up)();
  }

  let wasPressed = false;
  button.addEventListener("pointerdown", (event) => {
    wasPressed = event.pointerId >= 0;
    if (wasPressed) set(true);
  });
  button.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    set(true);
  });
  for (const type of ["pointerup", "pointerleave", "keyup", "blur"]) button.addEventListener(type, () => set(false));
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  button.addEventListener("click", (event) => {
    if (wasPressed && event.detail > 0) return;
    set(true);
    setTimeout(() => set(false), clickMs);
  });
}
