import { useState } from "preact/hooks";

interface Attempting {
  readonly busy: boolean;
  readonly error?: unknown;
  /** Runs `work`, unless earlier work is still under way. */
  attempt(work: () => Promise<unknown>): void;
  /** The same as a form's `onSubmit`, so that Enter does what its button does. */
  submitting(work: () => Promise<unknown>): (event: Event) => void;
}

/** The state of a request that a person is waiting for. */
export function useAttempt(): Attempting {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const attempt: Attempting["attempt"] = (work) => {
    if (state.busy) return;
    setState({ busy: true });
    work().then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error }),
    );
  };
  const submitting: Attempting["submitting"] = (work) => (event) => {
    event.preventDefault();
    attempt(work);
  };
  return { ...state, attempt, submitting };
}
