// The copying array methods of 2023, which Chrome 109 lacks. The page loads this first, and each worker begins with it.
{
  const add = (prototype, name, value) =>
    name in prototype || Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  for (const prototype of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    add(prototype, "toSorted", function (compare) {
      return this.slice().sort(compare);
    });
    add(prototype, "toReversed", function () {
      return this.slice().reverse();
    });
    add(prototype, "with", function (index, value) {
      if (index >= this.length || index < -this.length) throw new RangeError(`Invalid index: ${index}`);
      const copy = this.slice();
      copy[index < 0 ? copy.length + index : index] = value;
      return copy;
    });
  }
  add(Array.prototype, "toSpliced", function (...change) {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  });
}
