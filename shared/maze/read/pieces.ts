/** Calls back with the places of each connected piece of ones, the topmost first. It clears the mask, and reuses the list. */
export function forEachPiece(mask: Uint8Array, width: number, visit: (places: Int32Array) => void): void {
  const queue = new Int32Array(mask.length);
  let size = 0;
  const reach = (place: number): void => {
    if (mask[place] !== 1) return;
    mask[place] = 0;
    queue[size++] = place;
  };
  for (let first = mask.indexOf(1); first >= 0; first = mask.indexOf(1, first)) {
    size = 0;
    reach(first);
    for (let at = 0; at < size; at++) {
      const place = queue[at]!;
      const x = place % width;
      if (x > 0) reach(place - 1);
      if (x < width - 1) reach(place + 1);
      if (place >= width) reach(place - width);
      if (place + width < mask.length) reach(place + width);
    }
    visit(queue.subarray(0, size));
  }
}
