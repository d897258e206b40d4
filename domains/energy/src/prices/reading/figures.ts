import { isLocal, isPrinted, nearest, type Mention } from '../mention';
import type { Kind, Tax } from '../wording/vocabulary';
import { fixedKindOf, inCentsPerKwh, isPerKwh } from './kinds';
import { isInBreakdown, roleOf, type Role } from './roles';
import { scopeOf, type Scope } from './scopes';

/** A mention, interpreted. */
export interface Figure {
  mention: Mention;
  kind: Kind;
  /** Decimal text, in ct/kWh or in euros. */
  value: string;
  /** The same, for arithmetic. */
  amount: number;
  role: Role;
  tax?: Tax;
  scope: Scope;
  /** Whether a word says what price it is, and not just a unit. */
  named: boolean;
  inBreakdown: boolean;
  withoutLevies: boolean;
}

/** Running text counts only where it leads straight into the amount. */
function taxOf({ contexts }: Mention): Tax | undefined {
  const lead = contexts.find((context) => !isLocal(context));
  return nearest(
    contexts.filter((context) => isPrinted(context) || (context === lead && !lead.text.endsWith('.'))),
    'tax',
  );
}

export function figureOf(mention: Mention): Figure {
  const printed = mention.contexts.filter(isPrinted);
  const perKwh = isPerKwh(printed, Number(mention.value));
  const fixedKind = perKwh ? undefined : fixedKindOf(printed);
  const kind = perKwh ? 'commodity' : (fixedKind ?? 'basic');
  const value = perKwh ? inCentsPerKwh(mention.value, printed) : mention.value;
  const scope = scopeOf(mention, printed, kind);
  const inProse = mention.setting === 'prose';
  const hasRate = scope.rate !== undefined || (!inProse && scope.meter !== undefined);
  const named = perKwh ? hasRate || printed.some(({ cues }) => cues.kind === 'commodity') : fixedKind !== undefined;
  const role = roleOf(mention, kind, Number(value));
  const isBare = role === 'price' && !perKwh && !named && !scope.per;
  return {
    mention,
    kind,
    value,
    amount: Number(value),
    role: isBare ? (inProse ? 'unrelated' : 'bare') : role,
    tax: taxOf(mention),
    scope,
    named,
    inBreakdown: isInBreakdown(mention),
    withoutLevies: printed.some((context) => isLocal(context) && context.cues.withoutLevies),
  };
}

export const isCommodity = ({ kind }: { kind: Kind }): boolean => kind === 'commodity';
export const standsInProse = ({ mention }: Figure): boolean => mention.setting === 'prose';
export const headingOf = ({ mention }: Figure): string | undefined =>
  mention.contexts.find(({ place }) => place === 'heading')?.text;
export const inOneRow = (a: Figure, b: Figure): boolean => a.mention.row === b.mention.row;
