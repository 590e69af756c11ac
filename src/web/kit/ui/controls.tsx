import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface Look {
  readonly kind?: "primary" | "quiet" | "danger";
  readonly icon?: IconName;
  /** The name of a button that shows only an icon. */
  readonly label?: string;
  readonly children?: ComponentChildren;
}

interface Behaviour {
  /** Makes it a switch. */
  readonly pressed?: boolean;
  /** A double tap counts as one. Primary and dangerous buttons are so by default. */
  readonly once?: boolean;
}

type ButtonProps = Look & Behaviour & Omit<ButtonHTMLAttributes<HTMLButtonElement>, keyof Look>;

const classOf = ({ kind, children }: Look): string => `button ${kind ?? ""} ${children ? "" : "icon-only"}`;

export function Button({ kind, icon, label, pressed, once, children, ...rest }: ButtonProps): VNode {
  const commits = once ?? (kind === "primary" || kind === "danger");
  const own = { class: classOf({ kind, children }), "aria-label": label, title: label, "aria-pressed": pressed };
  return (
    <button type="button" {...own} data-once={commits || undefined} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ href, ...look }: Look & { readonly href: string }): VNode {
  return (
    <a class={classOf(look)} href={href} aria-label={look.label} title={look.label}>
      {look.icon && <Icon name={look.icon} />}
      {look.children}
    </a>
  );
}

interface Field<T> {
  readonly label: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface Choice<T> extends Field<T> {
  readonly options: readonly {
    readonly value: T;
    readonly label: string;
    readonly hint?: string;
    readonly picture?: VNode;
    readonly group?: string;
  }[];
  /** Leaves the label to screen readers. */
  readonly hideLabel?: boolean;
}

/** A few choices side by side. Options with hints are laid out as cards. */
export function Segmented<const T>({ label, value, onChange, options, hideLabel }: Choice<T>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "sr-only" : undefined}>{label}</legend>
      <div class={options.some(({ hint }) => hint) ? "choice-cards" : "segmented"}>
        {options.map((option) => (
          <label key={String(option.value)} class={option.value === value ? "chosen" : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.picture}
            <span>{option.label}</span>
            {option.hint && <small>{option.hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Options of one `group` must stand together. */
export function Select<const T>({ label, value, onChange, options, hideLabel }: Choice<T>): VNode {
  const id = useId();
  const optionsOf = (group?: string): VNode[] =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={String(option.value)} value={String(option.value)}>
          {option.label}
        </option>
      ));
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
      <select id={id} value={String(value)} onChange={(e) => onChange(options[e.currentTarget.selectedIndex]!.value)}>
        {[...new Set(options.map(({ group }) => group))].flatMap((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsOf(group)}
            </optgroup>
          ) : (
            optionsOf()
          ),
        )}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface TextFieldProps extends Field<string> {
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly error?: string;
}

export function TextField({ label, onChange, error, ...input }: TextFieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        aria-invalid={error !== undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...input}
      />
      {error && (
        <p class="note error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
