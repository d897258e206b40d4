import { anyOf } from '../prices/wording/fold';

const whole = (...alternatives: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(...alternatives).source})$`);

/** Words that announce a name or a price, and are no part of the name. */
export const FILLER = whole(
  /\w*preis(?:e|es|en|blatt|blätter|liste|übersicht|informationen?|information|änderung|anpassung|regelung|bestandteile?|stand|tabelle|senkung|erhöhung)?/,
  /(?:tarif|produkt|kunden|vertrags)-?(?:informationen|information|info|blatt|übersicht|details|datenblatt|daten|name|art|typ|variante|modell|wahl|bedingungen)|informationen|information|übersicht/,
  /unser\w*|ihr\w*|dein\w*|neue?[rsn]?|aktuelle?[rsn]?|allgemeine?[rsn]?|öffentliche|amtliche\w*|bekannt\w+|anlage|angebot|konditionen|\w*tarife|produkte?/,
  /tarif|\w*vertrag(?:es|s)?|\w*verträge|\w*abkommen|(?:\w+-?)?sonder(?:tarif|produkt|vereinbarung|vertrag)|(?:strom|gas|erdgas|ökostrom)-?(?:tarif|produkt|angebot)|wahltarif|\w*versorgung(?:starif(?:es|s)?)?|grund-|ersatz-|\w*lieferung/,
  /netto|brutto|gültig|stand|grundgebühr|servicepauschale|ht|nt|et|tagsüber|tags|nachts|(?:ein|zwei|doppel|hoch|nieder)tarif(?:zähler|messung)?|ct|cent|euro?|kwh|jahr|monat|bisher\w*|alte?r?|künftig|seite|zusammensetzung|änderung/,
);

/** Words of the trade. They may be part of a name, but make none. */
export const GENERIC = whole(
  /(?:öko|natur|grün|heiz|wärme|wärmepumpen|nacht|tag|speicher|nachtspeicher|speicherheizungs|auto|lade|haushalts|gewerbe|bau|dreh|wechsel|allgemein|licht|kraft)?-?strom(?:tarif|produkt|angebot)?/,
  /(?:erd|bio|heiz|koch|öko)?gas(?:tarif|produkt)?|energie|elektrizität|elektrische\w*|wasser|wärme|fernwärme|elektro|h|l|energieart/,
  /\w*kunden?|\w*bedarfs?(?:art|arten)?|haushalte?s?|privat\w*|gewerb\w+|beruflich\w*|landwirtschaft\w*|sonstige\w*|nicht|\w*verbraucher|\w*verbrauch|\w*abnahme|\w*menge/,
  /\w*zähler|\w*messung|\w*einrichtung(?:en)?|\w*system|\w*regelung|\w*zeit(?:en)?|\w*spannung|niederdruck|\w*anlagen?|\w*heizung(?:en)?|\w*pumpen?|\w*speicher|wallbox(?:en)?|\w*mobilität/,
  /(?:ein|zwei|doppel|mehr|hoch|nieder|haupt|neben|schwachlast|grund|grundpreis|klein\w*|\w*verbrauchs?|\w*verbraucher|vollversorgungs|heizgas|heizungs|mengen|haushalts|gewerbe|standard|einfach|tag|nacht|mindestpreis)-?tarif/,
  /\w*stufen?|\w*zone|\w*staffel|\w*gruppe|\w*klasse|schwachlast|getrennte?r?|gemeinsame?r?|steuerbare?|unterbrechbare?|moderne?r?|intelligente[sm]?|konventionelle[rm]?|slp|rlm/,
  /\w*steuer|mwst|ust|\w*entgelte?|\w*kosten|\w*abhängige?r?|monatliche?r?|jährliche?r?|teilbetrag|\w*betrag|einheit|bezeichnung|position|leistung|bestandteile?|gesamt|summe|kilowattstunde|\w*laufzeit|monate|\w*garantie|tag|nacht/,
  /\w{4,}(?:ung|ungen|heit|keit|schaft|geräte?|ionen|nis|nisse|blatt|liste)|beispiel|zwei|drei|vier|alle|\w*mix|\w*bre[ms]+e|\w*kennzeichnung|hinweise?|erläuterung(?:en)?|überblick|blick|vorteile|\w*gebiet|(?:januar|februar|märz|april|mai|juni|juli|august|september|oktober|november|dezember)|[ivx]+|[\d.,]*|enwg|\w*gvv|imsys|ims|mme|kme|sehr|geehrte\w*/,
);

/** A name ends before these. */
export const LINKING_WORD =
  /(?:^|\s)(?:Für|Mit|Ohne|Ab|Bis|Der|Die|Das|Im|In|Bei|Nach|Gültig|FÜR|MIT|OHNE|VON|IM|IN|AUS|DES|NACH|GÜLTIG|DER|DIE|UND|ZUR|ZUM|AB|für|zum|zur|zu|mit|ohne|von|vom|in|im|aus|nach|gemäß|gem\.|der|die|das|des|den|dem|ein|eine[mnrs]?|und|u\.|oder|sowie|bei|beim|ab|bis|über|unter|auf|an|am|als|je|pro|inkl\.|zzgl\.|einschl\S*|gültig|außerhalb|innerhalb|während)(?=\s|$)/gu;

export const OF_ENERGY = anyOf(/strom|gas\b|gas[a-z]|wärme|tarif|therm|watt|power|mobil/);
export const OF_TARIFFS = whole(
  /basis|basic|klassik|classic|plus|fix|flex|natur|öko|komfort|comfort|premium|profi|online|direkt|smart|regio|vario|garant|spar|mini|maxi|aktiv|pur|best|treue|family|business/,
);
