/** Pictures that the server draws. They are always shown as images, in which nothing can run. */
import { html } from "../dom.js";
import { addressOf, encode } from "../requests.js";

/** @import {Parameters} from "../requests.js" */

/** A browser has six connections, and pictures that can wait must not take them all. */
const AT_ONCE = 2;
const SAMPLE_PIXELS = 420;

/** @type {HTMLImageElement[]} */
const waiting = [];
let loading = 0;

/** @param {HTMLImageElement} image */
async function load(image) {
  loading++;
  image.src = image.dataset.src ?? "";
  const isShown = await image.decode().then(() => true, () => false);
  image.dataset.state = isShown ? "shown" : "failed";
  loading--;
  loadNext();
}

function loadNext() {
  for (let image; loading < AT_ONCE && (image = waiting.shift());) {
    if (image.isConnected) load(image);
    else sight.observe(image);
  }
}

const sight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
    sight.unobserve(target);
    waiting.push(/** @type {HTMLImageElement} */ (target));
  }
  loadNext();
}, { rootMargin: "200px" });

/**
 * Loads the picture once it is in sight. Until then the image keeps any that it has.
 * @type {(image: HTMLImageElement, address: string) => HTMLImageElement}
 */
export function showLater(image, address) {
  image.dataset.src = address;
  sight.observe(image);
  return image;
}

/** @type {(address: string, kind?: string) => HTMLImageElement} */
export const picture = (address, kind = "") =>
  showLater(html("img", { alt: "", class: `later ${kind}`, draggable: "false" }), address);

/** @type {Map<string, HTMLElement>} */
const samples = new Map();

/** @type {(of: Parameters, show: "cover" | "page") => HTMLImageElement} */
export const sample = (of, show) =>
  picture(addressOf("sample", { ...of, show, width: SAMPLE_PIXELS }), show);

/**
 * A built-in template's or theme's cover, with a page behind it. Those never change, so each
 * `place` on the page keeps its own.
 * @type {(of: Parameters, place: string) => HTMLElement}
 */
export function samplePair(of, place) {
  const key = `${place} ${encode(of)}`;
  const pair = samples.get(key) ??
    html("span", { class: "pair" }, sample(of, "cover"), sample(of, "page"));
  samples.set(key, pair);
  return pair;
}

/** A block of a series, of a template or in a theme. @param {Parameters} of */
export const blockSample = (of) => picture(addressOf("series/sample", of), "block");
