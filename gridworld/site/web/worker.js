// Loads Pyodide and gridworld, and hands each message to jobs.py.

const MOST_PRINTED = 20000;  // characters in one job, so that an endless print cannot swamp the page
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
const STEPS = 9;  // of loading: six files, and three things done with them
let stepsDone = 0, printed = 0;
const stepDone = () => postMessage({ progress: ++stepsDone / STEPS });

/** A file, which the browser refuses unless it has this hash. Not every server knows its type. */
async function download({ address, integrity }) {
  const response = await fetch(address, { integrity }).catch(() => null);
  if (!response?.ok) throw new Error(`${address} could not be fetched, or is not the file that it should be.`);
  const blob = new Blob([await response.blob()], { type: TYPES[address.split(".").pop()] });
  stepDone();
  return blob;
}

async function load({ pyodide: wanted, gridworld }) {
  const [zip, ...blobs] = await Promise.all([gridworld, ...Object.values(wanted)].map(download));
  const files = Object.fromEntries(Object.keys(wanted).map((name, at) => [name, blobs[at]]));
  const { loadPyodide } = await import(URL.createObjectURL(files["pyodide.mjs"]));
  await import(URL.createObjectURL(files["pyodide.asm.js"]));
  // Pyodide fetches the rest for itself, and is given the copies that have been checked.
  self.fetch = async address => new Response(files[String(address).split("/").pop()]);
  const pyodide = await loadPyodide({ indexURL: new URL(".", location).href, env: { PYTHONHASHSEED: "0" } });
  stepDone();
  pyodide.unpackArchive(await zip.arrayBuffer(), "zip", { extractDir: "/course" });
  pyodide.runPython("import sys; sys.path.insert(0, '/course'); sys.dont_write_bytecode = True");
  stepDone();
  const jobs = pyodide.pyimport("gridworld.site.jobs");
  const decoder = new TextDecoder(), write = bytes => (print(decoder.decode(bytes, { stream: true })), bytes.length);
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  pyodide.setInterruptBuffer(pulse(jobs.listen_for_the_pulse()));
  stepDone();
  return jobs;
}

function print(text) {
  if (printed > MOST_PRINTED) return;
  const kept = text.slice(0, MOST_PRINTED - printed);
  printed += text.length;
  postMessage({ printed: printed > MOST_PRINTED ? `${kept}\n[The rest is not shown.]` : kept });
}

/** Python reads this as it runs, to see if it has been sent a signal. It has, ten times a second. */
function pulse(signal) {
  let reads = 0, due = 0;
  return {
    get 0() {
      if (++reads % 16 || performance.now() < due) return 0;
      due = performance.now() + 100;
      return signal;
    },
    set 0(cleared) {},
  };
}

let loaded;
onmessage = async ({ data }) => {
  if (!loaded) {
    loaded = load(data).catch(error => postMessage({ failure: error.message }));
    return;
  }
  const jobs = await loaded;
  printed = 0;
  try {
    if (jobs) postMessage({ reply: jobs.perform(JSON.stringify(data)) });
  } catch (error) {
    postMessage({ crash: String(error.message).trim().split("\n").pop() });
  }
};
