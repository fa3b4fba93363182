// The browser's own chooser, downloads and clipboard.

/** @param {string} accept @returns {Promise<File | undefined>} */
export function chooseFile(accept) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // A phone greys out every file whose ending it does not know.
  if (matchMedia("(pointer: fine)").matches) input.accept = accept;
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export function copy(text) {
  if (navigator.clipboard) return void navigator.clipboard.writeText(text);
  // Over plain HTTP there is only the old way, which copies what is selected in a field.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  setTimeout(() => {
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    document.getElementById("said")?.before(field);
    field.select();
    field.focus({ preventScroll: true });
    document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
  });
}
