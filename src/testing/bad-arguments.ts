import { KletkaError } from "../core/errors.js";

const JUNK = [null, "junk", 2.5, Number.NaN, {}, [null]];

/**
 * Calls each function with each argument in turn replaced by junk, and lists the calls that did not throw our own
 * error. `calls` maps a name in `library` to sound arguments; `allowed` lists calls that are right to succeed.
 */
export function junkAccepted(library, calls, allowed = []) {
  const faults = [];
  for (const [name, sound] of Object.entries(calls)) {
    library[name](...sound);
    for (const index of sound.keys()) {
      for (const junk of JUNK) {
        const call = `${name} #${index} ${Number.isNaN(junk) ? "NaN" : JSON.stringify(junk)}`;
        try {
          library[name](...sound.with(index, junk));
          if (!allowed.includes(call)) faults.push(`${call} is accepted`);
        } catch (error) {
          if (!(error instanceof KletkaError)) faults.push(`${call} throws ${error}`);
        }
      }
    }
  }
  return faults;
}
