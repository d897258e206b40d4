import { fold } from '../../text/fold';
import { anyOf, meaningsIn, type Vocabulary } from '../../text/patterns';
import { remembered } from '../../text/remembered';

export type Kind = 'commodity' | 'basic' | 'metering';
export type Tax = 'net' | 'gross';
export type Per = 'kWh' | 'MWh' | 'year' | 'month' | 'other';
export type Rate = 'peak' | 'off-peak';
export type Meter = 'single-rate' | 'dual-rate';
export type Group = 'household' | 'business';
export type Item = 'conventional-meter' | 'modern-meter' | 'smart-meter' | 'transformer' | 'switching' | 'other';
export type Appliance = 'heat-pump' | 'storage-heating' | 'e-mobility';
export type Contract = 'basic-supply' | 'substitute-supply' | 'special-contract';

export const KINDS: Vocabulary<Kind> = [
  [
    'commodity',
    anyOf(
      /(?:arbeits|verbrauchs|energie|mengen|kilowattstunden|kwh)-? ?(?:preis|entgelt)|\bap(?:[hn]t)?\b/,
      /verbrauchsabhängig|(?:durchschnitts|mindest|grenz)preis/,
    ),
  ],
  [
    'basic',
    anyOf(
      /grund-? ?(?:preis(?!-?(?:tarif|stufe|regel))|gebühr|entgelt|betrag|kosten)/,
      /(?:grund|leistungs)- ?(?:und|u\.|\/|&) ?(?:mess|verrechnungs)/,
      /(?:service|monats|jahres|kunden)-?(?:pauschale|preis)|(?:basis|bereitstellungs|sockel)(?:preis|betrag)/,
      /verbrauchsunabhängig|feste[rn]? leistungspreis|leistungspreis,? (?:\(?fest|je (?:kunden)?anlage)|\bgp\b/,
    ),
  ],
  [
    'metering',
    anyOf(
      /(?:mess|verrechnungs|zähler|schalt)-? ?(?:preis|entgelt|gebühr|miete|kosten)|mess- und schalt/,
      /messstellen(?:betrieb|entgelt)|zusatz(?:gerät|einrichtung)|(?:entgelte?|preise?) für (?:die )?(?:mess|zähler)/,
    ),
  ],
];

export const kindIn = remembered((label) => meaningsIn(fold(label), KINDS)[0]);

export const CURRENCIES: Vocabulary<'cent' | 'euro'> = [
  ['cent', /(?<![a-z])(?:ct|cent)(?![a-z])|ct\W?kwh/],
  ['euro', /€|(?<![a-z])euro?(?![a-z])/],
];

/** Says how much is consumed in a year, not what a price is per. */
export const YEARLY_CONSUMPTION =
  /(?:kwh|kilowattstunden|verbrauch|abnahme|menge)\)? ?(?:\/|pro|im|je) ?(?:jahr|a\b)|jahrlich\w* (?:verbrauch|abnahme)/g;

export const PERIODS: Vocabulary<Per> = [
  [
    'other',
    anyOf(
      /(?:€|euro?) ?(?:\/|je|pro) ?(?:kw|kva)\b|(?:\/|\bje|\bpro) ?(?:m³|m3|kubik|kvarh|min\b|tag\b)/,
      /\bg ?\/ ?kwh|je (?:\w+ )?kilowatt\b|\bje (?:weiter\w+ )?kw\b/,
    ),
  ],
  ['kWh', /(?:\/|\bje|\bpro) ?(?:\w+ )?(?:kwh|kilowattstunde)/],
  ['MWh', /(?:\/|\bje|\bpro) ?mwh/],
  [
    'month',
    anyOf(
      /(?:\/|\b(?:je|pro|im) (?:\w+ und )?) ?(?:monat|mon\b|mt\b)|monatlich|\bmtl\b|monats(?:grund|preis|pausch|betrag)/,
      /^monat$|\bmonatl\b|\bp\. ?m\.|(?:\/ ?|\b(?:je|pro) (?:angefangene\w+ )?)(?:kalender|liefer|abrechnungs)?monat|monatsbeitrag/,
    ),
  ],
  [
    'year',
    anyOf(
      /(?:\/|\b(?:je|pro|im) (?:\w+ und )?) ?(?:jahr|a\b)|\bjährl|p\. ?a\.|jahres-?(?:grund|preis|pausch|mess|entgelt)/,
      /^jahr$/,
    ),
  ],
];

export const VAT = anyOf(/(?:umsatz|mehrwert)-? ?steuer|\bmwst|\bust\b/);
const VAT_AHEAD = String.raw`[^;:()]{0,45}?(?:${VAT.source})`;

