/** Saving a new layout, and opening it. */
import { visit } from "../address.js";
import { encode, post } from "../requests.js";

/**
 * @param {"book" | "series"} view
 * @param {{name: string, text: string, beside?: string}} layout
 * @param {any[][]} values Each a path and what to set there. "" is passed over, and null takes
 *   the key out.
 */
export async function startLayout(view, { text, ...place }, values) {
  for (const [at, value] of values.filter(([, given]) => given !== ""))
    ({ text } = await post("layout/edit", { path: place.beside ?? "new.yaml", text, at,
      action: value === null ? "remove" : "set", value: JSON.stringify(value) }));
  const { path } = await post("layout/new", { ...place, text });
  visit(`#/${view}?${encode({ path })}`);
}
