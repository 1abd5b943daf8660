/** Runs pieces of work one after another. One that fails does not hold up the next. */
export class Queue {
  #last = Promise.resolve();

  /** @param {() => Promise<void>} work */
  async add(work) {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    // The browser now takes `done` for handled. The promise that this returns is another, so a
    // failure that the caller does not catch is still reported.
    await done;
  }
}
