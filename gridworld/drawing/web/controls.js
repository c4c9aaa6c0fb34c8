// The buttons, the slider and the keys that move through a run.

const RUSH = 8;  // seconds for the whole run

/** A subclass has `board`, `step` and `end`, `show(step)`, and `leap(direction)` for Shift. */
class Controls {
  playing = false;
  pace = 1;  // by which the speeds are multiplied

  go(step) {
    this.setPlaying(false);
    this.show(step);
  }

  setPlaying(playing) {
    cancelAnimationFrame(this.timer);
    this.playing = playing;
    part("play").textContent = playing ? "Pause" : "Play";
    part("caption").ariaLive = playing ? "off" : "polite";
  }

  toggle() {
    this.setPlaying(!this.playing);
    if (!this.playing) return;
    if (this.step === this.end) this.show(0);
    let due = 0, before = performance.now();
    const tick = now => {
      const speed = this.pace * Number(part("speed").value) || Math.max(200 * this.pace, this.end / RUSH);
      due += speed * clamp(now - before, 0, 250) / 1000;
      before = now;
      if (due >= 1) this.show(this.step + Math.floor(due));
      due %= 1;
      if (this.step === this.end) this.setPlaying(false);
      else this.timer = requestAnimationFrame(tick);
    };
    this.timer = requestAnimationFrame(tick);
  }

  listen(moreKeys = {}) {
    const move = direction => event => event.shiftKey ? this.leap(direction) : this.go(this.step + direction);
    const on = part("step").onclick = move(1), back = part("back").onclick = move(-1);
    part("play").onclick = () => this.toggle();
    part("slider").oninput = event => this.go(Number(event.target.value));
    this.board.bindKeys({
      " ": part("play").onclick, ArrowRight: on, PageDown: on, ArrowLeft: back, PageUp: back,
      Home: () => this.go(0), End: () => this.go(this.end), ...moreKeys,
    });
  }
}

/** Scroll one box to a line. scrollIntoView would move the whole page, and any page round it. */
function reveal(box, line) {
  if (line) box.scrollTop = clamp(box.scrollTop, line.offsetTop + line.offsetHeight - box.clientHeight, line.offsetTop);
}
