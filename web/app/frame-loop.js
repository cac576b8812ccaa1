// Calls back at each refresh of the display, and not at all while the tab is hidden.

/** @param {{ onFrame: () => void, onResume: () => void, onCrash: (error: unknown) => void }} listeners */
export function runWhileVisible({ onFrame, onResume, onCrash }) {
  let request = 0;

  function frame() {
    try {
      onFrame();
      request = requestAnimationFrame(frame);
    } catch (error) {
      document.removeEventListener("visibilitychange", startOrStop);
      onCrash(error);
    }
  }

  function startOrStop() {
    cancelAnimationFrame(request);
    if (document.hidden) return;
    onResume();
    request = requestAnimationFrame(frame);
  }

  document.addEventListener("visibilitychange", startOrStop);
  startOrStop();
}

/**
 * Gives a function to call every frame, which calls `show` only when `read` gives a new object.
 * @template T
 * @param {() => T} read
 * @param {(value: T) => void} show
 */
export function onChange(read, show) {
  /** @type {T | undefined} */
  let shown;
  return () => {
    const value = read();
    if (value === shown) return;
    shown = value;
    show(value);
  };
}
