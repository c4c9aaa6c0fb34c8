// The page's data, and what each Square looks like at each step. See faces.py.

const part = id => document.getElementById(id);

/** Undoes `pack` in __init__.py. */
async function unpack() {
  const letters = atob(part("data").textContent);
  const packed = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const end = bytes.indexOf(0);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)), (key, value) => {
    if (!value?.column) return value;
    const [first, length] = value.column, column = new Int32Array(length);
    for (let at = 0, number = 0; at < length; at++) {
      for (let byte = 0; byte < 4; byte++) number += bytes[end + 1 + first + byte * length + at] << 8 * byte;
      column[at] = number -= 128;
    }
    return column;
  });
}

/** One row of some columns. */
function rowOf(columns, row) {
  return Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[row]]));
}

/** A new element that holds some words. */
function element(tag, words, className = "") {
  return Object.assign(document.createElement(tag), { textContent: words, className });
}

class Flipbook {
  constructor(data) {
    Object.assign(this, data);
    this.faces = Array.from(data.faces.fill, (_, face) => {
      const numbers = Object.entries(rowOf(data.faces, face));
      return Object.fromEntries(numbers.map(([name, number]) => [name, data.parts[name][number]]));
    });
    this.layers = [];
    this.made = 0;  // how many of the changes
  }

  /** The number of each Square's face, in one layer at one step. */
  at(step, layer) {
    const { steps } = this.changes;
    while (this.made < steps.length && steps[this.made] <= step) this.swap(this.made++);
    while (this.made > 0 && steps[this.made - 1] > step) this.swap(--this.made);
    return this.layer(layer);
  }

  layer(number) {
    return this.layers[number] ??= this.ground.slice();
  }

  /** A change keeps the face that it replaces, so making it again undoes it. */
  swap(change) {
    const { layers, places, faces } = this.changes;
    const layer = this.layer(layers[change]), old = layer[places[change]];
    layer[places[change]] = faces[change];
    faces[change] = old;
  }
}
