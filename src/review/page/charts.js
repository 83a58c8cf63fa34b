/** The overview's charts. Every bar and dot is a link to the puzzles behind it. */
import { html, svg } from "./dom.js";
import { LEVELS, figure, levelBadge, plural, sum } from "./words.js";

const WIDTH = 560;
const HEIGHT = 220;
const AREA = { left: 40, right: WIDTH - 10, top: 12, bottom: HEIGHT - 38 };
const MOST_LABELS = 24;
const WIDEST_BAR = 40;
const LARGEST_DOT = 10;

/**
 * @typedef {{label: string, name: string, link: string, parts: Record<string, number>}} Bar
 *   `parts` holds the count of each level.
 * @typedef {{x: number, y: number, count: number, level: string, name: string, link: string}} Dot
 */

/** Round numbers from 0 to at least `most`. @param {number} most */
function ticksTo(most) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / 4)));
  const step = power * ([1, 2, 5].find((times) => times * power * 4 >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** An upright axis that reaches `most`, and the height of any value on it. @param {number} most */
function uprightAxis(most) {
  const ticks = ticksTo(Math.max(most, 1));
  /** @param {number} value */
  const yOf = (value) => AREA.bottom - (value / ticks[ticks.length - 1]) * (AREA.bottom - AREA.top);
  const lines = ticks.map((tick) =>
    svg("g", {},
      svg("path", { class: "rule", d: `M${AREA.left} ${yOf(tick)}H${AREA.right}` }),
      svg("text", { x: AREA.left - 6, y: yOf(tick) + 4, "text-anchor": "end" },
        tick.toLocaleString("en", { notation: "compact" }))));
  return { yOf, lines };
}

/** @type {(x: number, text: string, y?: number) => Element} */
const footLabel = (x, text, y = AREA.bottom + 15) =>
  svg("text", { x, y, "text-anchor": "middle" }, text);

/** @type {(caption: string, ...parts: Element[][]) => Element} */
const frame = (caption, ...parts) =>
  svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "group",
    "aria-label": caption }, ...parts, footLabel(WIDTH / 2, caption, HEIGHT - 4));

/** @type {(bars: Bar[], caption: string) => Element} */
export function histogram(bars, caption) {
  const totals = bars.map(({ parts }) => sum(Object.values(parts)));
  const { yOf, lines } = uprightAxis(Math.max(...totals));
  const slot = (AREA.right - AREA.left) / bars.length;
  const width = Math.min(slot * 0.8, WIDEST_BAR);
  const labelEvery = Math.ceil(bars.length / MOST_LABELS);
  const columns = bars.map(({ label, name, link, parts }, index) => {
    const middle = AREA.left + (index + 0.5) * slot;
    const levels = LEVELS.filter((level) => parts[level]);
    const summary = `${name}: ${plural(totals[index], "puzzle")} ` +
      `(${levels.map((level) => `${figure(parts[level])} ${level}`).join(", ")})`;
    let stacked = 0;
    const blocks = levels.map((level) => {
      const foot = yOf(stacked);
      const height = Math.max(foot - yOf((stacked += parts[level])), 1);
      return svg("rect", { class: level, x: middle - width / 2, y: foot - height, width, height });
    });
    const target = svg("rect", { class: "target", x: middle - slot / 2, y: AREA.top, width: slot,
      height: AREA.bottom - AREA.top });
    return svg("g", {}, index % labelEvery === 0 && footLabel(middle, label),
      stacked > 0 &&
        svg("a", { href: link, "aria-label": summary }, svg("title", {}, summary), target, blocks));
  });
  return frame(caption, lines, columns);
}

/**
 * Dots whose area grows with their count; x starts at 1.
 * @type {(dots: Dot[], caption: string) => Element}
 */
export function plot(dots, caption) {
  const { yOf, lines } = uprightAxis(Math.max(...dots.map(({ y }) => y)));
  const last = Math.max(2, Math.ceil(Math.max(...dots.map(({ x }) => x))));
  const most = Math.max(...dots.map(({ count }) => count));
  /** @param {number} x */
  const xOf = (x) => AREA.left + ((x - 1) / (last - 1)) * (AREA.right - AREA.left - LARGEST_DOT);
  const labels = Array.from({ length: last }, (_, at) => footLabel(xOf(at + 1), `${at + 1}.0`));
  const circles = [...dots].sort((a, b) => b.count - a.count).map((dot) =>
    svg("a", { href: dot.link, tabindex: -1 },
      svg("title", {}, `${dot.name}: ${plural(dot.count, `${dot.level} puzzle`)}`),
      svg("circle", { class: dot.level, cx: xOf(dot.x), cy: yOf(dot.y),
        r: Math.max(2, LARGEST_DOT * Math.sqrt(dot.count / most)) })));
  return frame(caption, lines, labels, circles);
}

export const levelLegend = () => html("p", { class: "legend" }, LEVELS.map(levelBadge));

/**
 * A row of a sideways bar chart.
 * @param {{name: string, link: string, shares: number[], figures: string[]}} row Each share, from
 *   0 to 1, is drawn over the one before it.
 */
export function meter({ name, link, shares, figures }) {
  const bars = shares.map((share) => {
    const bar = html("span");
    bar.style.width = share > 0 ? `max(2px, ${Math.min(share, 1) * 100}%)` : "0";
    return bar;
  });
  return html("a", { class: "meter", href: link }, html("span", {}, name),
    html("span", { class: "track" }, bars),
    figures.map((text) => html("span", { class: "number" }, text)));
}
