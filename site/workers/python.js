// Pyodide, with a clock and a cap on its memory. Its other half is `runtime/browser.py`.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import browser from "../../runtime/browser.py";
import host from "../../runtime/host.py";
import probes from "../../runtime/probes.py";
import sangeo_probes from "../../runtime/sangeo_probes.py";
import sangeo_values from "../../runtime/sangeo_values.py";
import sangeo_versions from "../../runtime/sangeo_versions.py";
/** @import { PyodideInterface } from "pyodide" */
/** @import { Ending, Run } from "../types.js" */

const RUNTIME = { browser, host, probes, sangeo_probes, sangeo_values, sangeo_versions };
const FOLDER = "/sangeo/host";
const OUTPUTS = ["stdout", "stderr", "records"].map((name) => `${FOLDER}/${name}`);
const MOST_OUTPUT = 64 << 20;
/** Any more could cost a phone its tab, and only a runaway needs it. */
const MOST_MEMORY = 2 ** 30;
const [SIGALRM, SIGPROF] = [14, 27];
/** Python asks for signals every few microseconds, and a clock is too slow for that. */
const ASKED_PER_LOOK = 32;
const TICK_MS = 2;
const NOTHING = new Uint8Array();

export class Python {
  /** @param {Record<string, Blob>} files Those of Pyodide, since there is no network here. */
  static async start(files) {
    globalThis.fetch = async (url) =>
      new Response(files[String(url).split("/").pop() ?? ""], { headers: { "Content-Type": "application/wasm" } });
    // Pyodide would ask for a report of each runaway that takes it down.
    console.error = () => {};
    const pyodide = await loadPyodide({
      indexURL: "sangeo:/",
      createPyodideModule,
      lockFileContents: JSON.stringify({ ...lock, packages: {} }),
      jsglobals: Object.create(null),
      env: { SANGEO_HOST: FOLDER, SANGEO_ORDERS: `${FOLDER}/orders`, SANGEO_RECORDS: `${FOLDER}/records` },
    });
    pyodide.FS.mkdirTree(FOLDER);
    for (const [name, code] of Object.entries(RUNTIME)) {
      pyodide.FS.writeFile(`${FOLDER}/${name}.py`, code);
    }
    for (const name of ["js", "pyodide_js"]) pyodide.unregisterJsModule(name);
    pyodide.runPython(`import sys; sys.path.insert(0, "${FOLDER}"); del sys.modules["pyodide_js"]`);
    return new Python(pyodide);
  }

  /** @param {PyodideInterface} pyodide */
  constructor(pyodide) {
    this.files = pyodide.FS;
    const { check, load, run } = pyodide.pyimport("browser");
    /** @type {{ check(code: string): string, load(code: string, hasProbes: boolean, files: string): number, run(program: number): number }} */
    this.browser = { check, load, run };
    this.toolchain = `CPython ${pyodide.runPython("sys.version.split()[0]")}`;
    /** @type {{ deadline: number, bytes: number, tick: number, ending: Ending }} Of the run in progress. */
    this.watch = { deadline: Infinity, bytes: Infinity, tick: Infinity, ending: "exited" };

    // Without special headers no other thread can write a signal here. So the buffer works it out when it is read.
    let asked = 0;
    const signal = () => (++asked % ASKED_PER_LOOK ? 0 : this.#look());
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (Object.defineProperty({}, 0, { get: signal, set() {} })));

    const [python, { prototype }] = [this, WebAssembly.Memory];
    const { grow } = prototype;
    prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * 65536 <= Math.min(python.watch.bytes, MOST_MEMORY))
        return grow.call(this, pages);
      throw new RangeError("over the memory limit");
    };
  }

  #look() {
    const [{ watch }, now] = [this, performance.now()];
    if (now < watch.tick) return 0;
    watch.tick = now + TICK_MS;
    if (now > watch.deadline) watch.ending = "timeout";
    else if (OUTPUTS.some((path) => this.files.stat(path).size > MOST_OUTPUT)) watch.ending = "output";
    return watch.ending === "exited" ? SIGPROF : SIGALRM;
  }

  /** @type {(program: number, input: string, orders: string, seconds: number, bytes: number) => Run} */
  run(program, input, orders, seconds, bytes) {
    const { files } = this;
    files.writeFile(`${FOLDER}/stdin`, input);
    if (orders) files.writeFile(`${FOLDER}/orders`, orders);
    for (const path of OUTPUTS) files.writeFile(path, NOTHING);
    const began = performance.now();
    this.watch = { deadline: began + 1000 * seconds, bytes, tick: began + TICK_MS, ending: "exited" };
    const status = this.browser.run(program);
    const { ending } = this.watch;
    const taken = (performance.now() - began) / 1000;
    this.watch = { deadline: Infinity, bytes: Infinity, tick: Infinity, ending };
    const [stdout, stderr, records] = OUTPUTS.map((path) => files.readFile(path));
    if (ending === "exited") return { ending, status, seconds: taken, stdout, stderr, records };
    return { ...lostRun(ending, taken), stdout: stdout.subarray(0, 1 << 20) };
  }
}

/** One of which nothing is left but how it ended. @type {(ending: Ending, seconds: number) => Run} */
export function lostRun(ending, seconds) {
  return { ending, status: 1, seconds, stdout: NOTHING, stderr: NOTHING, records: NOTHING };
}
