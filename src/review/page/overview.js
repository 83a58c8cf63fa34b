/** The overview: stock against target, and how the puzzles are spread. */
import { queueLink } from "./address.js";
import { histogram, levelLegend, meter, plot } from "./charts.js";
import { card, emptyState, fill, html } from "./dom.js";
import { forPage, get, polling, server } from "./requests.js";
import { capital, figure, sentence, spelt, sum } from "./words.js";

/** @import {Choices} from "./api.js" */
/** @import {Place, View} from "./shell.js" */
/** @import {Parameters} from "./requests.js" */

/**
 * @typedef {{level: string, rating: number, minute: number, count: number}} Tally
 * @typedef {{unreviewed: number, approved: number, rejected: number, published: number,
 *   ratings: Tally[], minutes: Tally[], older_rater: boolean, pools_error?: string,
 *   techniques: {technique: string, needed: number, hardest: number}[],
 *   pools: {name: string, stock: number, target: number, filter: Parameters}[]}} Overview
 */

/** Slower puzzles share the last bar, so that a few do not squeeze the rest. */
const LAST_MINUTE = 40;
const ENDLESS_MINUTES = 999;
const REREAD_MILLISECONDS = 5000;
const OLDER_RATER = "some of the stock has its ratings and minutes from an older rater; " +
  "`gridpress rerate` brings it up to date";

/** @param {Tally[]} tallies */
function countByLevel(tallies) {
  /** @type {Record<string, number>} */
  const parts = {};
  for (const { level, count } of tallies) parts[level] = (parts[level] ?? 0) + count;
  return parts;
}

/** @param {Tally[]} tallies */
function ratingChart(tallies) {
  const ratings = [...new Set(tallies.map(({ rating }) => rating))].sort((a, b) => a - b);
  return histogram(ratings.map((rating) => ({
    label: rating.toFixed(1),
    name: `Rating ${rating.toFixed(1)}`,
    link: queueLink({ rating: rating.toFixed(1) }),
    parts: countByLevel(tallies.filter((tally) => tally.rating === rating)),
  })), "Rating of the hardest step");
}

/** @param {Tally[]} tallies */
function minutesChart(tallies) {
  const last = Math.min(Math.max(...tallies.map(({ minute }) => minute)), LAST_MINUTE);
  return histogram(Array.from({ length: last + 1 }, (_, minute) => {
    const isOpen = minute === LAST_MINUTE;
    const minutes = `${minute}-${isOpen ? ENDLESS_MINUTES : `${minute}.9`}`;
    return {
      label: `${minute}${isOpen ? "+" : ""}`,
      name: isOpen ? `${minute} minutes or more` : `${minute} to ${minute + 1} minutes`,
      link: queueLink({ minutes, sort: "quickest" }),
      parts: countByLevel(tallies.filter((tally) => Math.min(tally.minute, last) === minute)),
    };
  }), "Estimated minutes, ordinary 9×9 only");
}

/** @param {Tally[]} tallies */
function ratingMinutesPlot(tallies) {
  return plot(tallies.map(({ level, rating, minute, count }) => ({
    x: rating, y: minute + 0.5, count, level,
    name: `Rating ${rating.toFixed(1)}, ${minute} to ${minute + 1} minutes`,
    link: queueLink({ level, rating: rating.toFixed(1), minutes: `${minute}-${minute}.9` }),
  })), "Rating across, minutes up; a larger dot holds more puzzles");
}

/** @type {(headings: string[], rows: Element[]) => Element} */
const meters = (headings, rows) =>
  html("div", { class: "meters" },
    html("div", { class: "meter muted" }, html("span"), html("span"),
      headings.map((text) => html("span", { class: "number" }, text))), rows);

/** @type {(pool: Overview["pools"][0], beforeTarget?: string) => Element} */
export const poolMeter = ({ name, stock, target, filter }, beforeTarget = "") => meter({
  name: capital(spelt(name)).replace(/(\d)x(\d)/g, "$1×$2"),
  link: queueLink({ ...filter, stock: 1 }),
  shares: [stock / target],
  figures: [`${stock >= target ? "✓ " : ""}${figure(stock)}`, beforeTarget + figure(target)],
});

