// The buttons that set Python to work, and what comes back.
// The code that ran may have come from a link, so nothing in a reply is ever taken for HTML. A picture
// goes in an <img>, and a player in a frame that can reach neither this page nor its store.

const pictureOf = svg => `data:image/svg+xml,${encodeURIComponent(svg)}`;

class Desk {
  /** `details` gives what every job is to be told, besides the work. */
  constructor(work, details) {
    Object.assign(this, { work, details, python: new Python(), onReply: () => {} });
    this.game = new Game(this);
    this.python.onPrint = text => this.print(text);
    this.buttons = [...part("actions").querySelectorAll("[data-job]")];
    for (const button of this.buttons) button.onclick = () => this.perform(button.dataset.job);
    part("stop").onclick = () => {
      this.game.setRunning(false);
      if (this.python.busy) this.python.stop();
    };
    const usual = part("actions").querySelector(".main");
    part("usual").textContent = usual.textContent;
    work.editor.commands.addCommand({ name: "usual", bindKey: "Ctrl-Enter|Command-Enter", exec: usual.onclick });
  }

  setBusy(busy) {
    this.busy = busy;
    for (const button of this.buttons) button.setAttribute("aria-disabled", busy);
    part("stop").setAttribute("aria-disabled", !busy && !this.game.running);
    part("report").setAttribute("aria-busy", busy);
  }

  /** A `quiet` job leaves the page where it is. */
  async perform(job, quiet = false) {
    if (this.busy) return;
    this.game.setRunning(false);
    this.setBusy(true);
    const waiting = element("p", {}, "Working\u2026");
    part("report").replaceChildren(waiting);
    part("report").className = "";
    this.prints = null;
    await this.work.uploading;
    await this.game.end();
    const sent = this.work.now;
    const reply = await this.python.ask(job, { file: this.work.fileName, ...sent, ...this.details() });
    waiting.remove();
    this.setBusy(false);
    this.onReply(job, reply, sent);
    this.show(reply, sent.code === this.work.now.code);
    if (!quiet) part(reply.frame ? "game" : reply.player ? "stage" : "report").scrollIntoView({ block: "nearest" });
  }

  print(text) {
    this.prints ??= part("report").appendChild(element("pre", {}));
    this.prints.append(text);
  }

  show({ summary, passed, error, pictures = [], details = [], change, line, showed, player, frame }, current = true) {
    // Prose was wrapped for a terminal. What is indented is code, or a table.
    const prose = text => text.replaceAll("\n", " ").split(/`([^`]+)`/).map((words, at) => at % 2 ? element("code", {}, words) : words);
    const paragraph = text => /(^|\n) /.test(text) ? element("pre", {}, text) : element("p", {}, ...prose(text));
    const report = part("report");
    report.className = passed ? "passed" : passed === false || error ? "failed" : "";
    if (summary) report.append(element("p", { className: "summary" }, summary));
    for (const { title, svg, text } of pictures) {
      report.append(element("figure", {}, element("figcaption", {}, title), element("img", { src: pictureOf(svg), alt: text })));
    }
    report.append(...details.map(paragraph));
    if (error) report.append(element(error.includes("\n") ? "pre" : "p", {}, error));
    if (change) report.append(element("details", {}, element("summary", {}, "Still stuck? See the change"), paragraph(change)));
    if (current) this.work.mark(line, showed);
    const frames = player ? [element("iframe", { title: "The player", sandbox: "allow-scripts", srcdoc: player })] : [];
    part("stage").replaceChildren(...frames);
    if (frame) this.game.begin(frame);
  }
}
