// Which part of a maze is in sight on a canvas, and the fingers, mouse and keys that change that.

const LARGEST = 160;  // pixels to a Square
const clamp = (number, least, most) => Math.max(least, Math.min(most, number));

/** A subclass gives it a `book`, and a way to `paint`. */
class Viewport {
  constructor(canvas) {
    this.canvas = canvas;
    this.onTap = this.onPoint = () => {};
    this.listen();
    new ResizeObserver(() => this.book && this.paint()).observe(canvas);
  }

  fit() {
    this.fitted = true;
    this.paint();
  }

  /** Zoom, keeping one point still. */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const size = Math.min(LARGEST, this.size * factor);
    this.left = x - (x - this.left) * size / this.size;
    this.top = y - (y - this.top) * size / this.size;
    this.size = size;
    this.fitted = size <= this.fitting;
    this.paint();
  }

  pan(across, down) {
    this.left += across;
    this.top += down;
    this.paint();
  }

  /** Bring a Square to the middle, unless it is in sight already. */
  reveal(place) {
    if (this.fitted || place < 0) return;
    const [x, y] = this.centre(place), edge = this.gutter + this.size / 2;
    const outside = (at, room) => at < edge || at > room - this.size / 2;
    if (outside(x, this.width) || outside(y, this.height)) {
      this.pan(this.width / 2 - x, this.height / 2 - y);
    }
  }

  position(place) {
    return [Math.floor(place / this.book.width), place % this.book.width];
  }

  name(place) {
    return `(${this.position(place).join(", ")})`;
  }

  centre(place) {
    const [row, col] = this.position(place);
    return [this.left + (col + 0.5) * this.size, this.top + (row + 0.5) * this.size];
  }

  /** The Square under a point, or -1. */
  placeAt(x, y) {
    const row = Math.floor((y - this.top) / this.size), col = Math.floor((x - this.left) / this.size);
    const inside = row >= 0 && row < this.book.height && col >= 0 && col < this.book.width;
    return inside && x >= this.gutter && y >= this.header ? row * this.book.width + col : -1;
  }

  /** Settle the size and the place of the maze, which never slides out of sight. */
  measure() {
    const { canvas, book } = this;
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    // Room for the numbers of the rows and the columns.
    this.font = clamp(Math.round(Math.min(this.width, this.height) / 40), 12, 20);
    this.gutter = this.font * (0.8 + 0.6 * String(book.height - 1).length);
    this.header = 1.6 * this.font;
    const across = Math.max(this.width - this.gutter - 4, 1);
    const down = Math.max(this.height - this.header - 4, 1);
    this.fitting = Math.min(across / book.width, down / book.height, LARGEST);
    if (this.fitted) this.size = this.fitting;
    const settle = (at, first, spare) => spare >= 0 ? first + spare / 2 : clamp(at, first + spare, first);
    this.left = settle(this.left ?? 0, this.gutter, across - book.width * this.size);
    this.top = settle(this.top ?? 0, this.header, down - book.height * this.size);
    const inView = (offset, room, count) => [
      clamp(Math.floor(-offset / this.size), 0, count),
      clamp(Math.ceil((room - offset) / this.size), 0, count),
    ];
    this.rows = inView(this.top, this.height, book.height);
    this.cols = inView(this.left, this.width, book.width);
    canvas.style.touchAction = this.fitted ? "pan-y" : "none";
  }

  /** One finger, or the mouse, taps or drags. Two fingers pinch. */
  listen() {
    const { canvas } = this, down = new Map();
    const point = event => [event.offsetX, event.offsetY];
    const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
    let travelled = 0;
    canvas.onpointerdown = event => {
      travelled = down.size ? Infinity : 0;
      down.set(event.pointerId, point(event));
      canvas.setPointerCapture(event.pointerId);
    };
    canvas.onpointermove = event => {
      const from = down.get(event.pointerId), to = point(event);
      if (!from) return this.onPoint(this.placeAt(...to));
      const other = [...down.values()].find(at => at !== from);
      down.set(event.pointerId, to);
      travelled += apart(from, to);
      if (other) this.zoom(apart(to, other) / (apart(from, other) || 1), ...other);
      else this.pan(to[0] - from[0], to[1] - from[1]);
    };
    canvas.onpointerup = canvas.onpointercancel = event => down.delete(event.pointerId);
    canvas.onpointerleave = event => event.pointerType === "mouse" && this.onPoint(-1);
    canvas.onclick = event => travelled < 10 && this.onTap(this.placeAt(...point(event)), event);
    canvas.addEventListener("wheel", event => {
      // The wheel is left to scroll the page: while the whole maze can be read, and in any frame.
      const readable = this.fitted && (event.deltaY >= 0 || this.size >= 30);
      if (!event.ctrlKey && (readable || window.parent !== window)) return;
      event.preventDefault();
      this.zoom(2 ** clamp(-event.deltaY / 200, -0.5, 0.5), ...point(event));
    }, { passive: false });
    part("larger").onclick = () => this.zoom(1.5);
    part("smaller").onclick = () => this.zoom(1 / 1.5);
    part("fit").onclick = () => this.fit();
  }

  /** Obey these keys and the board's own. Any with Alt, Ctrl or Command is left to the browser. */
  bindKeys(keys) {
    const press = id => () => part(id).click();
    const slide = (across, down) => () => this.pan(60 * across, 60 * down);
    const actions = {
      "+": press("larger"), "=": press("larger"), "-": press("smaller"), 0: press("fit"),
      w: slide(0, 1), a: slide(1, 0), s: slide(0, -1), d: slide(-1, 0), ...keys,
    };
    // The controls that need a key for themselves, once the keyboard has brought the focus to them.
    const needs = {
      " ": "button, select, [type=checkbox]", Enter: "button, select", ArrowUp: "select", ArrowDown: "select",
    };
    let clicked = false;
    document.onpointerdown = () => { clicked = true; };
    document.onkeydown = event => {
      if (event.key === "Tab") clicked = false;
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (!actions[key] || event.altKey || event.ctrlKey || event.metaKey) return;
      if (needs[key] && event.target.matches(needs[key])) {
        if (!clicked) return;
        event.target.blur();
      }
      event.preventDefault();
      actions[key](event);
    };
  }
}
