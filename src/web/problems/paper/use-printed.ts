import { useEffect, useState } from "preact/hooks";
import { examine } from "../examine.js";
import type { Problem } from "../problem.js";
import type { Printed } from "./sheet.js";

interface Printing {
  readonly printed?: readonly Printed[];
  readonly error?: unknown;
  /** How much is ready, from 0 to 1. */
  readonly fraction?: number;
}

/** The problems that `deal` gives, with their answers if those are wanted. It deals afresh for each new `name`. */
export function usePrinted(
  name: string,
  answered: boolean,
  deal: (signal: AbortSignal) => readonly (Problem | Promise<Problem>)[],
): Printing {
  const asked = `${answered} ${name}`;
  const [latest, setLatest] = useState<Printing & { readonly asked?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const hear = (news: Printing): void => (signal.aborted ? undefined : setLatest({ asked, ...news }));
    async function print(): Promise<Printed[]> {
      const dealt = deal(signal);
      let ready = 0;
      const counted = <T>(part: T): T => {
        hear({ fraction: ++ready / (dealt.length * (answered ? 2 : 1)) });
        return part;
      };
      const problems = await Promise.all(dealt.map(async (problem) => counted(await problem)));
      return Promise.all(
        problems.map(async (problem) => ({
          problem,
          answer: answered ? counted(await examine(problem, signal)) : undefined,
        })),
      );
    }
    print().then(
      (printed) => hear({ printed }),
      (error) => {
        hear({ error });
        asking.abort();
      },
    );
    return () => asking.abort();
  }, [asked]);
  return latest.asked === asked ? latest : {};
}
