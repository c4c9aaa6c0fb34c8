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

  /** Each kind of turn keeps its own place and score. */
  get attempt() {
    const ask = part("ask").value, turns = this.question.turns[ask];
    return this.attempts[ask] ??= { turns, done: 0, score: 0, tried: [], remark: "" };
  }

  get turn() {
    return this.attempt.turns[this.attempt.done];
  }

  /** After the last maze, the first comes round again. */
  fresh() {
    this.question = this.questions[++this.number % this.questions.length];
    Object.assign(this, { cursor: -1, attempts: {} });
    part("rules").replaceChildren(...this.question.rules.map(rule => element("li", rule)));
  }

  comment(choice) {
    const { answer, praise, reasons, otherwise } = this.turn;
    const words = choice === answer ? praise : this.question.sentences[reasons[choice]] ?? otherwise;
    return choice === NO_MORE ? words : `${this.board.name(choice)} ${words}`;
  }

  choose(choice) {
    if (!this.turn || (choice === NO_MORE && part("ask").value !== "joins")) return;
    const comment = this.comment(choice), { attempt } = this;
    if (choice === this.turn.answer) {
      if (!attempt.tried.length) attempt.score++;
      if (choice !== NO_MORE) attempt.settled = choice;
      this.goOn(fillIn(this.words.right, { comment }));
    } else {
      if (choice !== attempt.settled) attempt.tried.push(choice);
      attempt.remark = fillIn(this.words.wrong, { comment });
    }
  }

  giveUp() {
    if (this.turn) this.goOn(this.comment(this.turn.answer));
  }

  goOn(remark) {
    Object.assign(this.attempt, { remark, tried: [], done: this.attempt.done + 1 });
  }

  nudge(down, across) {
    const { height, width } = this.question.book;
    const [row, col] = this.board.position(this.cursor < 0 ? this.question.start : this.cursor);
    this.cursor = clamp(row + down, 0, height - 1) * width + clamp(col + across, 0, width - 1);
    this.board.reveal(this.cursor);
    part("canvas").focus({ preventScroll: true });
  }

  enter() {
    if (this.cursor >= 0) this.choose(this.cursor);
    this.nudge(0, 0);
  }

  show() {
    const { question, turn, words, board } = this, { book, signs, sentences } = question;
    const { done, score, turns, tried, remark } = this.attempt;
    const step = turn ? turn.step : question.end, moment = question.moments[step];
    const shown = part("shown").checked;
    board.show(book, book.at(step, Number(shown)), [
      [moment.current, signs.current],
      [this.cursor, signs.cursor],
      ...tried.map(place => [place, signs.wrong]),
    ]);
    part("heading").textContent = shown ? question.heading : words.hidden;
    const waiting = shown ? moment.waiting : [];
    part("open-list").replaceChildren(...waiting.map(label => element("li", sentences[label])));
    const facts = { done, score, turns: turns.length };
    part("prompt").textContent = turn ? turn.prompt : fillIn(words.end, facts);
    part("progress").textContent = fillIn(words.progress, facts);
    part("remark").textContent = remark;
    part("remark").className = tried.length ? "wrong" : "right";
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
    // A double click, or a key that is held down, counts once.
    const once = action => act(event => event.detail > 1 || event.repeat || action());
    const enter = once(() => this.enter());
    this.board.onTap = act((place, event) => {
      if (place < 0 || (event.detail > 1 && place === this.tapped)) return;  // a double click
      this.tapped = place;
      if (this.cursor >= 0) this.cursor = place;
      this.choose(place);
    });
    part("no-more").onclick = once(() => this.choose(NO_MORE));
    part("tell").onclick = once(() => this.giveUp());
    part("fresh").onclick = once(() => this.fresh());
    part("ask").onchange = part("shown").onchange = () => this.show();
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
