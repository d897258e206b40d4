import { placeOf } from '../fields/focus';

export type Command =
  | 'confirm'
  | 'submit'
  | 'skip'
  | 'reject'
  | 'help'
  | 'restore'
  | 'nextField'
  | 'previousField'
  | 'nextValue'
  | 'previousValue';

/** What a key means in the review form. Letters go by their position, because Alt changes what they type on a Mac. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const { key, code, altKey, shiftKey } = event;
  if (event.isComposing) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'Enter' ? 'submit' : undefined;
  if (key === 'F1') return 'help';
  if (key === 'F2') return shiftKey ? 'previousValue' : 'nextValue';
  if (altKey)
    return ({ KeyS: 'skip', KeyR: 'reject', ArrowDown: 'nextValue', ArrowUp: 'previousValue' } as const)[code];
  const inCell = placeOf(event.target) !== undefined;
  const onSubmit = event.target instanceof Element && event.target.matches('.submit, body');
  if (key === 'ArrowUp' && (inCell || onSubmit)) return 'previousField';
  if (key === 'ArrowDown' && (inCell || onSubmit)) return 'nextField';
  if (!inCell || shiftKey) return undefined;
  return ({ Enter: 'confirm', Escape: 'restore' } as const)[key];
}
