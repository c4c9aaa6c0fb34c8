// The page's data, and what each Square looks like at each step. See reel.py.

const part = id => document.getElementById(id);

/** Undoes `pack` in __init__.py. */
async function unpack() {
  const letters = atob(part("data").textContent);
  const packed = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const end = bytes.indexOf(0);
  const numbers = new Int32Array(bytes.slice(end + 1).buffer);
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)), (key, value) => {
    if (!value?.column) return value;
    const column = numbers.subarray(...value.column);
    for (let at = 1; at < column.length; at++) column[at] += column[at - 1];
    return column;
  });
}

/** A new element that holds some words. */
function element(tag, words, className = "") {
  return Object.assign(document.createElement(tag), { textContent: words, className });
}

class Reel {
  constructor(data) {
    Object.assign(this, data);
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
