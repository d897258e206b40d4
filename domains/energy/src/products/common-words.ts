import { anyOf } from '../text/patterns';

const whole = (...alternatives: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(...alternatives).source})$`);

/** Words that announce a name or a price, and are no part of the name. */
export const FILLER = whole(
  /\w*preis(?:e|es|en|blatt|blätter|liste|verzeichnis|übersicht|information(?:en)?|bestandteile?|stand|tabelle)?/,
  /\w*preis(?:änderung|anpassung|regelung|senkung|erhöhung)|information(?:en)?|übersicht|zusammensetzung|änderung/,
  /(?:tarif|produkt|kunden|vertrags)-?(?:information(?:en)?|info|blatt|übersicht|details|datenblatt|daten|bedingungen)/,
  /(?:tarif|produkt)-?(?:name|art|typ|variante|modell|wahl)|tarif|\w*tarife|produkte?|angebot|konditionen|anlage/,
  /unser\w*|ihr\w*|dein\w*|neue?[rsn]?|aktuelle?[rsn]?|allgemeine?[rsn]?|öffentliche|amtliche\w*|bekannt\w+/,
  /\w*vertrag(?:es|s)?|\w*verträge|\w*abkommen|(?:\w+-?)?sonder(?:tarif|produkt|vereinbarung|vertrag)|wahltarif/,
  /(?:strom|gas|erdgas|ökostrom)-?(?:tarif|produkt|angebot)|(?:grund-\/)?\w*versorgung(?:starif(?:es|s)?)?|grund-|ersatz-|\w*lieferung/,
  /netto|brutto|gültig|stand|grundgebühr|servicepauschale|ct|cent|euro?|kwh|jahr|monat|bisher\w*|alte?r?|künftig|seite/,
  /ht|nt|et|tagsüber|tags|nachts|(?:ein|zwei|doppel|hoch|nieder)tarif(?:zähler|messung)?/,
);

/** Words of the trade. They may be part of a name, but make none. */
export const GENERIC = whole(
  /(?:öko|natur|grün|heiz|wärme|wärmepumpen|nacht|tag|speicher|nachtspeicher|speicherheizungs)?-?strom(?:tarif|produkt)?/,
  /(?:auto|lade|haushalts|gewerbe|bau|dreh|wechsel|allgemein|licht|kraft|normal|schwachlast)-?strom(?:tarif|produkt)?/,
  /(?:erd|bio|heiz|koch|öko)?gas(?:tarif|produkt)?|energie|elektrizität|elektrische\w*|wasser|wärme|fernwärme|elektro|h|l/,
  /\w*kunden?|\w*bedarfs?(?:art|arten)?|haushalte?s?|privat\w*|gewerb\w+|beruflich\w*|landwirtschaft\w*|sonstige\w*|nicht/,
  /\w*verbraucher|\w*verbrauch|\w*abnahme|\w*menge|\w*zähler|\w*einrichtungen|\w*system|\w*zeit(?:en)?|niederdruck/,
  /\w*anlagen?|\w*heizungen|\w*pumpen?|\w*speicher|wallbox(?:en)?|\w*mobilität|energieart|slp|rlm|imsys|ims|mme|kme/,
  /(?:ein|zwei|doppel|mehr|hoch|nieder|haupt|neben|schwachlast|standard|normal|einfach|tag|nacht)-?tarif/,
  /(?:grund|grundpreis|klein\w*|\w*verbrauchs?|\w*verbraucher|vollversorgungs|heizgas|heizungs|mengen|haushalts|gewerbe|mindestpreis)-?tarif/,
  /\w*stufen?|\w*zone|\w*staffel|\w*gruppe|\w*klasse|schwachlast|getrennte?r?|gemeinsame?r?|steuerbare?|unterbrechbare?/,
  /moderne?r?|intelligente[sm]?|konventionelle[rm]?|\w*steuer|mwst|ust|\w*entgelte?|\w*kosten|\w*abhängige?r?|\w*betrag/,
  /monatliche?r?|jährliche?r?|einheit|position|bestandteile?|gesamt|summe|kilowattstunde|monate|\w*garantie|tag|nacht/,
  /\w{4,}(?:ung|ungen|heit|keit|schaft|geräte?|ionen|nis|nisse|blatt|liste)|\w*mix|\w*bremse|\w*gebiet|enwg|\w*gvv/,
  /beispiel|zwei|drei|vier|alle|hinweise?|überblick|blick|vorteile|\w*(?:auf|zu)schlag|sehr|geehrte\w*|[ivx]+|[\d.,]*/,
  /gut|sicher|versorgt|ergänzende|teil|version|qualität|(?:günstig|fair|preiswert)e[rs]?/,
  /januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember/,
);

const LINKING_WORDS = [
  'für zum zur zu mit ohne von vom in im aus nach gemäß gem\\. der die das des den dem ein eine[mnrs]? und u\\. oder sowie',
  'bei beim ab bis über unter auf an am als je pro inkl\\. zzgl\\. einschl\\S* gültig außerhalb innerhalb während',
  // Only these open a line or stand in a title in capitals. Others, such as "Pro", are then part of a name.
  'Für Mit Ohne Ab Bis Der Die Das Im In Bei Nach Gültig FÜR MIT OHNE VON IM IN AUS DES NACH GÜLTIG DER DIE UND ZUR ZUM AB',
];
/** A name ends before these. */
export const LINKING_WORD = new RegExp(
  `(?:^| )(?:${LINKING_WORDS.join(' ').replaceAll(' ', '|')})(?= |$)(?! (?:hier|alle|[Dd]ich|mich|Ort)$)(?!(?<=Tag und) Nacht)`,
  'g',
);

export const OF_ENERGY = anyOf(/strom|gas\b|gas[a-z]|wärme|tarif|therm|watt|power|mobil/);
export const OF_TARIFFS = whole(
  /basis|basic|klassik|classic|plus|fix|flex|natur|öko|komfort|comfort|premium|profi|online|direkt|smart|regio/,
  /vario|garant|spar|mini|maxi|aktiv|pur|best|treue|family|business/,
);
export const UTILITY = anyOf(
  /(?:stadt|gemeinde|kreis|überland|elektrizitäts|\be-)werke?\b|versorgungsbetrieb/,
  /energieversorgung|gasversorgung|genossenschaft|eigenbetrieb|vertrieb\b/,
);