export const TAXES: Vocabulary<Tax> = [
  ['net', /netto/],
  ['gross', /brutto/],
];
/** Counts where neither "netto" nor "brutto" is said. */
export const VAT_PHRASES: Vocabulary<Tax> = [
  [
    'net',
    anyOf(
      new RegExp(String.raw`\b(?:ohne|o(?=\.)|zzgl|zuzüglich|e[xk]+[kc]l\w*|vor|plus|hinzu komm\w+)\b${VAT_AHEAD}`),
      new RegExp(`(?:${VAT.source})[^;:]{0,60}(?:hinzu|zusätzlich|nicht enthalten)`),
    ),
  ],
  [
    'gross',
    anyOf(
      new RegExp(String.raw`\b(?:mit|m(?=\.)|in[kc]l\w*|einschl\w*|enthalten|enthält|beinhalte\w+)\b${VAT_AHEAD}`),
      new RegExp(`(?:${VAT.source})[^;:]{0,40}(?<!nicht )enthalten`),
      /endpreis/,
    ),
  ],
];

const LEVIES = anyOf(
  /(?:strom|energie|erdgas|gas|öko|mineralöl)-?steuer|umlage|abgabe|\bsteuern\b|\bco ?[2₂](?!\W?(?:neutral|frei|komp))/,
  /\bbehg|emission|\beeg\b(?!-anlage)|\bkwkg?\b/,
  /netz-?(?:entgelt|nutzung|kosten|zugang|grund|arbeits)|\bnetz\b|stromnev|offshore|abschaltbar|belastungen|kraft-wärme/,
);
/** A net price that lacks more than VAT. */
export const WITHOUT_LEVIES = anyOf(
  new RegExp(
    String.raw`\b(?:ohne|zzgl|zuzüglich|e[xk]+[kc]l\w*|vor)\b[^;:]{0,25}?(?:${LEVIES.source}|(?:strom|energie)- und)`,
  ),
);
export const COMPONENT = anyOf(
  LEVIES,
  /beschaffung|vertrieb|einkauf|marge|(?:versorger|lieferanten|energie|kosten)-?anteil/,
  /(?<!(?:feste|fixe|variable|abhängige)[rn] )\banteil\b|\bsaldo|^\W*(?:davon|darin|hiervon)\b|^am (?:verbrauchs|grund|arbeits)/,
);
/** Introduces a list of what a price is made of. */
export const BREAKDOWN = anyOf(
  /zusammensetzung|\bsetz\w+ sich|bestandteile|aufschlüsselung|fließ\w+ .{0,40}\bein\b|einfließend|kalkulation/,
  /enthalten(?: sind)?\W*(?:\(.*)?$|enthalten sind|enthaltene|darin|hierin|netzbetreibers|rechnerisch/,
  /regulatorisch|transparenzangabe|\bsteckt i|erläuterung (?:des|zum) .{0,15}preis/,
);
export const TOTAL = anyOf(/gesamt|summe|endpreis|^=/);

/** Amounts that are no recurring price of energy. */
export const EXTRA = anyOf(
  /bonus|rabatt|prämie|gutschrift|\wvorteil\b|freiwillig|spende/,
  /nachlass|ersparnis|\bspar(?:en|st)\b|vergütung|einmalig|guthaben|erstattung|reduzierung|entlastung/,
  /mahn(?:ung|kosten|geb)|sperrung|inkasso(?!zähler)|wiederherstell|unterbrechung|rücklast|verzug|zwischen(?:ab)?rechnung|rechnungs(?:kopie|nachdruck|zweit)/,
  /(?:unterjährige|zusätzliche|jährliche|monatliche)\w* (?:ab)?(?:rechnung|lesung)|papierrechnung/,
  /(?<!selbst|fern)ablesung|verlegung|montage|plombe|wiederinbetrieb|inbetriebsetzung|korrektur|einstellung de/,
  /(?<!\([^()]{0,30}|optionale[rm] )\b(?:zähler)?(?:ein|aus|um)bau\b|zähler(?:wechsel|tausch|sperre)|austausch|prüfung|durchschnitt(?!s-?preis)/,
  /ratenzahlung|höchstpreis|preisbremse|blind(?:strom|arbeit)/,
  /differenz|veränderung|entlastet|\bweniger\b(?! als)|^\W*(?:änderung|erhöhung|senkung)(?: in)?\W*(?:netto|brutto|ct|€|$)/,
  /mehrkosten|\babschlag|jahreskosten|gesamtkosten|kosten (?:pro|im) (?:jahr|monat)/,
);
export const EXAMPLE = anyOf(
  /\wbeispiel|beispiel(?:rechnung|haushalt|kund|haft)|^(?:ein )?beispiele?(?::|$| für| bei| mit| \d)/,
  /muster(?:haushalt|rechnung|kund)|modellrechnung/,
);
export const SURCHARGE = anyOf(
  /zuschlag|aufschlag|aufpreis|(?:zusätzliche|weitere)[nmr]? \w*zähler|erhöht sich .{0,50}\bum\b|\bum \W*$/,
);

/** Wording about the meter that holds the words of a rate. */
export const SCHWACHLAST_OPTION =
  /(?:mit|ohne) (?:schwachlast|nachtstrom|niedertarif|nt\b|ht ?\/ ?nt)\S*|schwachlast-?regelung/g;
export const OUTSIDE_OFF_PEAK = anyOf(
  /(?:außerhalb (?:de[rs] )?|\bnicht-? ?)(?:schwachlast|niedertarif|nt\b|nacht|nebenzeit|sparzeit|freigabe)|übrige\w* zeit/,
);
export const RATES: Vocabulary<Rate> = [
  [
    'peak',
    anyOf(
      /\b(?:ap)?ht\b|hoch-?(?:tarif|last|preis)|haupt(?:tarif|zeit)|starklast|tag(?:es)?-?(?:tarif|preis|zeit|nachladung|arbeits)/,
    ),
  ],
  [
    'off-peak',
    anyOf(
      /\b(?:ap)?nt\b|nieder-?(?:tarif|last)|niedrig(?:tarif|last|preis)|neben(?:tarif|zeit)|schwachlast|sparzeit|\bnacht-?(?:preis|zeit|arbeits)/,
    ),
  ],
];
export const TIMES_OF_DAY: Vocabulary<Rate> = [
  [
    'peak',
    anyOf(
      /(?<!pro |je |\/)\btag(?:s|süber|strom|stunden|(?:es)?(?:verbrauch|bezug))?\b/,
      /(?:normal|standard|regel)(?:zeit|stunden)/,
    ),
  ],
  [
    'off-peak',
    anyOf(
      /\bnacht(?:s|strom|tarif|stunden|verbrauch|bezug|(?:auf)?lad\w+|stromtarif)?\b/,
      /(?:lade|spar)(?:fenster|stunden|zeit)|freigabe(?:zeit|stunden)/,
    ),
  ],
];
/** A column that serves both kinds of meter. */
export const SINGLE_OR_PEAK =
  /\b(?:et|eintarif) ?(?:\/|bzw\.?|oder) ?(?:ht|hochtarif)\b|\b(?:ht|hochtarif) ?(?:\/|bzw\.?|oder) ?(?:et|eintarif)\b/;
export const METERS: Vocabulary<Meter> = [
  [
    'single-rate',
    anyOf(
      /\bein(?:fach)?-?tarif|\bein- (?:und|oder)|\b1-tarif|einfachmessung/,
      /ohne tarif(?:um)?schalt|\bet\b|ohne (?:schwachlast|nachtstrom|niedertarif|nt\b|ht ?\/ ?nt)/,
    ),
  ],
  [
    'dual-rate',
    anyOf(
      /(?:zwei|doppel|mehr|\b2)(?:fach)?-?tarif|\b[dz]t\b|zwei zählwerk|(?:mit|inkl\.|einschl\S+) tarif(?:um)?schalt/,
      /mit (?:schwachlast|nachtstrom|niedertarif|nt\b)|(?<!ohne )(?:schwachlast-?(?:regelung|tarif)|\bht ?(?:\/|und|\+) ?nt\b)/,
    ),
  ],
];

export const GROUPS: Vocabulary<Group> = [
  ['household', anyOf(/(?<!nicht-? ?|keine? )haushalt|privat/)],
  [
    'business',
    anyOf(
      /gewerb|geschäftskund|beruflich|(?:nicht-? ?|keine? )haushalt|firmenkund|unternehmen\b|business|sonstige[rn]? bedarf/,
    ),
  ],
];

/** Of several that a label names, the first in this list decides. */
export const ITEMS: Vocabulary<Item> = [
  [
    'other',
    anyOf(
      /mess- und schalt|leistungs(?:mess|zähler)|lastgang|maximum|modem|mengenumwerter/,
      /(?:vorkassen?|prepa\w*|inkasso|münz|karten)-?(?:zähler|system)/,
    ),
  ],
  ['smart-meter', anyOf(/\bintell(?:igent|\.)|\bims(?:ys)?\b|smart[ -]?meter/)],
  ['modern-meter', anyOf(/modern|\bmod\. mess|\bmme\b|digital/)],
  ['transformer', /wandler/],
  ['switching', anyOf(/^\W*(?:tarif)?schalt(?:gerät|uhr|ung)\w* (?:für|bei) /)],
  [
    'conventional-meter',
    anyOf(/(?<!je |pro )zähler(?!platz)|\bkonv(?:entionell|\.)|herkömmlich|ferraris|\bkme\b|tarifmessung|\bg ?\d+\b/),
  ],
  [
    'switching',
    anyOf(
      /schalt(?:ung|gerät|uhr|einricht|anlage|preis|empf|relais)|(?:rund|tarif)steuer|steuer(?:gerät|box|einricht|ungseinr)/,
    ),
  ],
];

export type Age = 'old' | 'present' | 'new';
export const AGES: Vocabulary<Age> = [
  ['present', /^(?:ihre? )?(?:preise? )?(?:aktuell|derzeit|heut|jetz|zurzeit)/],
  [
    'old',
    anyOf(/bisher|\balte?[rn]?\b|vorher|zuvor|bislang|vorjahr\b|bis dahin|früher|zum vergleich|\bstatt\b|\baltpreis/),
  ],
  ['new', anyOf(/\bneue?[rn]?\b|künftig|neupreis/)],
];

export const APPLIANCES: Vocabulary<Appliance> = [
  ['heat-pump', anyOf(/wärme-?pumpe|\bwp\b/)],
  [
    'storage-heating',
    anyOf(
      /speicher-?(?:heiz|ofen|öfen|strom|wärme)|nachtwärme|nachtstrom-?heiz|\bspeicher$|(?:nacht|wärme|elektro)(?:strom)?-?speicher|\bnsh\b/,
    ),
  ],
  [
    'e-mobility',
    anyOf(
      /wallbox|e-?mobil|elektro-?(?:mobil|auto|fahrzeug)|\be-(?:auto|fahrzeug)|(?:auto|lade|fahr)-?strom|lade(?:punkt|station|einrichtung|säule)/,
    ),
  ],
];
export const CONTRACTS: Vocabulary<Contract> = [
  [
    'basic-supply',
    anyOf(
      /(?<!außerhalb der |als die |als in der |gegenüber (?:der|unserer) |vergleich zur )grund-?versorgung(?!sgebiet)/,
      /als (?:ihr )?(?:örtlicher )?grundversorger|grund-? ?(?:und|u\.|\/|&|bzw\.) ?ersatz/,
    ),
  ],
  ['substitute-supply', /ersatz-?(?:versorgung|belieferung)|^preis\w* (?:nach|gem\S+) § ?38 enwg/],
  [
    'special-contract',
    anyOf(/sonder-?(?:vertr|abkommen|tarif|produkt|kunde|preis|vereinbarung)|wahltarif|außerhalb der grundversorgung/),
  ],
];

const SENTENCE_WORD = anyOf(
  /\b(?:ist|sind|wird|werden|wurden?|beträgt|betragen|gilt|gelten|kostet|kosten sie|kann|können|haben|hat|sich|wir|sie|du|es|liegt|bleib(?:t|en))\b/,
  /\b(?:enthält|beinhalte[nt]|zahl(?:en|st|t)|steigt|sinkt|fällt|fallen|fließen|kommt|kommen|erhalten|berechne[nt]|bietet|liefert|erfolgt|dauert)\b/,
);
/** Labels and headings have no verbs and no pronouns, except in brackets or a closing relative clause. */
export const isSentence = remembered((folded) =>
  SENTENCE_WORD.test(folded.replace(/\([^()]*\)|, (?:die|welche) [^,.:]*$/g, '')),
);

export const CONTRACT_TERMS = anyOf(/laufzeit|garantie|preisbindung|kündigung/);

export type Energy = 'electricity' | 'gas' | 'other';
export const ENERGIES: Vocabulary<Energy> = [
  ['electricity', anyOf(/strom(?!steuer|nev|gvv|wandler)|elektri/)],
  ['gas', /gas(?!se|t|werk|speicher)/],
  [
    'other',
    anyOf(
      /^\W*(?:\w{1,3}[.)] )?(?:trink|ab|schmutz)?wasser(?:preise?|versorgung|gebühren|tarife?)?(?:$| \()|(?:fern|nah)wärme/,
    ),
  ],
];

export const SAMPLE = anyOf(/\d[ -]personen?\b|\bsingle\b|familie\b|(?:^|\bbei .{0,40}?)\d\.?\d{3} ?kwh/);
