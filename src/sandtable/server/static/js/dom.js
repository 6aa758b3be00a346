/** Element builders. Text always goes in as text, never as markup. */

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens for the event that its `on` name gives.
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Replace what an element holds.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function show(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * Like `show`, but keep each node that is already as it should be, which spares the browser
 * from styling and painting it again. A kept node keeps its old listeners.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function renew(element, ...children) {
  const wanted = nodes(children).map((child) => (child instanceof Node ? child : new Text(child)));
  const present = [...element.childNodes];
  wanted.forEach((node, index) => {
    if (!present[index]) element.append(node);
    else if (!present[index].isEqualNode(node)) present[index].replaceWith(node);
  });
  for (const extra of present.slice(wanted.length)) extra.remove();
}

/**
 * A symbol of the page's sheet, centred on a point.
 * @param {string} name
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {Attributes} attributes
 */
export function symbol(name, x, y, width, height = width, attributes = {}) {
  return svg("use", {
    href: `#${name}`,
    x: x - width / 2,
    y: y - height / 2,
    width,
    height,
    ...attributes,
  });
}

/**
 * A symbol of the page's sheet, for use in a line of text.
 * @param {string} name
 * @param {string} className
 */
export function icon(name, className = "") {
  return svg(
    "svg",
    { class: `icon ${className}`, "aria-hidden": "true" },
    svg("use", { href: `#${name}` }),
  );
}

/** @param {string} id An element that the page's template always has. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** An attribute of an event's target, or of the nearest element around it that has one.
 * @param {EventTarget | null} target @param {string} attribute */
export const named = (target, attribute) =>
  /** @type {Element} */ (target).closest(`[${attribute}]`)?.getAttribute(attribute) ?? null;

/** Keep a finger's drags from the browser. Even with `touch-action: none`, Chromium makes a fling
 * of a quick one, and spends the next tap on stopping it. @param {Element} element */
export function keepDrags(element) {
  element.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault());
}
