/** Long work that can be put down wherever it yields, so that a server can see to its races in between. */
export type Steps<Result> = Generator<void, Result, void>;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export function* asSteps<Result>(work: () => Result): Steps<Result> {
  yield;
  return work();
}
