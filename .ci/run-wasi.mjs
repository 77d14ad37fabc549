// Runs a WebAssembly program, which may read the current folder.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const preopens = { [process.cwd()]: process.cwd() };
const wasi = new WASI({ version: "preview1", preopens, returnOnExit: true });
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), imports);
process.exitCode = wasi.start(instance);
