// The editor, and the student's work: kept as it is typed, reset, uploaded and downloaded.

const LARGEST_FILE = 200000;  // bytes

class Work {
  /** `starter` has the `code`, and the text of any other fields that are kept with it, by their ids. */
  constructor(name, fileName, starter) {
    Object.assign(this, { name, fileName, starter, markers: [], onChange: () => {} });
    if (!window.ace) {
      trouble("The editor could not be fetched. Check your connection, and reload. Your work is safe.");
      throw new Error("no editor");
    }
    this.editor = ace.edit("editor", {
      mode: "ace/mode/python", fontSize: 14, showPrintMargin: false, useWorker: false,
      enableKeyboardAccessibility: true, textInputAriaLabel: fileName,
    });
    part("file-name").textContent = fileName;
    this.load();
    this.editor.session.getUndoManager().reset();
    this.listen();
  }

  get fields() {
    return Object.keys(this.starter).filter(id => id !== "code");
  }

  get now() {
    return { code: this.editor.getValue(), ...Object.fromEntries(this.fields.map(id => [id, part(id).value])) };
  }

  load() {
    this.show({ ...this.starter, ...store.get(`work:${this.name}`) });
  }

  show(work) {
    this.showing = true;
    if (work.code !== this.editor.getValue()) this.editor.setValue(work.code, -1);
    for (const id of this.fields) part(id).value = work[id];
    this.showing = false;
    const earlier = store.get(`earlier:${this.name}`);
    Object.assign(part("undo"), { hidden: !earlier, textContent: earlier?.label ?? "" });
    this.onChange();
  }

  save() {
    if (this.showing) return;
    store.set(`work:${this.name}`, this.now);
    this.onChange();
  }

  /** Put other work in its place. What was there is set aside, for a button with this label. */
  replace(changes, label) {
    const { now } = this, work = { ...now, ...changes };
    if (JSON.stringify(work) === JSON.stringify(now)) return;
    const untouched = JSON.stringify(now) === JSON.stringify(this.starter);
    if (!untouched || !store.get(`earlier:${this.name}`)) store.set(`earlier:${this.name}`, { work: now, label });
    if (!store.unsaved.has(`earlier:${this.name}`)) store.set(`work:${this.name}`, work);
    this.show(work);
  }

  /** Mark the line of the cause, and the line at which it showed. Either may be missing. */
  mark(cause, showed) {
    const { session } = this.editor;
    const marks = [[cause, "cause", "error", "The cause is here."]];
    if (showed !== cause) marks.push([showed, "showed", "warning", "It showed here. The cause may be elsewhere."]);
    const known = marks.filter(([line]) => line);
    this.markers.forEach(marker => session.removeMarker(marker));
    this.markers = known.map(([line, kind]) => session.addMarker(new ace.Range(line - 1, 0, line - 1, 1), kind, "fullLine"));
    session.setAnnotations(known.map(([line, , type, text]) => ({ row: line - 1, type, text })));
    if (known.length) this.editor.scrollToLine(known[0][0] - 1, true, false);
  }

  async upload(file) {
    if (!file.name.toLowerCase().endsWith(".py")) {
      return trouble(`${file.name} is not a .py file. C and notebooks are checked on the desktop.`);
    }
    if (file.size > LARGEST_FILE) return trouble(`${file.name} is too large: the limit is ${LARGEST_FILE / 1000} KB.`);
    try {
      const code = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
      if (!store.unsaved.size) trouble("");
      this.replace({ code }, "Undo upload");
    } catch {
      trouble(`${file.name} could not be read as UTF-8 text. Save it as UTF-8, and try again.`);
    }
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.now.code], { type: "text/x-python" }));
    element("a", { href, download: this.fileName }).click();
  }

  listen() {
    this.editor.on("change", () => {
      if (this.markers.length) this.mark();
      this.save();
    });
    for (const id of this.fields) part(id).addEventListener("input", () => this.save());
    store.follow(() => this.load());
    part("reset").onclick = () => this.replace(this.starter, "Undo reset");
    part("undo").onclick = () => this.replace(store.get(`earlier:${this.name}`).work, "Swap back");
    part("download").onclick = () => this.download();
    part("upload").onchange = async ({ target }) => {
      this.uploading = target.files[0] && this.upload(target.files[0]);
      await this.uploading;
      target.value = "";  // so that the same file can be chosen again
    };
  }
}
