// Steps through the frames that player.py has sent.

const MOST_ENTRIES = 60;  // of the open list, on show

class Player extends Controls {
  constructor(data) {
    super();
    Object.assign(this, data, { book: new Flipbook(data.book), pointed: -1 });
    this.moves = this.frames.layer.length - this.last - 2;
    this.board = new Board(part("canvas"));
    part("pseudo-label").hidden = !this.pseudocode.length;
    part("walk-label").hidden = this.moves < 1;
    document.body.classList.toggle("ticks", this.live);
    this.listen();
    this.list();
    this.go(this.opening);
  }

  get walking() {
    return part("walk").checked;
  }

  /** The last step, or on the walk the last move. */
  get end() {
    return this.walking ? this.moves : this.last;
  }

  sentence(number, place) {
    return this.words[number].replaceAll("\0", this.board.name(place));
  }

  /** The entries on the open list at a step, the next to be taken first. */
  waiting(step) {
    if (!this.entries) return [];
    const { added, taken, ranks, orders, backFirst } = this.entries, found = [];
    for (let entry = 0; added[entry] < step; entry++) if (taken[entry] >= step) found.push(entry);
    // A user's search may have rearranged the list. Later entries go before or after all those.
    const [, order = []] = orders.findLast(([when]) => when < step) ?? [];
    const arranged = new Map(Array.from(order, (entry, index) => [entry, index]));
    const rank = entry => arranged.get(entry) ?? ranks[entry] + (ranks[entry] < 0 ? 0 : order.length);
    return found.sort((one, other) => (rank(one) - rank(other)) * (backFirst ? -1 : 1));
  }

  show(step) {
    this.step = clamp(step, 0, this.end);
    const frame = this.step + (this.walking ? this.last + 1 : 0), { book, board, words } = this;
    const now = rowOf(this.frames, frame);
    board.show(book, book.at(frame, now.layer), [
      [now.considered ? now.subject : -1, this.considered],
      [now.current, this.current, 10],
    ]);
    board.reveal(now.current);
    part("caption").textContent = this.sentence(now.caption, now.subject);
    part("label").textContent = words[now.label] || (this.layered ? "\u00a0" : "");
    part("heading").textContent = words[now.heading];
    const [at, of] = [now.step, this.frames.step[this.last]].map(number => number.toLocaleString("en"));
    part("count").textContent = this.walking || this.live ? "" : `Step ${at} of ${of}.`;
    Object.assign(part("slider"), { max: this.end, value: this.step });
    this.showOpenList(now.step);
    this.light(part("pseudo").checked ? this.pseudoLines[now.line] : now.line);
    this.point(this.pointed);
  }

  /** Tell of a Square, now and after each step. */
  point(place) {
    this.pointed = place;
    part("canvas").title = part("pointed").textContent = this.board.about(place);
  }

  showOpenList(step) {
    const waiting = this.waiting(step), more = waiting.length - MOST_ENTRIES;
    const items = waiting.slice(0, MOST_ENTRIES).map((entry, index) => {
      const { short, full, places } = this.entries;
      const item = element("li", this.sentence(short[entry], places[entry]), index ? "" : "lit");
      item.title = this.sentence(full[entry], places[entry]);
      item.onclick = () => part("pointed").textContent = item.title;  // a finger cannot hover
      return item;
    });
    if (more > 0) items.push(element("li", `and ${more.toLocaleString("en")} more`));
    part("open-list").replaceChildren(...items);
  }

  /** The indent is a margin, at half width, so that a long line wraps beneath itself. */
  list() {
    const lines = part("pseudo").checked ? this.pseudocode : this.source;
    part("source").hidden = part("running").hidden = !lines.length;
    part("source").replaceChildren(...lines.map(line => {
      const item = element("li", line.trim());
      item.style.paddingLeft = `calc(1.8em + ${line.search(/\S|$/) / 2}ch)`;
      return item;
    }));
  }

  light(index) {
    const box = part("source"), line = box.children[index];
    box.querySelector(".lit")?.classList.remove("lit");
    part("running").textContent = line?.textContent ?? "";
    if (!line) return;
    line.className = "lit";
    reveal(box, line);
  }

  /** By a wave. */
  leap(direction) {
    const { waves, step } = this;
    if (this.walking) this.go(step + direction);
    else if (direction > 0) this.go(waves.find(start => start > step) ?? this.last);
    else this.go(waves.findLast(start => start < step) ?? 0);
  }

  listen() {
    const tick = id => () => part(`${id}-label`).hidden || part(id).click();
    part("walk").onchange = () => this.go(this.walking ? 0 : this.last);
    part("pseudo").onchange = () => {
      this.list();
      this.show(this.step);
    };
    this.board.onTap = this.board.onPoint = place => this.point(place);
    super.listen({ c: tick("pseudo"), p: tick("walk") });
  }
}

unpack().then(data => {
  document.body.className = "live";
  window.player = new Player(data);
});
