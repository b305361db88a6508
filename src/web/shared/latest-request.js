// Requests whose answer goes to one part of a page.

import { ApiError } from "./api.js";

/** Runs one request after another, heeding only the latest, and says when it fails. */
export class LatestRequest {
  #turn = 0;
  #region;
  #report;

  /**
   * @param {HTMLElement} region is marked busy while a request is out
   * @param {(failure: string) => void} report gets the reason for a failure, or "" to clear it
   */
  constructor(region, report) {
    this.#region = region;
    this.#report = report;
  }

  /**
   * @template Reply
   * @param {Promise<Reply>} request
   * @param {(reply: Reply) => void} [show]
   */
  async run(request, show) {
    const turn = ++this.#turn;
    this.#report("");
    this.#region.setAttribute("aria-busy", "true");
    try {
      const reply = await request;
      if (turn === this.#turn) show?.(reply);
    } catch (error) {
      if (turn === this.#turn) this.#report(error instanceof ApiError ? error.message : "Something went wrong.");
      if (!(error instanceof ApiError)) throw error;
    } finally {
      if (turn === this.#turn) this.#region.removeAttribute("aria-busy");
    }
  }

  /** Ignores the request that is out, if any. */
  drop() {
    this.#turn++;
    this.#region.removeAttribute("aria-busy");
  }
}
