/** A long path as its separate lines, so that a page need not carry all of it into a PDF. */

const LONG = 20_000; // Characters.
const TRACED = /^[MZ\d e-]+$/; // As sketch.js writes it: straight lines through absolute points.

/** @param {Element} element */
export function isTangle(element) {
  const path = element.getAttribute("d") ?? "";
  return path.length > LONG && TRACED.test(path) && !element.closest("[transform]");
}

/** @param {Element} tangle */
export function strandsOf(tangle) {
  return (tangle.getAttribute("d") ?? "").split(/(?=M)/).map((path) => {
    const numbers = path.replace(/[MZ]/g, "").split(" ").map(Number);
    const [[x, right], [y, bottom]] = [0, 1].map((axis) => {
      const own = numbers.filter((_, i) => i % 2 === axis);
      return [Math.min, Math.max].map((pick) => own.reduce((a, b) => pick(a, b)));
    });
    return { path, at: new DOMRect(x, y, right - x, bottom - y) };
  });
}
