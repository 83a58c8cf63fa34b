/** Finding a value in a layout, whose keys and choices may be spelt in several ways. */

/** As the server compares names. @param {unknown} key */
export const keyName = (key) =>
  `${key}`.toLowerCase().replace(/[- ]/g, "_").replaceAll("color", "colour");

/** @param {string} path Such as "/sections/0/count". */
export const stepsOf = (path) => path.split("/").slice(1);

/** @type {(value: unknown) => value is Record<string, any>} */
export const isGroup = (value) => typeof value === "object" && !!value && !Array.isArray(value);

/** Undefined where there is none. @type {(values: any, path: string) => any} */
export const valueAt = (values, path) =>
  stepsOf(path).reduce((value, step) => typeof value !== "object" || !value ? undefined :
    Object.entries(value).find(([key]) => keyName(key) === keyName(step))?.[1],
  values) ?? undefined;

/** @type {Record<string, string>} */
const TRUTHS = { yes: "true", on: "true", no: "false", off: "false" };

/**
 * Which of `words` the value is, if any.
 * @type {(value: unknown, words: string[]) => string | undefined}
 */
export const wordOf = (value, words) => typeof value !== "string" ? undefined :
  words.find((word) => keyName(word) === keyName(value)) ??
  words.find((word) => word === TRUTHS[keyName(value)]);
