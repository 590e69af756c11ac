import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { drawTools, drawWords } from "../../../../../i18n/web/draw.js";
import { t } from "../../../../kit/settings.js";

const ICONS = {
  points: "M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9",
  lines: "M7.5 16.5l9-9M5.5 16a2.5 2.5 0 100 5 2.5 2.5 0 000-5M18.5 3a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  white: "M12 3a9 9 0 100 18 9 9 0 000-18",
  black: "M12 3a9 9 0 100 18 9 9 0 000-18",
  escape: "M12 22v-4H4l5-6H6l6-9 6 9h-3l5 6h-8",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
};

export type Tool = keyof typeof ICONS;
export const TOOLS = Object.keys(ICONS) as Tool[];

export function ToolPicker({ tool, onTool }: { readonly tool: Tool; readonly onTool: (tool: Tool) => void }): VNode {
  const name = useId();
  return (
    <fieldset class="field draw-picker">
      <legend class="sr-only">{t(drawWords.tool)}</legend>
      <div class="segmented draw-tools">
        {TOOLS.map((each) => (
          <label key={each} class={each === tool ? "chosen" : undefined}>
            <svg class={`icon draw-icon-${each}`} viewBox="0 0 24 24" aria-hidden="true">
              <path d={ICONS[each]} />
            </svg>
            <input type="radio" name={name} checked={each === tool} onChange={() => onTool(each)} />
            <span>{t(drawTools[each])}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
