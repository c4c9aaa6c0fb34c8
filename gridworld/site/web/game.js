// Plays Actors. Python is told of each tick, key and click, and sends back a picture.

const TICK = 200;  // milliseconds
const MOST_WAITING = 4;  // keys and clicks, while Python is busy

class Game {
  constructor(desk) {
    Object.assign(this, { desk, queue: Promise.resolve(), waiting: 0 });
    for (const action of ["back", "tick", "restart"]) {
      part(action).onclick = () => {
        this.setRunning(false);
        this.send(action);
      };
    }
    part("pause").onclick = () => {
      this.setRunning(!this.running);
      if (this.running) part("picture").focus();
    };
    part("picture").onkeydown = event => {
      if (event.altKey || event.ctrlKey || event.metaKey || !/^([a-z\d ]|Arrow.*)$/i.test(event.key)) return;
      event.preventDefault();
      this.press(event.key.replace("Arrow", "").replace(" ", "space").toLowerCase());
    };
    for (const button of part("arrows").children) button.onclick = () => this.press(button.value);
    part("picture").onclick = ({ offsetX, offsetY, target }) => {
      const { left, top, size, width } = this.frame, scale = width / target.clientWidth;
      this.send("click", [offsetY * scale - top, offsetX * scale - left].map(at => Math.floor(at / size)));
    };
  }

  /** A key also sets the game going. */
  press(key) {
    if (!this.running && !this.frame.stopped) this.setRunning(true);
    this.send("press", key);
  }

  begin(frame) {
    part("arrows").hidden = !frame.takesKeys;
    part("game").hidden = false;
    this.show(frame);
    this.setRunning(!frame.stopped && !frame.takesKeys);
    if (frame.takesKeys) part("message").textContent = "Press an arrow key to begin.";
    part("picture").focus({ preventScroll: true });
  }

  end() {
    part("game").hidden = true;
    return this.queue;
  }

  show(frame) {
    this.frame = frame;
    Object.assign(part("picture"), { src: pictureOf(frame.svg), width: frame.width, height: frame.height });
    if (part("message").textContent !== frame.message) part("message").textContent = frame.message;
  }

  setRunning(running) {
    this.running = running;
    clearInterval(this.timer);
    if (running) this.timer = setInterval(() => this.waiting || this.send("tick"), TICK);
    part("pause").textContent = running ? "Pause" : "Go on";
    part("stop").setAttribute("aria-disabled", !running && !this.desk.busy);
  }

  send(action, what) {
    if (this.waiting >= MOST_WAITING) return;
    this.waiting++;
    this.queue = this.queue.then(async () => {
      const reply = part("game").hidden ? {} : await this.desk.python.ask("turn", { action, what });
      this.waiting--;
      if (reply.frame) this.show(reply.frame);
      else part("game").hidden = true;
      if (reply.error) this.desk.show({ error: reply.error, showed: reply.showed });
      if (reply.error || reply.frame?.stopped) this.setRunning(false);
    });
  }
}
