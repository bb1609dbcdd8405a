/** Runs searches one at a time. Those that a later one overtakes are skipped, or go unheard. */
export class Latest {
  #turn = 0;
  #queue: Promise<unknown> = Promise.resolve();

  ask<Answer>(
    search: () => Promise<Answer>,
    use: (answer: Answer) => void,
    fail: (error: unknown) => void,
  ): void {
    const turn = ++this.#turn;
    const isWanted = () => turn === this.#turn;
    this.#queue = this.#queue
      .then(async () => {
        if (!isWanted()) return;
        const answer = await search();
        if (isWanted()) use(answer);
      })
      .catch((error: unknown) => isWanted() && fail(error));
  }

  cancel(): void {
    this.#turn++;
  }
}
