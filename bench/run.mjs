// Usage: npm run bench -- baselines [valid|test] | citations | speed
const BENCHMARKS = ["baselines", "citations", "speed"];

const [name, ...args] = process.argv.slice(2);
if (!BENCHMARKS.includes(name)) {
  console.error(`Name a benchmark: ${BENCHMARKS.join(", ")}.`);
  process.exit(2);
}
const { measure } = await import(`./${name}.mjs`);
console.table(await measure(...args));
