/** Also as OCR misreads it: "GrnbH". */
const GMBH = '(?:g?[Gg])?(?:m|rn)[bh]H|GMBH|Gmbh';
const SHORT_FORMS = `${GMBH}|AG|eG|e\\. ?[GK]\\.?|SE|KG|KGaA|[Oo]HG|A[öoÖ]R|A\\. ?ö\\. ?R\\.?|AdöR|g?KU|GbR|e\\. ?V\\.|UG(?: \\(haftungsbeschränkt\\))?`;
const LONG_FORMS =
  'Aktiengesellschaft|AKTIENGESELLSCHAFT|Kommunalunternehmen|Kommanditgesellschaft|Anstalt (?:des )?öffentlichen Rechts|[Ee]ingetragene Genossenschaft|Gesellschaft mit beschränkter Haftung';
const PARTNERSHIP = ' ?(?:&|und|u\\.|\\+) ?C[Oo][.,]? ?(?:\\S+ )??(?:KGaA|KG|[Oo]HG)';
const FORM = `\\(?(?:${SHORT_FORMS}|${LONG_FORMS})(?:${PARTNERSHIP}|(?<=Kommunalunternehmen) \\(?AöR)?[).,;:“"]{0,3}(?= |$)`;

/** A legal form at the start of a text. "Versorgungs-AG" is a word that ends in one. */
export const LEGAL_FORM = new RegExp(`^(?:\\p{L}+-)?${FORM}`, 'u');
/** Any legal form in a text. */
export const WITH_LEGAL_FORM = new RegExp(`(?<=[ -])${FORM}`, 'u');

/** The kinds of utility whose name goes on with a place, tested on a plain word: "Stadtwerke", "Gasversorgung". */
export const UTILITY =
  /^(?:(?!\w*(?:kraft|netz|zahl|regel)werke$)[\p{L}-]*werke|(?:stadt|gemeinde|regional|uberland|elektrizitats|energie|e-|gas|strom|licht)werk|(?:energie|gas|erdgas|strom|elektrizitats|elektro)-?(?:versorgung|genossenschaft|gesellschaft)|(?:versorgungs|wirtschafts|stadt|gemeinde|kommunal|energie)betriebe?|uberlandzentrale|(?:energie|gas|strom|versorgungs)?(?:zweck)?verband|burgerenergie)$/u;

/** What the names of energy sellers tend to contain, tested on a plain name. */
export const OF_THE_TRADE = /werk|energ|strom|gas|versorg|elektr|licht|kraft|power|volt|watt|warme|vertrieb/;

/** Companies that a sheet names but that sell no energy, tested on a plain name. */
export const NO_SELLER =
  /netz(?:e\b|\b|ges|betr|serv|dienst)|\bnetz(?!werk)|\bgrid|verteil|infrastruktur|(?:\b|volks|raiffeisen|landes|post|commerz)bank\b|sparkasse|schlichtung|bundes|messdienst|metering|messstellen|inkasso|schufa|creditreform|druckerei|verlag|\btuv\b|trading hub|50hertz|amprion|tennet|\bepex\b|\beex\b/;

/** Without the punctuation of the sentence around it. A point that belongs to the legal form stays. */
export const trimmedName = (name: string): string =>
  name
    .replace(/^[„“"»(©\s]+|[“”"«,;:\s]+$/g, '')
    .replace(/(?<!\. ?\p{L})\.$/u, '')
    .replace(/^([^(]*)\)$/, '$1')
    .replace(/\b[Gg](?:m|rn)[bh]H\b/, 'GmbH');
