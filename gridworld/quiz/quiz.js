// Asks the Turns that page.py has sent, and keeps the score as attempt.py does.

const NO_MORE = -1;
const fillIn = (words, facts) => words.replace(/{(\w+)}/g, (_, name) => facts[name]);

class Quiz {
  constructor({ questions, words, ask, openList }) {
    Object.assign(this, { questions, words, number: -1 });
    for (const question of questions) question.book = new Flipbook(question.book);
    part("ask").value = ask;
    part("shown").checked = openList;
    this.board = new Board(part("canvas"));
    this.listen();
    this.fresh();
    this.show();
  }

  get turn() {
    return this.turns[this.done];
  }

  /** After the last maze, the first comes round again. */
  fresh() {
    this.question = this.questions[++this.number % this.questions.length];
    this.cursor = -1;
    part("rules").replaceChildren(...this.question.rules.map(rule => element("li", rule)));
    this.begin();
  }

  begin() {
    this.turns = this.question.turns[part("ask").value];
    Object.assign(this, { done: 0, score: 0, tried: [], remark: "" });
  }

  comment(choice) {
    const { answer, praise, reasons, otherwise } = this.turn;
    const words = choice === answer ? praise : this.question.sentences[reasons[choice]] ?? otherwise;
    return choice === NO_MORE ? words : `${this.board.name(choice)} ${words}`;
  }

  choose(choice) {
    if (!this.turn || (choice === NO_MORE && part("ask").value !== "joins")) return;
    const comment = this.comment(choice);
    if (choice === this.turn.answer) {
      if (!this.tried.length) this.score++;
      this.goOn(fillIn(this.words.right, { comment }));
    } else {
      this.tried.push(choice);
      this.remark = fillIn(this.words.wrong, { comment });
    }
  }

  giveUp() {
    if (this.turn) this.goOn(this.comment(this.turn.answer));
  }

  goOn(remark) {
    Object.assign(this, { remark, tried: [], done: this.done + 1 });
  }

  nudge(down, across) {
    const { height, width } = this.question.book;
    const [row, col] = this.board.position(this.cursor < 0 ? this.question.start : this.cursor);
    this.cursor = clamp(row + down, 0, height - 1) * width + clamp(col + across, 0, width - 1);
    this.board.reveal(this.cursor);
    part("canvas").focus({ preventScroll: true });
  }

  enter() {
    if (!this.turn) return this.fresh();
    this.nudge(0, 0);
    this.choose(this.cursor);
  }

  show() {
    const { question, turn, words, board } = this, { book, signs, sentences } = question;
    const step = turn ? turn.step : question.end, moment = question.moments[step];
    const shown = part("shown").checked;
    board.show(book, book.at(step, Number(shown)), [
      [moment.current, signs.current],
      [this.cursor, signs.cursor],
      ...this.tried.map(place => [place, signs.wrong]),
    ]);
    part("heading").textContent = shown ? question.heading : words.hidden;
    const waiting = shown ? moment.waiting : [];
    part("open-list").replaceChildren(...waiting.map(label => element("li", sentences[label])));
    const facts = { done: this.done, score: this.score, turns: this.turns.length };
    part("prompt").textContent = turn ? turn.prompt : fillIn(words.end, facts);
    part("progress").textContent = fillIn(words.progress, facts);
    part("remark").textContent = this.remark;
    part("remark").className = this.tried.length ? "wrong" : "right";
    part("cursor").textContent = board.about(this.cursor);
    part("no-more").hidden = !turn || part("ask").value !== "joins";
    part("tell").hidden = !turn;
    part("fresh").className = turn ? "" : "main";
  }

  listen() {
    const act = action => (...details) => {
      action(...details);
      this.show();
    };
    const nudge = (down, across) => act(() => this.nudge(down, across));
    const enter = act(() => this.enter());
    this.board.onTap = act((place, event) => {
      if (place < 0 || (event.detail > 1 && place === this.tapped)) return;  // a double click
      this.tapped = place;
      if (this.cursor >= 0) this.cursor = place;
      this.choose(place);
    });
    part("no-more").onclick = act(() => this.choose(NO_MORE));
    part("tell").onclick = act(() => this.giveUp());
    part("fresh").onclick = act(() => this.fresh());
    part("ask").onchange = act(() => this.begin());
    part("shown").onchange = () => this.show();
    this.board.bindKeys({
      ArrowUp: nudge(-1, 0), ArrowDown: nudge(1, 0), ArrowLeft: nudge(0, -1), ArrowRight: nudge(0, 1),
      Enter: enter, " ": enter,
      n: part("no-more").onclick, t: part("tell").onclick, f: part("fresh").onclick,
      o: () => part("shown").click(),
    });
  }
}

unpack().then(data => {
  document.body.className = "live";
  window.quiz = new Quiz(data);
});
