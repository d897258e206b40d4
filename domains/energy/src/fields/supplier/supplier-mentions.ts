import { defineExtractor } from '@artifusion/libs/component/component';
import { evidenceOf } from '@artifusion/libs/geometry/words';
import { plainOf } from '../../text/fold';
import { WITH_LEGAL_FORM } from '../../text/legal-forms';
import { anyOf } from '../../text/patterns';
import { absent, elect, type Vote } from '../ballot';
import { linePassages } from '../passage';
import { companiesIn, type Mention } from './company-names';
import { NO_SELLER, OF_THE_TRADE } from './company-words';
import { logoVotes } from './logo';
import { stacksOf } from './tokens';

const POINTS = {
  legalForm: 4,
  utility: 2,
  party: 8,
  seller: 3.5,
  trade: 3,
  address: 3,
  alone: 2,
  doubtful: 1.5,
  logo: 1,
  convincing: 11,
};
/** Longer sheets name their supplier early, and comparing every name with every other must stay cheap. */
const MOST_MENTIONS = 200;

/** Words that make a company the other party to the contract. */
const PARTY_BEFORE = anyOf(
  /(?:marke|angebot|produkt|im auftrag|im namen|auf rechnung) (?:der|des|von)$/,
  /(?:geliefert|angeboten|beliefert|herausgegeben|vertrieben) (?:von|durch)(?: der| die)?$/,
  /(?:lieferant|anbieter|herausgeber|vertragspartner)(?:in)?(?: und \w+)?(?::| ist)?(?: die| das)?$/,
);
/** Words that suit the seller, but also the local default supplier or a meter operator. */
const SELLER_BEFORE = anyOf(
  /(?:tarif|preise|preisblatt|bekanntmachung|vertrag|team) (?:der|des|von)$/,
  /versorger(?:in)?(?: und \w+)?(?::| ist)?(?: die| das)?$|gruss?en?(?: ihre?)?$|^ihre$/,
);
const SELLER_AFTER =
  /^(?:bietet|bieten|liefert|liefern|beliefert|beliefern|versorgt|\(lieferant|(?:ist|sind) (?:\w+ )?(?:grundversorger|lieferant|vertragspartner))/;
const OPERATOR = '(?:netzbetreiber|messstellenbetr|netzbetrieb|netz betreib|zahler betreib|betrieben von|vorgelagert)';
const OPERATOR_BEFORE = new RegExp(`${OPERATOR}(?:[^.]|\\b\\w\\.){0,45}$`);
const OPERATOR_AFTER = new RegExp(`^(?:\\(|(?:als|ist)\\b[^.]{0,30})\\w*${OPERATOR}|^betreibt`);
/** Parents, partners and the owner of the grid. A small utility owns its grid, so these count where nothing else does. */
const BYSTANDER_BEFORE = anyOf(
  /(?:netzgebiet|netz der|entgelte der|unternehmen der|komplementar|gesellschafter|haftend)[^.]{0,45}$/,
  /(?:vertreten durch|tochter|beteiligung|partner der|kooperation|zertifi|gepruft|dienstleister)[^.]{0,45}$/,
  /(?:betriebsfuhr|vermittl|mitglied|erzeugt|kraftwerk|abgerechnet)[^.]{0,45}$/,
);
const PARENT = /holding|verwaltungs|beteiligung|gruppe|konzern/;
const ADDRESS_AFTER = /^.{0,50}\b\d{5} \p{L}/u;

function pointsFor({ name, hasLegalForm, standsAlone, before, after }: Mention): number {
  const isParty = PARTY_BEFORE.test(before);
  const isSeller = isParty || SELLER_BEFORE.test(before) || SELLER_AFTER.test(after);
  if (!isSeller && (OPERATOR_BEFORE.test(before) || OPERATOR_AFTER.test(after))) return 0;
  if (!isSeller && (BYSTANDER_BEFORE.test(before) || PARENT.test(plainOf(name)))) return POINTS.doubtful;
  return (
    (hasLegalForm ? POINTS.legalForm : POINTS.utility) +
    (isParty ? POINTS.party : isSeller ? POINTS.seller : 0) +
    (ADDRESS_AFTER.test(after) ? POINTS.address : 0) +
    (standsAlone ? POINTS.alone : 0) +
    (OF_THE_TRADE.test(plainOf(name)) ? POINTS.trade : 0)
  );
}

const keyOf = (name: string): string => plainOf(name).replace(/[^\p{L}\d]/gu, '');

/** Of two readings of a scanned name, the one that OCR was surer of wins. */
const legibilityOf = ({ words }: Mention): number => (1 + Math.min(...words.map(({ confidence }) => confidence))) / 2;

type Scored = Mention & { key: string; score: number };

/** Whether `full` is the same company as `short`, with more of its name. */
function isFuller(full: Scored, short: Scored): boolean {
  if (full.key === short.key || !full.key.includes(short.key)) return false;
  if (short.hasLegalForm) return full.standsAlone && full.score > POINTS.doubtful;
  if (!full.hasLegalForm) return full.standsAlone && full.key.endsWith(short.key);
  return full.score > POINTS.doubtful || keyOf(full.name.replace(WITH_LEGAL_FORM, '')) === short.key;
}

/** Where the start of "Stadtwerke Musterau GmbH" was lost in a poor scan, a logo with the same place supplies it. */
function mended(mention: Mention, all: Mention[]): Mention {
  const legalForm = WITH_LEGAL_FORM.exec(mention.name);
  if (!legalForm || legibilityOf(mention) === 1 || OF_THE_TRADE.test(plainOf(mention.name))) return mention;
  const place = plainOf(mention.name.slice(0, legalForm.index)).trim().split(' ').at(-1);
  const whole = all.find(({ name, hasLegalForm }) => !hasLegalForm && plainOf(name).endsWith(` ${place}`));
  return whole ? { ...mention, name: `${whole.name} ${legalForm[0]}` } : mention;
}

/** A short form votes for the fuller name that contains it. */
function votesOf(found: Mention[]): Vote[] {
  const mentions = found
    .filter(({ name }) => !NO_SELLER.test(plainOf(name)))
    .slice(0, MOST_MENTIONS)
    .map((mention, _, all) => mended(mention, all))
    .map((mention) => ({ key: keyOf(mention.name), score: pointsFor(mention) * legibilityOf(mention), ...mention }))
    .sort((a, b) => b.score - a.score);
  const fullestOf = (short: Scored): Scored => {
    const full = mentions.find((mention) => isFuller(mention, short));
    return full ? fullestOf(full) : short;
  };
  return mentions.map((mention) => {
    const { name, key, page, words } = fullestOf(mention);
    return { value: name, key, score: mention.score, evidence: () => evidenceOf(page, words) };
  });
}

/** Finds every company that the text names, and asks of each what part the words around it give it. */
export const supplierMentions = defineExtractor({
  name: 'supplier-mentions',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['supplierName'],
  cost: 0.3,
  quality: 0.9,
  run(input) {
    const lines = linePassages(input);
    const votes = votesOf(stacksOf(lines).flatMap(companiesIn));
    const isNamed = votes.some(({ score }) => score > POINTS.logo);
    // The name may well be in a picture, so finding none proves little.
    return (
      elect(isNamed ? votes : [...votes, ...logoVotes(lines, input.pages, POINTS.logo)], POINTS.convincing) ??
      absent(0.3)
    );
  },
});
