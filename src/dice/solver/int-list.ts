/** A list of whole numbers that grows, in a typed array. */
export class IntList {
  length = 0;
  /** It has room to spare at its end, and is replaced as the list grows. */
  items = new Int32Array(64);

  push(item: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = item;
  }
}
