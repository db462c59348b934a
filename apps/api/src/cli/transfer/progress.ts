/** Tells how far a long job is, on standard error: in place on a terminal, and elsewhere in a line every ten seconds. */
export function progressOf(total: number, things: string): (done: number) => void {
  const { stderr } = process;
  let shownAt = performance.now();
  return (done) => {
    if (stderr.isTTY && done === total) stderr.write('\r\x1b[K');
    if (done === total || performance.now() - shownAt < (stderr.isTTY ? 200 : 10_000)) return;
    shownAt = performance.now();
    stderr.write(`${done} of ${total} ${things}${stderr.isTTY ? '\r' : '\n'}`);
  };
}
