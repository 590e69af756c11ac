let spare: WeakRef<Float64Array> | undefined;

/** Zeros in the last call's memory, since fresh pages cost as much as a pass. It is let go when the program idles. */
export function spareZeros(length: number): Float64Array {
  const last = spare?.deref();
  if (last && last.length >= length) return last.subarray(0, length).fill(0);
  const zeros = new Float64Array(length);
  spare = new WeakRef(zeros);
  return zeros;
}

/** Lends one object to each use in turn, and makes another for a use inside a use. It too is let go when idle. */
export function spareOf<Lent extends object>(make: () => Lent): <T>(use: (lent: Lent) => T) => T {
  let idle: WeakRef<Lent> | undefined;
  return (use) => {
    const lent = idle?.deref() ?? make();
    idle = undefined;
    const result = use(lent);
    idle = new WeakRef(lent);
    return result;
  };
}
