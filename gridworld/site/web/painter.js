// Paints the maze's text, one symbol at a time. What a symbol means is left to Python.

const MOST_PAINTED = 60;  // rows, or columns

class Painter {
  constructor(brushes) {
    Object.assign(this, { brush: "#", cursor: [0, 0] });
    this.offer(brushes);
    this.listen();
  }

  get rows() {
    return part("maze").value.trim().split("\n").map(row => [...row.trim()]);
  }

  offer(brushes) {
    this.brushes = new Map(brushes.map(brush => [brush.symbol, brush]));
    part("brushes").replaceChildren(...brushes.map(({ symbol, name }) => {
      const button = element("button", {}, this.tile(symbol), name);
      button.setAttribute("aria-pressed", symbol === this.brush);
      button.onclick = () => {
        this.brush = symbol;
        for (const other of part("brushes").children) other.setAttribute("aria-pressed", other === button);
      };
      return button;
    }));
    this.show();
  }

  tile(symbol = " ") {
    const { colour = "#fff", ink = "#14181f" } = this.brushes.get(symbol) ?? {};
    const tile = element("span", {}, symbol === "." ? "\u00a0" : symbol);
    Object.assign(tile.style, { backgroundColor: colour, color: ink });
    return tile;
  }

  show() {
    const { rows, cursor } = this, width = rows[0].length, grid = part("grid");
    grid.hidden = Math.max(rows.length, width) > MOST_PAINTED;
    if (grid.hidden) return;
    grid.style.cssText = `--columns: ${width}; grid-template-columns: repeat(${width}, minmax(0, 1fr)); max-width: ${44 * width}px`;
    grid.replaceChildren(...rows.flatMap(row => rows[0].map((_, col) => this.tile(row[col]))));
    grid.children[cursor[0] * width + cursor[1]]?.classList.add("cursor");
  }

  moveTo(row, col) {
    const symbol = this.rows[row]?.[col];
    if (symbol === undefined) return false;
    this.cursor = [row, col];
    part("cursor").textContent = `(${row}, ${col}) ${this.brushes.get(symbol)?.name ?? symbol}`;
    return true;
  }

  paint(symbol) {
    const [row, col] = this.cursor;
    if ([symbol, undefined].includes(this.rows[row]?.[col])) return;
    const rows = this.rows.map(cells => cells.map(cell => cell === "S" && symbol === "S" ? "." : cell));
    rows[row][col] = symbol;
    part("maze").value = rows.map(cells => cells.join("")).join("\n");
    part("maze").dispatchEvent(new Event("input"));
    this.moveTo(row, col);
  }

  listen() {
    const grid = part("grid"), moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
    const stroke = event => {
      const box = grid.getBoundingClientRect(), { rows } = this;
      const row = (event.clientY - box.top) / box.height * rows.length;
      const col = (event.clientX - box.left) / box.width * rows[0].length;
      if (this.moveTo(Math.floor(row), Math.floor(col))) this.paint(this.brush);
    };
    grid.onpointerdown = event => {
      if (event.button) return;
      grid.setPointerCapture(event.pointerId);
      stroke(event);
    };
    grid.onpointermove = event => grid.hasPointerCapture(event.pointerId) && stroke(event);
    grid.onkeydown = event => {
      const { key } = event, [row, col] = this.cursor;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (moves[key]) this.moveTo(row + moves[key][0], col + moves[key][1]);
      else if (key === " " || key === "Enter") this.paint(this.brush);
      else if (key.length === 1) this.paint(key);
      else return;
      event.preventDefault();
      this.show();
    };
  }
}
