// Python, in a Worker. To stop it is to throw that Worker away, which works whatever it is doing.

class Python {
  onPrint = () => {};

  constructor() {
    this.start();
  }

  start() {
    const bar = part("loading").querySelector("progress");
    part("loading").hidden = false;
    bar.value = 0;
    this.failure = "";
    if (location.protocol === "file:") {
      return this.fail("a page that is opened as a file may not start it. In the site's folder, run "
        + "python -m http.server, and open http://localhost:8000");
    }
    this.worker = new Worker(data.worker, { type: "module" });
    this.worker.onerror = event => this.fail(event.message ?? "its script could not be fetched");
    this.worker.onmessage = ({ data: message }) => {
      if ("progress" in message) {
        bar.value = message.progress;
        part("loading").hidden = message.progress === 1;
      } else if ("printed" in message) this.onPrint(message.printed);
      else if ("failure" in message) this.fail(message.failure);
      else if ("crash" in message) this.stop(`Python broke down, and has been started again. ${message.crash}`);
      else this.finish(JSON.parse(message.reply));
    };
    this.worker.postMessage({ pyodide: data.pyodide, gridworld: data.gridworld });
  }

  get busy() {
    return Boolean(this.waiting);
  }

  /** The reply to one of the jobs in jobs.py. It may be asked before Python has loaded. */
  ask(job, details) {
    if (this.failure) this.start();
    return new Promise(resolve => {
      this.waiting = resolve;
      if (this.failure) this.finish({ error: this.failure });
      else this.worker.postMessage({ job, ...details });
    });
  }

  finish(reply) {
    const resolve = this.waiting;
    this.waiting = null;
    resolve?.(reply);
  }

  stop(error = "Stopped.") {
    this.discard();
    this.start();
    this.finish({ error });
  }

  fail(why) {
    this.discard();
    this.failure = `Python could not be loaded: ${why}`;
    part("loading").hidden = true;
    part("report").replaceChildren(element("p", {}, this.failure));
    this.finish({ error: this.failure });
  }

  discard() {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
  }
}
