/** Work that the server does in the background, and a bar that shows how it is getting on. */
import { button, fill, html } from "../dom.js";
import { Failure, forPage, get, post } from "../requests.js";
import { capital, figure } from "../words.js";

/** @import {Parameters} from "../requests.js" */
/** @typedef {{task: string, done: number, total: number, notes: string[]}} Progress */
/** @typedef {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} Watch */

/**
 * Gives the route's reply, with the job's `notes`, all in the studio's words. After `signal`, it
 * fails as soon as the job has stopped, unless that was too late.
 * @param {string} route
 * @param {Parameters} parameters
 * @param {Watch} watch
 * @returns {Promise<any>}
 */
export async function runJob(route, parameters, { signal, onProgress } = {}) {
  const { job } = await post(route, parameters);
  const cancel = () => post("job/cancel", { job }).catch(() => {});
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  try {
    for (;;) {
      const { code, reply, ...progress } = await get("job", { job });
      for (const fault of reply?.faults ?? []) fault.message = forPage(fault.message);
      if (code === 200) return { ...reply, notes: progress.notes.map(forPage) };
      if (code) throw new Failure(code, reply);
      onProgress?.(progress);
    }
  } finally {
    signal?.removeEventListener("abort", cancel);
  }
}

export class ProgressBar {
  words = html("span");
  bar = html("progress", { "aria-label": "Progress" });
  #stopping = new AbortController();

  /** @param {() => unknown} cancel Needed only for a job that is not started by `run`. */
  constructor(cancel = () => this.#stopping.abort()) {
    this.element = html("div", { class: "progress", role: "status", hidden: true },
      this.words, this.bar, button("Cancel", cancel));
  }

  /**
   * Shows a job from its start to its end. Gives its reply, or nothing if it was cancelled
   * before it had done anything.
   * @param {string} route
   * @param {Parameters | Promise<Parameters>} parameters
   * @param {Partial<Progress>} wording Shown in place of the server's.
   */
  async run(route, parameters, wording = {}) {
    const { signal } = (this.#stopping = new AbortController());
    this.show({ task: "starting", done: 0, total: 0, notes: [], ...wording });
    try {
      return await runJob(route, await parameters,
        { signal, onProgress: (now) => this.show({ ...now, ...wording }) });
    } catch (error) {
      if (!signal.aborted || error instanceof Failure && error.reply.added > 0) throw error;
    } finally {
      this.hide();
    }
  }

  /** @param {Progress} progress */
  show({ task, done, total }) {
    this.element.hidden = false;
    fill(this.words, capital(task || "working"),
      total > 0 ? `: ${figure(done)} of ${figure(total)}` : "…");
    if (total > 0) Object.assign(this.bar, { max: total, value: done });
    else this.bar.removeAttribute("value");
  }

  hide() {
    this.element.hidden = true;
  }
}
