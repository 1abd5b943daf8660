// Builds elements. Every string becomes a text node or an attribute, so no text is ever markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes a function is a listener
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${id}.`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/**
 * Replaces what an element holds. The keyboard stays on the control with the same id.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren();
  filled(parent, {}, children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} click
 * @param {Attributes} [more]
 */
export const button = (id, label, click, more = {}) => html("button", { id, click, ...more }, label);

/**
 * @param {string} id
 * @param {[string | number, string][]} options each a value and its label
 * @param {string | number} chosen
 * @param {(value: string) => unknown} change
 */
export function choice(id, options, chosen, change) {
  const items = options.map(([value, label]) => html("option", { value, selected: value === chosen }, label));
  return html("select", { id, change: (event) => change(event.target.value) }, ...items);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export const tick = (id, label, checked, change) =>
  html(
    "label",
    {},
    html("input", { id, type: "checkbox", checked, change: (event) => change(event.target.checked) }),
    label,
  );

/**
 * @param {string | null} heading
 * @param {Child[]} children
 */
export const group = (heading, ...children) => html("div", {}, heading && html("h3", {}, heading), ...children);

/** @param {Child[]} children */
export const bar = (...children) => html("div", { class: "bar" }, ...children);

/**
 * A message, with what stands between backticks set as code.
 * @param {string} message
 */
export const withCode = (message) =>
  message.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));

/**
 * As an image, an SVG can neither run nor fetch anything.
 * @param {string} drawing
 */
export const imageUrl = (drawing) => `data:image/svg+xml,${encodeURIComponent(drawing)}`;

/**
 * @param {string} name
 * @param {BlobPart} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let noticeTimer = 0;

/** @param {string} message */
export function notify(message) {
  const notice = byId("notice");
  refill(notice, ...withCode(message));
  notice.hidden = false;
  clearTimeout(noticeTimer);
  const readingTime = Math.max(6000, 70 * message.length);
  noticeTimer = setTimeout(() => (notice.hidden = true), readingTime);
}
