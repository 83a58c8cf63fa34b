/** The shapes of what the studio's routes return. */

/**
 * @typedef {{name: string, summary: string, text: string}} Template
 * @typedef {"draft" | "built" | "printed"} State
 * @typedef {{path: string, kind: "book" | "series", title: string, subtitle: string, state: State,
 *   edition: string | null, changed: number}} Layout
 * @typedef {{folder: string, layouts: Layout[], book_templates: Template[],
 *   series_templates: Template[], themes: {name: string, summary: string}[],
 *   warning: string | null}} Project
 * @typedef {{path: string, line: number, column: number, message: string}} Fault
 */

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Rect In points.
 * @typedef {{media: Rect, trim: Rect, margins: Rect}} Side
 * @typedef {{pages: number, odd: Side, even: Side, outline: {title: string, page: number}[]}} Plan
 * @typedef {{face: Rect, safe: Rect}} Panel
 * @typedef {{media: Rect, trim: Rect, back: Panel, spine: Panel, front: Panel}} Cover
 * @typedef {{revision: number, puzzles: number, printer: string, state: State, bound: boolean,
 *   facing: boolean, binds_right: boolean, in_colour: boolean, interior: Plan, solutions?: Plan,
 *   places: Record<string, [first: number, last: number]>, cover: Cover | null}} Book
 * @typedef {{edition: string, new_edition: string, join: string}} Answer
 * @typedef {{book?: Book, faults: Fault[], doubt: string,
 *   choices: (Answer & {meaning: string})[]}} Preview
 */

/**
 * @typedef {{page: number | "cover", message: string}} Breach Of the whole book if `page` is 0.
 * @typedef {{rule: string, breaches: Breach[]}} Rule
 * @typedef {{ink: string, paper: string, binding: string, isbn: string, bleed: boolean,
 *   booklet: boolean, barcode: "drawn" | "printer" | "none"}} Order
 * @typedef {{rules: Rule[], places: Record<string, string>, order: Order}} Check
 * @typedef {{edition: string | null, outdated: boolean, files: {file: string, bytes: number,
 *   kind: "interior" | "cover" | "solutions" | "manifest"}[]}} Built
 * @typedef {{id: string, number: number, x: number, y: number, side: number}} Grid
 * @typedef {{filling: "here" | "elsewhere" | null, usual_text: string | null, faults: Fault[],
 *   pools: import("../overview.js").Overview["pools"]}} Stock
 */

export {};
