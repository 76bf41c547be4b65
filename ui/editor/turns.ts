/** Runs tasks one after another, whether or not the earlier ones fail. */
export function turns() {
  let last: Promise<unknown> = Promise.resolve();
  return <Result>(task: () => Promise<Result>) => {
    const done = last.then(task);
    last = done.catch(() => undefined);
    return done;
  };
}

/** Whether the work ends, well or badly, within the time. */
export function endsWithin(ms: number, work: Promise<unknown>) {
  return new Promise<boolean>((answer) => {
    const timer = setTimeout(answer, ms, false);
    const end = () => {
      clearTimeout(timer);
      answer(true);
    };
    work.then(end, end);
  });
}
