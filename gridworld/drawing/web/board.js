// A canvas that paints the faces of a Flipbook, and numbers the rows and columns.

const DETAIL = 9;  // the fewest pixels to a Square at which its shapes are drawn
const LANDMARK = 16;  // and at which a badge can be read
const FONT = "Helvetica, Arial, sans-serif";

class Board extends Viewport {
  pen = this.canvas.getContext("2d");
  images = {};

  /** `signs` are [place, drawing, fewest pixels to draw it at], and go under their own Squares' shapes. */
  show(book, faces, signs) {
    if (book !== this.book) {
      this.fitted = true;
      this.canvas.parentNode.style.setProperty("--shape", (book.width + 1) / (book.height + 1));
    }
    Object.assign(this, { book, faces, signs });
    this.paint();
  }

  about(place) {
    return place < 0 ? "" : `${this.name(place)} ${this.faceAt(place).about}`;
  }

  paint() {
    this.measure();
    this.canvas.width = Math.round(this.width * devicePixelRatio);
    this.canvas.height = Math.round(this.height * devicePixelRatio);
    this.pen.scale(devicePixelRatio, devicePixelRatio);
    if (this.size >= 3) this.paintSquares();
    else this.paintPixels();
    const signs = this.signs.filter(([place]) => place >= 0), signed = new Set(signs.map(([place]) => place));
    const paintShapes = place => this.size >= DETAIL && this.draw(this.faceAt(place).shapes, place, this.size);
    if (this.size >= DETAIL) this.eachInView((_, place) => signed.has(place) || paintShapes(place));
    for (const [place, drawing, least = 0] of signs) this.draw(drawing, place, Math.max(this.size, least));
    signed.forEach(paintShapes);
    if (this.size < LANDMARK) this.eachInView((face, place) => this.draw(face.landmark, place, LANDMARK));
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
    if (close) this.eachInView((face, place) => this.draw(face.lines, place, size));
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

  /** The five shapes of shapes.py, about the middle of a Square. */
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
      } else if (kind === "Sprite") {
        const [x, y, radius, png] = fields;
        const image = this.images[png] ??= Object.assign(new Image(), {
          src: `data:image/png;base64,${png}`, onload: () => this.paint(),
        });
        const fit = 2 * radius / Math.max(image.width, image.height), wide = image.width * fit, tall = image.height * fit;
        pen.imageSmoothingEnabled = fit * scale < 1;
        if (image.naturalWidth) pen.drawImage(image, x - wide / 2, y - tall / 2, wide, tall);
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
    const { pen, size, book, font } = this;
    const left = Math.max(this.left, this.gutter), top = Math.max(this.top, this.header);
    pen.strokeStyle = pen.fillStyle = "#566070";
    pen.lineWidth = 1;
    pen.strokeRect(this.left + 0.5, this.top + 0.5, book.width * size - 1, book.height * size - 1);
    pen.clearRect(0, 0, this.gutter - 2, this.height);
    pen.clearRect(0, 0, this.width, this.header - 2);
    pen.font = `${font}px ${FONT}`;
    const number = ([first, end], offset, edge, room, write) => {
      const every = [1, 2, 5, 10, 20, 50, 100, 200, 500].find(n => n * size >= room) ?? 1000;
      for (let n = Math.ceil(first / every) * every; n < end; n += every) {
        const at = offset + (n + 0.5) * size;
        if (at >= edge) write(n, at);
      }
    };
    pen.textAlign = "right";
    number(this.rows, this.top, this.header, 1.2 * font,
      (n, y) => pen.fillText(n, left - 0.6 * font, y + 0.35 * font));
    pen.textAlign = "center";
    const wide = font * (0.4 + 0.6 * String(book.width - 1).length);
    number(this.cols, this.left, this.gutter, wide, (n, x) => pen.fillText(n, x, top - 0.55 * font));
  }
}
