/** The shapes of what the routes for a series return. Dates are year-month-day. */

/** @import {State} from "../api.js" */

/**
 * @typedef {{number: string, id: string, level: string | null, size: number, variant: string,
 *   status: string, solved_on: string | null}} Slot Its `id` is "" until it is picked.
 * @typedef {{width: number, height: number, svg: string}} Block
 * @typedef {object} Day
 * @property {string} date
 * @property {"early" | "none" | "cancelled" | "planned" | "picked" | "exported"} state
 * @property {boolean} held Whether this edition has the issue in the ledger.
 * @property {"missing" | "extra" | "miscounted" | "unlike" | null} [departure] From the layout.
 * @property {string} [holiday] Its path in the layout.
 * @property {string} [special] Likewise.
 * @property {Slot[]} puzzles
 * @property {Block[]} [blocks]
 * @typedef {{edition: string | null, state: State, folder: string, is_client: boolean,
 *   approved_only: boolean, start: string, last_exported: string | null, width: number,
 *   height: number, days: Day[]}} Series
 * @typedef {{folder: string, issues: number, first: string | null, trouble: string | null}} Stale
 * @typedef {{from: string, to: string}} Range
 */

export {};
