import { defineExtractor } from '@artifusion/libs/component/component';
import { evidenceOf } from '@artifusion/libs/geometry/words';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';
import { absent, elect, type Vote } from '../ballot';
import { paragraphPassages, plainOf, type Passage } from '../passage';
import { companiesIn, type Mention } from './company-names';
import { NO_SELLER, OF_THE_TRADE } from './company-words';
import { logoVotes } from './logo';

const POINTS = {
  legalForm: 4,
  utility: 2,
  seller: 6,
  trade: 3,
  address: 3,
  alone: 2,
  otherRole: -3.5,
  logo: 1,
  convincing: 11,
};
/** Longer sheets name their supplier early, and comparing every name with every other must stay cheap. */
const MOST_MENTIONS = 200;

const SELLER_BEFORE =
  /(?:marke|angebot|produkt|tarif|preise|preisblatt|bekanntmachung|vertrag) (?:der|von|des)$|(?:lieferant|anbieter|herausgeber|vertragspartner|versorger)(?:in)?(?::| ist)?(?: die)?$|gru(?:ß|ss)en(?: ihre?)?$|^ihre$/;
const SELLER_AFTER = /^(?:bietet|bieten|liefert|liefern|beliefert|beliefern|stellt|stellen|versorgt|\(lieferant)/;
const OTHER_ROLE_BEFORE =
  /(?:netzbetreiber|messstellenbetr|netzgebiet|netz der|entgelte der|unternehmen der|komplementar|gesellschafter|vertreten durch|tochter|beteiligung|partner der|kooperation|zertifi|gepruft|dienstleister|im auftrag|erzeugt|kraftwerk)[^.]{0,45}$/;
const OTHER_ROLE_AFTER = /^(?:als|ist)\b.{0,30}(?:netzbetreiber|messstellenbetreiber)|^\((?:verteil)?netzbetreiber/;
const ADDRESS_AFTER = /^.{0,50}\b\d{5} \p{L}/u;

function pointsFor({ name, hasLegalForm, standsAlone, before, after }: Mention): number {
  const points = hasLegalForm ? POINTS.legalForm : POINTS.utility;
  if (OTHER_ROLE_BEFORE.test(before) || OTHER_ROLE_AFTER.test(after)) return Math.max(points + POINTS.otherRole, 0);
  return (
    points +
    (SELLER_BEFORE.test(before) || SELLER_AFTER.test(after) ? POINTS.seller : 0) +
    (ADDRESS_AFTER.test(after) ? POINTS.address : 0) +
    (standsAlone ? POINTS.alone : 0) +
    (OF_THE_TRADE.test(plainOf(name)) ? POINTS.trade : 0)
  );
}

const keyOf = (name: string): string => plainOf(name).replace(/[^\p{L}\d]/gu, '');

/** A short form votes for the fuller name that contains it. */
function votesOf(passages: Passage[]): Vote[] {
  const mentions = passages
    .flatMap((passage) => companiesIn(passage).map((mention) => ({ ...mention, page: passage.page })))
    .filter(({ name }) => !NO_SELLER.test(plainOf(name)))
    .slice(0, MOST_MENTIONS)
    .map((mention) => ({ ...mention, key: keyOf(mention.name), score: pointsFor(mention) }))
    .sort((a, b) => b.score - a.score);
  return mentions.map((mention) => {
    const isFuller = ({ key, hasLegalForm, standsAlone, score }: typeof mention): boolean =>
      key !== mention.key &&
      key.includes(mention.key) &&
      hasLegalForm &&
      (mention.hasLegalForm ? standsAlone : score >= POINTS.legalForm);
    const { name, key, page, words } = mentions.find(isFuller) ?? mention;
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
  cost: 0.4,
  quality: 0.92,
  run({ pages }) {
    // The artifact of paragraphs would lack the pictures, one of which may be the logo.
    const passages = paragraphPassages({ pages, paragraphs: paragraphsOf(pages) });
    const votes = votesOf(passages);
    const isNamed = votes.some(({ score }) => score > POINTS.logo);
    // The name may well be in a picture, so finding none proves little.
    return (
      elect(isNamed ? votes : [...votes, ...logoVotes(passages, pages, POINTS.logo)], POINTS.convincing) ?? absent(0.3)
    );
  },
});
