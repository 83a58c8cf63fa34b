/** What a JSON Schema allows at one place, in the terms that choose a control. */
import { get } from "../../requests.js";
import { lastPart } from "../../words.js";
import { nameOf } from "../words.js";
import { valueAt } from "./values.js";

/**
 * Besides the standard keywords, `format` may ask for a control, and others start with `x-`.
 * docs/routes.md describes them.
 * @typedef {Record<string, any>} Schema
 */

/**
 * @typedef {object} Shape
 * @property {string} title
 * @property {string} description
 * @property {string} format
 * @property {unknown} usual The default, if the schema gives one.
 * @property {string[]} words The choices or examples.
 * @property {Record<string, string>} names
 * @property {Schema} [text] If any text or number will do, what is said of it.
 * @property {Schema} [group]
 * @property {Schema} [list]
 */

/** What a schema that says nothing allows. */
const ANYTHING = { anyOf: [{ type: "string" }, { type: "object" }, { type: "array" }] };

/**
 * One that borrows from a book's schema, with what it borrows put in place.
 * @type {(name: string) => Promise<Schema>}
 */
export async function loadSchema(name) {
  const [own, book] = await Promise.all([get("schema", { name }), get("schema", { name: "book" })]);
  const schema = JSON.parse(JSON.stringify(own), (_, value) => value?.$ref?.startsWith("book.")
    ? valueAt(book, value.$ref.split("#")[1]) : value);
  return { ...schema, definitions: { ...book.definitions, ...schema.definitions } };
}

/** @type {(schema: Schema, root: Schema) => Schema[]} */
function alternativesOf({ $ref, allOf, anyOf, oneOf, ...own }, root) {
  const inner = $ref ? [root.definitions[lastPart($ref)]] : allOf ?? anyOf ?? oneOf;
  if (inner) return inner.flatMap((/** @type {Schema} */ each) => alternativesOf(each, root))
    .map((/** @type {Schema} */ each) => ({ ...each, ...own }));
  if (own.enum || "const" in own) return [own];
  if (!own.type && own.format) return [{ ...own, type: "string" }];
  if (!own.type && !own.properties) return alternativesOf({ ...own, ...ANYTHING }, root);
  return [own.type ?? "object"].flat().map((type) => ({ ...own, type }));
}

/** @param {Schema} schema */
function wordsOf(schema) {
  if ("const" in schema) return schema.const === 0 ? [] : [schema.const];
  if (schema.type === "boolean") return [true, false];
  return schema.enum ?? (["object", "array"].includes(schema.type) ? [] : schema.examples ?? []);
}

/** @type {(schema: Schema, root: Schema, key: string) => Shape} */
export function shapeOf(schema, root, key) {
  const all = alternativesOf(schema, root);
  /** @param {string} keyword */
  const first = (keyword) => all.find((each) => keyword in each)?.[keyword];
  /** @param {string[]} types */
  const typed = (...types) => all.find((each) => types.includes(each.type) && !each.enum);
  return {
    title: schema.title ?? nameOf(key),
    description: first("description") ?? "",
    format: first("format") ?? "",
    usual: first("default"),
    words: [...new Set(all.flatMap(wordsOf).map(String))],
    names: Object.assign({ true: "Yes", false: "No" }, ...all.map((each) => each["x-names"])),
    text: typed("string") ?? typed("integer", "number"),
    group: typed("object"),
    list: typed("array"),
  };
}

/** @type {(shape: Shape, word: string) => string} */
export const nameOfWord = ({ names }, word) =>
  Object.hasOwn(names, word) ? names[word] : nameOf(word);
