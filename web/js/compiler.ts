// The worker's entry point. A failed download must reach the page as an error, which a rejected promise would not.

import(new URL("worker.js", import.meta.url).href)
  .then((compiler: { default(): Promise<unknown> }) => compiler.default())
  .catch(reportError);
