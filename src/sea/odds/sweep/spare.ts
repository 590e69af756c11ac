let spare: WeakRef<Float64Array> | undefined;

/** Zeros in the last call's memory, since fresh pages cost as much as a pass. It is let go when the program idles. */
export function spareZeros(length: number): Float64Array {
  const last = spare?.deref();
  if (last && last.length >= length) return last.subarray(0, length).fill(0);
  const zeros = new Float64Array(length);
  spare = new WeakRef(zeros);
  return zeros;
}
