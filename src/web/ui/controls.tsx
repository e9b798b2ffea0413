import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { figure } from '../../base/grammar.ts';
import { Icon, type IconName } from './Icon.tsx';

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` shows the label only as a tooltip. */
  look?: 'plain' | 'primary' | 'quiet' | 'icon';
  /** With no `onClick`, it submits its form. */
  onClick?: () => unknown;
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
}

export function Button({
  label,
  icon,
  look = 'plain',
  onClick,
  pressed,
  disabled,
  class: more = '',
}: ButtonProps): VNode {
  const bare = look === 'icon';
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look}-button ${more}`}
      title={bare ? label : undefined}
      aria-label={bare ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick && (() => void onClick())}
    >
      {icon && <Icon name={icon} />}
      {!bare && <span>{label}</span>}
    </button>
  );
}

/** A label over one control, with a hint beneath. */
export function Field({ label, hint, children }: { label: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span class="caption">{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T | undefined;
  choices: readonly { id: T; title: string }[];
  onChange: (value: T) => unknown;
  /** One to a line, for many or long choices. */
  stacked?: boolean;
}

/** One of a few, as radio buttons. */
export function Choice<T extends string>({ label, value, choices, onChange, stacked }: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <fieldset class={stacked ? 'choice stacked' : 'choice'}>
      <legend class="caption">{label}</legend>
      <div>
        {choices.map(({ id, title }) => (
          <label key={id}>
            <input type="radio" name={name} checked={id === value} onChange={() => void onChange(id)} />
            <span>{title}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept?: string;
  onFile: (file: File) => unknown;
}): VNode {
  return (
    <label class="button plain-button">
      <Icon name="upload" />
      <span>{label}</span>
      <input
        class="unseen"
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = '';
        }}
      />
    </label>
  );
}

interface PagerProps {
  from: number;
  step: number;
  total: number;
  onTurn: (from: number) => void;
}

/** Turns the pages of a long list. It shows nothing for a list of one page. */
export function Pager({ from, step, total, onTurn }: PagerProps): VNode | null {
  if (total <= step) return null;
  return (
    <div class="pager">
      <Button
        look="icon"
        icon="left"
        label="Previous page"
        disabled={from === 0}
        onClick={() => onTurn(Math.max(0, from - step))}
      />
      <span aria-live="polite">{`${figure(from + 1)}–${figure(Math.min(total, from + step))} of ${figure(total)}`}</span>
      <Button
        look="icon"
        icon="right"
        label="Next page"
        disabled={from + step >= total}
        onClick={() => onTurn(from + step)}
      />
    </div>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }): VNode {
  return (
    <form
      class="stack"
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

/** Why a form's input was refused. */
export function Refusal({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="refusal" role="alert">
      {text}
    </p>
  ) : null;
}
