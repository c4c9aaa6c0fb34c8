// Steps through the run that program.py has sent.

const MOST_PRINTS = 2000;  // on show

/** How many of some numbers, which are in order, are at most this. */
function upTo(numbers, most) {
  let low = 0, high = numbers.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] <= most) low = middle + 1;
    else high = middle;
  }
  return low;
}

class ProgramPlayer extends Controls {
  pace = 3;

  constructor(data) {
    super();
    Object.assign(this, data, { end: data.lines.length, step: data.opening, board: new Board(part("canvas")) });
    part("source").replaceChildren(...this.source.map(([number, words], index) => {
      const item = element("li", words);
      item.dataset.number = number;
      item.onclick = () => this.runTo(index + 1);
      return item;
    }));
    part("printed").hidden = part("prints").hidden = !this.prints.length;
    part("menus").onchange = event => this.choose(Number(event.target.value));
    this.board.onTap = place => this.lastChange(place);
    this.board.onPoint = place => this.point(place);
    this.listen();
    this.choose(0);
  }

  choose(number) {
    const picture = this.picture = this.pictures[number];
    picture.flipbook ??= new Flipbook(picture.book);
    for (const menu of part("menus").querySelectorAll("select")) if (menu.value != number) menu.value = 0;
    part("signs").innerHTML = picture.legend;
    part("assumed").textContent = picture.assumed;
    this.go(this.step);
  }

  show(wanted) {
    const step = this.step = clamp(wanted, 0, this.end), { flipbook, markers } = this.picture;
    const signs = markers.map(({ steps, places, drawing }) => [places[upTo(steps, step) - 1] ?? -1, drawing, 10]);
    this.board.show(flipbook, flipbook.at(step, 0), signs);
    const line = this.lines[step - 1] - 1, ended = step === this.end || (this.failed && step === this.opening);
    part("caption").textContent = ended ? this.outcome : step ? `Line ${this.source[line][0]} has run.` : "";
    part("caption").className = ended && this.failed ? "wrong" : "";
    part("count").textContent = `Step ${step.toLocaleString("en")} of ${this.end.toLocaleString("en")}.`;
    part("about").textContent = "";
    Object.assign(part("slider"), { max: this.end, value: step });
    part("source").querySelector(".lit")?.classList.remove("lit");
    part("source").children[line]?.classList.add("lit");
    reveal(part("source"), part("source").children[line]);

    part("variables").replaceChildren(...this.variables.flatMap(({ name, halves, texts }) => {
      const index = upTo(halves, 2 * step) - 1;
      if (!(texts[index] >= 0)) return [];
      return element("li", `${name} = ${this.words[texts[index]]}`, halves[index] === 2 * step ? "lit" : "");
    }));
    reveal(part("variables"), part("variables").querySelector(".lit"));
    const printed = step === this.end ? this.prints.length : upTo(this.printedAt, step);
    part("prints").textContent = this.prints.slice(Math.max(printed - MOST_PRINTS, 0), printed).join("");
    part("prints").scrollTop = part("prints").scrollHeight;
  }

  /** The next time that a line runs, or after its last its first. */
  runTo(line) {
    const next = this.lines.indexOf(line, this.step) + 1 || this.lines.indexOf(line) + 1;
    if (next) this.go(next);
    else part("about").textContent = "That line never runs.";
  }

  /** The step that last changed a cell, or if none has yet, the first that will. */
  lastChange(place) {
    const { steps, places } = this.picture.flipbook.changes, own = steps.filter((_, at) => places[at] === place);
    if (own.length) this.go(own[Math.max(upTo(own, this.step - 1) - 1, 0)]);
    this.point(place);
  }

  point(place) {
    if (place < 0) return;
    const position = this.board.position(place);
    if (this.picture.xFirst) position.reverse();
    part("about").textContent = `(${position.join(", ")}) ${this.board.faceAt(place).about}`;
  }

  /** To the next change in the picture. */
  leap(direction) {
    const { steps } = this.picture.flipbook.changes;
    if (direction > 0) this.go(steps[upTo(steps, this.step)] ?? this.end);
    else this.go(steps[upTo(steps, this.step - 1) - 1] ?? 0);
  }
}

unpack().then(data => {
  document.body.className = "live";
  window.player = new ProgramPlayer(data);
});
