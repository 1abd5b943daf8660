// The two builds of shell.rs. Each is a function from a request to `{ isDone, body }`.
//
// TOTIKE_NATIVE and TOTIKE_WASM name their files, if those are not where `.ci/wasm` builds them.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = process.env.CARGO_TARGET_DIR ?? join(import.meta.dirname, "../../target");
const NATIVE = process.env.TOTIKE_NATIVE ?? resolve(TARGET, "debug/examples/shell");
const WASM = process.env.TOTIKE_WASM ?? resolve(TARGET, "wasm32-unknown-unknown/debug/examples/shell.wasm");

export function native(request) {
  const { error, status, stdout, stderr } = spawnSync(NATIVE, { input: JSON.stringify(request), maxBuffer: Infinity });
  if (error) throw error;
  if (status !== 0 && status !== 1) throw new Error(`the native build crashed: ${stderr}`);
  return { isDone: status === 0, body: stdout };
}

const module = new WebAssembly.Module(readFileSync(WASM));

/** The clock is imported for searches with a time limit. Nothing else may call it, or any import. */
function forbiddenImports() {
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`the library called its host: ${name}`);
    };
  }
  return imports;
}

/** Each request gets a new instance, so that a trap spoils no other. */
export function wasm(request) {
  const shell = new WebAssembly.Instance(module, forbiddenImports()).exports;
  // Addresses come as signed numbers, and memory that grows leaves older views empty.
  const buffer = () => Buffer.from(shell.memory.buffer, shell.totike_start() >>> 0, shell.totike_length());
  const input = Buffer.from(JSON.stringify(request));
  shell.main();
  shell.totike_resize(input.length);
  input.copy(buffer());
  try {
    const isDone = shell.totike_answer() === 1;
    return { isDone, body: Buffer.from(buffer()) };
  } catch (cause) {
    throw new Error(`the WebAssembly build crashed: ${buffer()}`, { cause });
  }
}
