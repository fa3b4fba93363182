// A Web Worker. The site's copy has the module's bindings in the place of this import.
import { answer, initSync, setBook } from "../page/coach.js";

self.onmessage = ({ data: { module, book, name, request } }) => {
  if (module) initSync({ module });
  if (book) setBook(joined(book));
  if (name) {
    answer(name, request);
    postMessage(null);
  }
};

/** @param {Uint8Array[]} parts */
function joined([opening, rest = new Uint8Array()]) {
  const whole = new Uint8Array(opening.length + rest.length);
  whole.set(opening);
  whole.set(rest, opening.length);
  return whole;
}
