import Mocha from "mocha";

/** VS Code calls this. */
export async function run() {
  const mocha = new Mocha({ color: false, timeout: 120_000, failZero: true });
  // The suite is bundled, so mocha has no file to load it from.
  mocha.suite.emit("pre-require", globalThis, "suite", mocha);
  await import("./suite");
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} editor tests failed.`);
}
