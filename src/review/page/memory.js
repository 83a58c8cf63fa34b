/** What the user has typed or chosen. It lasts as long as the tab, over any view and any reload. */

/** @type {<T>(key: string, otherwise: T) => T} */
export const recall = (key, otherwise) =>
  JSON.parse(sessionStorage.getItem(key) ?? "null") ?? otherwise;

/** @type {(key: string, value: unknown) => void} */
export const remember = (key, value) => sessionStorage.setItem(key, JSON.stringify(value));
