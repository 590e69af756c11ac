import type { VNode } from "preact";
import { reasonWords } from "../../i18n/web/reasons.js";
import { t } from "../kit/settings.js";
import "./reasons.css";

/** One step of an argument that can be checked on paper. */
export interface ReasonStep {
  readonly text: string;
  /** How many cases deep it is. */
  readonly depth?: number;
  readonly picture?: VNode;
  /** One of many small pictures, which stand side by side. */
  readonly isTile?: boolean;
}

const DEEPEST_INDENT = 5;

export function Reasons({ steps }: { readonly steps: readonly ReasonStep[] }): VNode {
  return (
    <div class="reasons still">
      {steps.map(({ text, depth = 0, picture, isTile }, index) => (
        <div
          key={index}
          class={isTile ? "reason tile" : "reason"}
          data-depth={depth}
          style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
        >
          <span>{text}</span>
          {picture}
        </div>
      ))}
    </div>
  );
}

/** The argument behind a hint, folded away until it is wanted. */
export function Why({ steps }: { readonly steps: readonly ReasonStep[] | undefined }): VNode | null {
  if (!steps?.length) return null;
  return (
    <details class="why">
      <summary>{t(reasonWords.why)}</summary>
      <Reasons steps={steps} />
    </details>
  );
}
