/** Cuts every measure short, to try it out. */
const MOST_ROUNDS = Number(process.env.BENCH_ROUNDS ?? Infinity);

function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function repeat(count, work) {
  for (let index = 0; index < count; index++) await work(index);
}

/** How often `interleaved` calls each side under a plan. */
export const countOf = ({ warmUp = 0, rounds, each = 1 }) => (warmUp + rounds) * each;

/**
 * Samples each side in turn, so that a busy spell of the machine falls on all alike. A side is a function that gives
 * one sample. The order turns round from one round to the next, and the rounds of warm-up are thrown away.
 */
export async function interleaved(sides, { warmUp = 0, rounds, each = 1 }) {
  const samples = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  const order = Object.keys(sides);
  for (let round = -Math.min(warmUp, MOST_ROUNDS); round < Math.min(rounds, MOST_ROUNDS); round++) {
    for (const name of order.reverse()) {
      await repeat(each, async () => {
        const sample = await sides[name]();
        if (round >= 0) samples[name].push(sample);
      });
    }
  }
  return Object.fromEntries(
    Object.entries(samples).map(([name, values]) => [
      name,
      { median: quantile(values, 0.5), p99: quantile(values, 0.99), samples: values.length },
    ]),
  );
}
