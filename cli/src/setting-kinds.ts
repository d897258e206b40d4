// Every command reads its settings first, and loading a schema library for that would show in the start-up time.

export interface Kind<Value> {
  /** Undefined where the text is no such value. */
  read(raw: string): Value | undefined;
  expected: string;
  fallback: Value;
}

/** Undefined unless it is set or given a default with `or`. */
type Optional<Value> = Kind<Value | undefined> & { or(fallback: Value): Kind<Value> };

function kind<Value>(expected: string, read: (raw: string) => Value | undefined): Optional<Value> {
  return { read, expected, fallback: undefined, or: (fallback) => ({ read, expected, fallback }) };
}

const within = (value: number, min: number, max: number): number | undefined =>
  value >= min && value <= max ? value : undefined;

export const text = (pattern = /./, expected = 'a text that is not empty'): Optional<string> =>
  kind(expected, (raw) => (pattern.test(raw) ? raw : undefined));

export const list = (): Optional<string[]> =>
  kind('a list, separated by commas', (raw) => raw.match(/[^\s,]+/g) ?? undefined);

export const number = (min: number, max: number): Optional<number> =>
  kind(`a number from ${min} to ${max}`, (raw) => (raw.trim() ? within(Number(raw), min, max) : undefined));

export const whole = (min: number, max: number): Optional<number> =>
  kind(`a whole number from ${min} to ${max}`, (raw) =>
    /^\d+$/.test(raw) ? within(Number(raw), min, max) : undefined,
  );

export const choice = <const Choice extends string>(...choices: Choice[]): Optional<Choice> =>
  kind(`one of ${choices.join(', ')}`, (raw) => choices.find((each) => each === raw));

export const toggle = (): Optional<boolean> =>
  kind('true or false', (raw) => (['true', 'false'].includes(raw) ? raw === 'true' : undefined));
