/** Saving a new layout, and opening it. */
import { visit } from "../address.js";
import { encode, post } from "../requests.js";

/**
 * @param {"book" | "series"} view
 * @param {{name: string, text: string, beside?: string}} layout
 * @param {Record<string, string>} values To set in its text. Empty ones are passed over.
 */
export async function startLayout(view, { text, ...place }, values) {
  for (const [key, value] of Object.entries(values).filter(([, given]) => given))
    ({ text } = await post("layout/edit",
      { path: "new.yaml", text, action: "set", at: `/${key}`, value: JSON.stringify(value) }));
  const { path } = await post("layout/new", { ...place, text });
  visit(`#/${view}?${encode({ path })}`);
}
