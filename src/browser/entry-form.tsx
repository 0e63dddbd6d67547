import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface EntryFormProps {
  readonly label: string;
  readonly action: string;
  readonly longest: number;
  readonly capitals: 'words' | 'characters';
  /** Resolves to whether the text was taken, which empties the field. */
  readonly onEnter: (text: string) => Promise<boolean>;
}

/** One line of text and its button. */
export function EntryForm({ label, action, longest, capitals, onEnter }: EntryFormProps): VNode {
  const [text, setText] = useState('');
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await onEnter(text)) setText((current) => (current === text ? '' : current));
  };
  return (
    <form class="entry-form" onSubmit={submit}>
      <label>
        {label}
        <input
          value={text}
          maxLength={longest}
          autocapitalize={capitals}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary" disabled={text.trim() === ''}>
        {action}
      </button>
    </form>
  );
}
