import type { VNode } from "preact";
import { numbersFrom } from "../../../core/ranges.js";
import { experimentWords as words } from "../../../i18n/web/experiments.js";
import { t } from "../../kit/settings.js";
import { Select } from "../../kit/ui/controls.js";
import { type Asked, quantitiesOf } from "./asked.js";

/** The two ends of each range. Moving one past the other takes the other along. */
export function Ranges({ asked, onChange }: { readonly asked: Asked; onChange(asked: Asked): void }): VNode {
  const fields = quantitiesOf(asked.question).map((quantity) => {
    const numbers = asked.values[quantity.id]!;
    const [first, last, name] = [numbers[0]!, numbers.at(-1)!, t(quantity.name)];
    const options = numbersFrom(quantity.min, quantity.max).map((value) => ({ value, label: String(value) }));
    const end = (label: string, value: number, range: (chosen: number) => number[]): VNode => (
      <Select
        hideLabel
        label={label}
        value={value}
        options={options}
        onChange={(chosen) => onChange({ ...asked, values: { ...asked.values, [quantity.id]: range(chosen) } })}
      />
    );
    return (
      <div key={quantity.id} class="tables-range">
        <span aria-hidden="true">{name}</span>
        {quantity === asked.question.fixed ? (
          end(name, first, (only) => [only])
        ) : (
          <>
            {end(t(words.from, { name }), first, (from) => numbersFrom(from, Math.max(from, last)))}–
            {end(t(words.to, { name }), last, (to) => numbersFrom(Math.min(first, to), to))}
          </>
        )}
      </div>
    );
  });
  return <div class="tables-ranges">{fields}</div>;
}
