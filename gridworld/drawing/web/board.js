// A canvas that paints the faces of a Flipbook, numbers the rows and columns, and zooms and pans.

const DETAIL = 9;  // the fewest pixels to a Square at which its shapes are drawn
const LANDMARK = 16;  // and at which a badge can be read
const LARGEST = 160;
const FONT = "Helvetica, Arial, sans-serif";
const clamp = (number, least, most) => Math.max(least, Math.min(most, number));

class Board {
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.onTap = this.onPoint = () => {};
    this.listen();
    new ResizeObserver(() => this.book && this.paint()).observe(canvas);
  }

  /** `signs` are [place, drawing, fewest pixels to draw it at], and go over the faces. */
  show(book, faces, signs) {
    if (book !== this.book) {
      this.fitted = true;
      this.canvas.parentNode.style.setProperty("--shape", (book.width + 1) / (book.height + 1));
    }
    Object.assign(this, { book, faces, signs });
    this.paint();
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
    return inside && x >= this.gutter && y >= 18 ? row * this.book.width + col : -1;
  }

  /** Settle the size and the place of the maze, which never slides out of sight. */
  measure() {
    const { canvas, book } = this;
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    this.gutter = 8 + 7 * String(book.height - 1).length;
    const across = Math.max(this.width - this.gutter - 4, 1), down = Math.max(this.height - 22, 1);
    this.fitting = Math.min(across / book.width, down / book.height, LARGEST);
    if (this.fitted) this.size = this.fitting;
    const settle = (at, first, spare) => spare >= 0 ? first + spare / 2 : clamp(at, first + spare, first);
    this.left = settle(this.left ?? 0, this.gutter, across - book.width * this.size);
    this.top = settle(this.top ?? 0, 18, down - book.height * this.size);
    const inView = (offset, room, count) => [
      clamp(Math.floor(-offset / this.size), 0, count),
      clamp(Math.ceil((room - offset) / this.size), 0, count),
    ];
    this.rows = inView(this.top, this.height, book.height);
    this.cols = inView(this.left, this.width, book.width);
    canvas.style.touchAction = this.fitted ? "pan-y" : "none";
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
  }

  paint() {
    this.measure();
    if (this.size >= 3) this.paintSquares();
    else this.paintPixels();
    if (this.size < LANDMARK) this.eachInView((face, place) => this.draw(face.landmark, place, LANDMARK));
    for (const [place, drawing, least = 0] of this.signs) {
      if (place >= 0) this.draw(drawing, place, Math.max(this.size, least));
    }
    this.paintAxes();
  }

  faceAt(place) {
    return this.book.faces[this.faces[place]];
  }

  eachInView(action) {
    for (let row = this.rows[0]; row < this.rows[1]; row++) {
      for (let col = this.cols[0]; col < this.cols[1]; col++) {
        const place = row * this.book.width + col;
        action(this.faceAt(place), place, row, col);
      }
    }
  }

  paintSquares() {
    const { pen, size } = this, close = size >= DETAIL;
    const sharp = at => Math.round(at * devicePixelRatio) / devicePixelRatio;
    this.eachInView(({ fill, speck }, place, row, col) => {
      const x = sharp(this.left + col * size), y = sharp(this.top + row * size);
      const wide = sharp(this.left + (col + 1) * size) - x, tall = sharp(this.top + (row + 1) * size) - y;
      pen.fillStyle = fill;
      pen.fillRect(x, y, wide, tall);
      if (close) {
        pen.fillStyle = "#0003";
        pen.fillRect(x, y + tall - 1, wide, 1);
        pen.fillRect(x + wide - 1, y, 1, tall - 1);
      } else if (speck) {
        pen.fillStyle = speck;
        pen.fillRect(x + size / 8, y + size / 8, wide - size / 4, tall - size / 4);
      }
    });
    if (!close) return;
    this.eachInView((face, place) => this.draw(face.lines, place, size));
    this.eachInView((face, place) => this.draw(face.shapes, place, size));
  }

  /** Squares are tiny, and there may be a million, so each is one pixel of a picture. */
  paintPixels() {
    const { pen, book } = this;
    const bytes = colour => Uint8Array.from(`${colour}ff`.match(/\w\w/g), pair => parseInt(pair, 16));
    book.pixels ??= book.faces.map(({ fill, speck }) => {
      const under = bytes(fill), mixed = bytes(speck || fill).map((byte, at) => (3 * byte + under[at]) / 4);
      return new Uint32Array(mixed.buffer)[0];
    });
    const image = new ImageData(book.width, book.height), pixels = new Uint32Array(image.data.buffer);
    for (let place = 0; place < pixels.length; place++) pixels[place] = book.pixels[this.faces[place]];
    const small = new OffscreenCanvas(book.width, book.height);
    small.getContext("2d").putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = this.size * devicePixelRatio < 1;
    pen.drawImage(small, this.left, this.top, book.width * this.size, book.height * this.size);
  }

  /** The four shapes of shapes.py, about the middle of a Square. */
  draw(drawing, place, size) {
    if (!drawing.length) return;
    const { pen, book } = this, scale = size / book.size;
    pen.save();
    pen.translate(...this.centre(place));
    pen.scale(scale, scale);
    for (const [kind, ...fields] of drawing) {
      pen.beginPath();
      if (kind === "Text") {
        const [x, y, words, height, colour, centred, bold] = fields;
        if (height * scale * devicePixelRatio < 5) continue;
        pen.font = `${bold ? "bold " : ""}${height}px ${FONT}`;
        pen.textAlign = centred ? "center" : "left";
        pen.fillStyle = colour;
        pen.fillText(words, x, y + 0.35 * height);
      } else if (kind === "Line") {
        const [points, colour, width] = fields;
        for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
        this.finish("", colour, width);
      } else {
        const [x, y, radius, fill, outline, width] = fields;
        if (kind === "Disc") pen.arc(x, y, radius, 0, 2 * Math.PI);
        else pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
        this.finish(fill, outline, width);
      }
    }
    pen.restore();
  }

  finish(fill, outline, width) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: fill, strokeStyle: outline, lineWidth: width });
    if (fill) pen.fill();
    if (outline) pen.stroke();
  }

  /** The numbers keep to the edges of the canvas once the maze has slid under them. */
  paintAxes() {
    const { pen, size, book } = this;
    const left = Math.max(this.left, this.gutter), top = Math.max(this.top, 18);
    pen.strokeStyle = pen.fillStyle = "#566070";
    pen.lineWidth = 1;
    pen.strokeRect(this.left + 0.5, this.top + 0.5, book.width * size - 1, book.height * size - 1);
    pen.clearRect(0, 0, this.gutter - 2, this.height);
    pen.clearRect(0, 0, this.width, 16);
    pen.font = `12px ${FONT}`;
    const number = ([first, end], offset, edge, room, write) => {
      const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find(n => n * size >= room) ?? 1000;
      for (let n = Math.ceil(first / every) * every; n < end; n += every) {
        const at = offset + (n + 0.5) * size;
        if (at >= edge) write(n, at);
      }
    };
    pen.textAlign = "right";
    number(this.rows, this.top, 18, 14, (n, y) => pen.fillText(n, left - 5, y + 4));
    pen.textAlign = "center";
    const wide = 4 + 7 * String(book.width - 1).length;
    number(this.cols, this.left, this.gutter, wide, (n, x) => pen.fillText(n, x, top - 5));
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
      // While the whole maze can be read, the wheel is left to scroll the page.
      if (this.fitted && !event.ctrlKey && (event.deltaY >= 0 || this.size >= 30)) return;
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
    // The controls that need a key for themselves while they have the focus.
    const needs = {
      " ": "button, select, [type=checkbox]", Enter: "button, select", ArrowUp: "select", ArrowDown: "select",
    };
    document.onkeydown = event => {
      const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
      if (!actions[key] || event.altKey || event.ctrlKey || event.metaKey) return;
      if (needs[key] && event.target.matches(needs[key])) return;
      event.preventDefault();
      actions[key](event);
    };
  }
}
