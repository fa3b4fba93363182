// What is shown before the game starts, and when it cannot go on.

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
const again = /** @type {HTMLElement} */ (document.getElementById("again"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

// The link alone would drop what follows the #.
again.addEventListener("click", (event) => {
  event.preventDefault();
  location.reload();
});

/** @param {number | undefined} share From 0 to 1, if it is known. */
export function showProgress(share) {
  cover.classList.add("running");
  if (share !== undefined) progress.value = share;
}

export function hideCover() {
  cover.hidden = !cover.classList.contains("failed");
}

/** @param {unknown} cause A sentence for the player, or an error that nobody foresaw. */
export function fail(cause) {
  const unforeseen = "Something went wrong. Every move that you saw has been kept.";
  if (typeof cause !== "string") console.error(cause);
  cover.hidden = false;
  cover.classList.add("failed");
  problem.textContent = typeof cause === "string" ? cause : unforeseen;
  document.getElementById("stage")?.setAttribute("inert", "");
  again.focus();
}
