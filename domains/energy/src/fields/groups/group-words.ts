import type { Information } from '@artifusion/schemas/types.generated';
import { anyOf, everyMatch } from '../../text/patterns';
import { evidenceIn, type Passage } from '../passage';

const GROUPS = ['household', 'business', 'agriculture'] as const;

export interface GroupMention<In extends Passage = Passage> {
  group: (typeof GROUPS)[number];
  passage: In;
  start: number;
  end: number;
}

/** After an adjective such as "gewerblich": another one, or a word for use or users. */
const OF_USE = anyOf(
  /$|[,/)]| (?:und|oder|u\.|sowie|bzw)/,
  / (?:\w*bedarf|\w*betrieb|\w*kund|zweck|\w*nutz|\w*verbrauch|\w*abn[ae]hme|anlage|unternehm|anwesen)/,
);
const beforeUse = (adjective: string): RegExp => new RegExp(`${adjective}\\w*(?=${OF_USE.source})`);

const PATTERNS: Record<GroupMention['group'], RegExp> = {
  household: anyOf(
    /haushalt(?:e|en|s|s?kund\w*|s?bedarfs?|szweck\w*|starif\w*)?\b/,
    /privat(?:haushalt|kund|person|bedarf|verbrauch|tarif)\w*|privat\b/,
    /private[nrm]? (?:\w+ )?(?:\w*bedarf|\w*kund|\w*verbrauch|zweck|nutzung|gebrauch|und\b|oder\b)\w*/,
  ),
  business: anyOf(
    beforeUse('gewerblich'),
    /(?:nicht[- ]?|keine )haushalt\w*|(?:klein)?gewerb(?!lich|e(?:park|gebiet|ring|stra|str\.|steuer|hof|weg|allee))\w*/,
    /(?:geschafts|firmen|business-?|industrie)(?:kund\w*|-(?= ?(?:und|oder|\/)))/,
    /(?:frei)?beruflich\w*|freiberufler\w*|freie berufe|selbst(?:st)?andige\w*|handwerk(?:sbetrieb\w*)?\b/,
    /(?<=fur (?:ihre? |kleine |kleine und mittlere )?)(?:unternehmen|firmen|betriebe?)\b/,
  ),
  agriculture: anyOf(
    beforeUse('landwirtschaftlich'),
    /landwirt(?!schaftlich)\w*|landw\.|agrar(?:betrieb|kund)\w*|bauernhofe?/,
  ),
};
const ANY_GROUP = new RegExp(`\\b(?:${GROUPS.map((group) => `(${PATTERNS[group].source})`).join('|')})`, 'g');
const MAY_NAME_GROUP =
  /haushalt|privat|gewerb|geschafts|firmen|business|industrie|beruf|selbst|handwerk|unternehmen|betrieb|landw|agrar|bauern/;

export function groupsIn<In extends Passage>(passage: In): GroupMention<In>[] {
  if (!MAY_NAME_GROUP.test(passage.plain)) return [];
  return everyMatch(passage.plain, ANY_GROUP).map((found) => ({
    group: GROUPS.find((_, at) => found[at + 1] !== undefined)!,
    passage,
    start: found.index,
    end: found.index + found[0].length,
  }));
}

/** A worked example's household is no customer group. */
export const EXAMPLE = /beispiel|muster|personen|durchschnitt|typisch|\bein(?:em?|en)? (?:\w+ )?haushalt\b/;

/** Each group once, with its first mention as evidence. */
export function groupsOf(mentions: GroupMention[], confidence: number): Information {
  const firsts = GROUPS.flatMap((group) => mentions.find((mention) => mention.group === group) ?? []);
  return {
    value: firsts.map(({ group }) => group),
    confidence,
    evidence: firsts.map(({ passage, start, end }) => evidenceIn(passage, start, end)),
  };
}
