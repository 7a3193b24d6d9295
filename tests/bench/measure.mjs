/** The value that this share of `values` does not exceed. */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** The median milliseconds of each action. They take turns, so that a change in the machine's load hits all alike. */
export function medians(rounds, actions) {
  const times = actions.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      action();
      times[index].push(performance.now() - start);
    }
  }
  return times.map((each) => percentile(each, 0.5));
}

export function report(measure, figures, isReached) {
  console.log(`${isReached ? "reached" : "MISSED "} ${measure}: ${figures}`);
}

export const ms = (value) => `${value.toFixed(1)} ms`;
export const times = (value) => `${value.toFixed(2)}×`;