/** @param {Overview} overview */
const poolsCard = ({ pools, pools_error: problem }) => card("Stock against target",
  problem ? html("p", { class: "problem" }, problem)
    : meters(["In stock", "Target"], pools.map((pool) => poolMeter(pool))));

/** @type {(overview: Overview, choices: Choices, total: number) => Element} */
function techniquesCard({ techniques }, choices, total) {
  const rows = techniques.map(({ technique, needed, hardest }) => meter({
    name: choices.techniques[technique],
    link: queueLink({ technique }),
    shares: [needed / total, hardest / total],
    figures: [figure(needed), figure(hardest)],
  }));
  const halves = [rows.splice(0, Math.ceil(rows.length / 2)), rows].filter((half) => half.length);
  return card("Techniques", html("div", { class: "columns" },
    halves.map((half) => meters(["Needed in", "Hardest in"], half))));
}

/** @type {(overview: Overview, total: number) => Element} */
function tiles({ unreviewed, approved, rejected, published }, total) {
  /** @type {(name: string, count: number, link?: string) => Element} */
  const tile = (name, count, link) =>
    html(link ? "a" : "div", { class: "card tile", href: link },
      html("span", { class: "muted" }, name), html("strong", {}, figure(count)));
  return html("div", { class: "tiles" }, tile("Puzzles", total, "#/queue"),
    Object.entries({ unreviewed, approved, rejected }).map(([status, count]) =>
      tile(capital(status), count, queueLink({ status }))),
    tile("In editions", published));
}

/** @param {Choices} choices */
export function noPuzzles({ database, exists }) {
  const quoted = database.replace(/^.*[^\w/.-].*$/s, (path) => `'${path.replace(/'/g, "'\\''")}'`);
  return emptyState("No puzzles yet",
    html("p", {}, exists ? "The database is empty: " : "There is no database yet at ",
      html("code", {}, database)),
    ...server.command === "studio"
      ? [html("p", {}, "Build a book, or fill the ", html("a", { href: "#/stock" }, "stock"), ".")]
      : [html("p", {}, "Fill it from a terminal, then reload this page:"),
        html("pre", {}, `gridpress generate --count 200 --level medium --store --db ${quoted}`)],
    html("a", { class: "button primary", href: "#/rate" }, "Or paste in a puzzle of your own"));
}

/** @type {(overview: Overview, choices: Choices) => (Element | false)[]} */
function partsOf(overview, choices) {
  const { ratings, minutes } = overview;
  const total = sum(ratings.map(({ count }) => count));
  return total === 0 ? [noPuzzles(choices), poolsCard(overview)] : [
    tiles(overview, total),
    overview.older_rater && html("p", { class: "card" }, sentence(forPage(OLDER_RATER))),
    html("div", { class: "columns" }, poolsCard(overview),
      card("Ratings", ratingChart(ratings), levelLegend()),
      minutes.length > 0 && [
        card("Minutes", minutesChart(minutes)),
        card("Rating against minutes", ratingMinutesPlot(minutes)),
      ]),
    techniquesCard(overview, choices, total),
  ];
}

/** @type {(place: Place) => Promise<View>} */
export async function overviewView({ choices }) {
  const element = html("div", { class: "stack" });
  let shown = "";
  async function refresh() {
    const overview = await get("overview");
    if (JSON.stringify(overview) === shown) return;
    shown = JSON.stringify(overview);
    fill(element, html("h1", {}, "Overview"), partsOf(overview, choices));
  }
  /** Follows the daemon, but replaces no link that is about to be followed. */
  const reread = async () => element.querySelector("a:active, a:focus-visible") ?? refresh();
  await refresh();
  return { title: "Overview", element, refresh, ...polling(reread, REREAD_MILLISECONDS) };
}
