import { cpSync, existsSync, rmSync } from "node:fs";

export const HOST = `${process.platform}-${process.arch}`;

/** Puts one platform's build of Dawn in dist/. Returns false if there is none for it. */
export function copyDawn(target = HOST) {
  const source = `node_modules/webgpu/dist/${target.replace(/^darwin-.*/, "darwin-universal")}`;
  rmSync("dist/dawn", { recursive: true, force: true });
  if (existsSync(source)) cpSync(source, `dist/dawn/${target}`, { recursive: true });
  return existsSync(source);
}
