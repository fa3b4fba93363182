// The real keyboard's shortcuts, and room for a phone's.

const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
/** With Ctrl or Cmd, these are the game's. The browser keeps its zoom, its tabs and the clipboard. */
const COMMANDS = "bdfgilprsoyz,";
/** The pixels that stay clear between the caret and a phone's keyboard. */
const CLEARANCE = 72;

let lift = 0;

export function takeShortcuts() {
  /** @param {KeyboardEvent} event */
  const take = (event) => {
    const isCommand =
      (event.ctrlKey || event.metaKey) && COMMANDS.includes(event.key.toLowerCase());
    const isTyping = event.target instanceof HTMLInputElement;
    const isMenu = event.altKey && event.code.startsWith("Key") && !isTyping;
    if (isCommand || isMenu || ["F1", "F10"].includes(event.key)) event.preventDefault();
  };
  stage.addEventListener("keydown", take, { capture: true });
  visualViewport?.addEventListener("resize", keepFieldInView);
  visualViewport?.addEventListener("scroll", keepFieldInView);
}

/** Slides the page up while the keyboard would cover the caret, where eframe keeps a hidden field. */
export function keepFieldInView() {
  const field = document.activeElement;
  const isTyping = field instanceof HTMLInputElement && stage.contains(field);
  let wanted = 0;
  if (isTyping && visualViewport) {
    const bottom = visualViewport.offsetTop + visualViewport.height;
    wanted = Math.max(0, Math.min(field.offsetTop + CLEARANCE, stage.offsetHeight) - bottom);
  }
  if (wanted !== lift) stage.style.setProperty("--lift", `${-wanted}px`);
  lift = wanted;
}
