/** Also as OCR misreads it: "GrnbH". */
const GMBH = '[Gg]?(?:m|rn)[bh]H|GMBH|Gmbh';

/** A word that is, or starts, a legal form. "Versorgungs-AG" ends in one. */
export const LEGAL_FORM = new RegExp(
  `(?:^\\(?|-)(?:g?(?:${GMBH})|AG|eG|e\\.G\\.?|SE|KG|KGaA|[Oo]HG|A[öo]R|A\\.ö\\.R\\.?|g?KU|GbR|Aktiengesellschaft|Kommunalunternehmen)[).,;:]{0,2}$`,
);

export const hasLegalForm = (name: string): boolean => name.split(' ').some((word) => LEGAL_FORM.test(word));

/** The kinds of utility whose name goes on with a place, tested on a plain word: "Stadtwerke", "Gasversorgung". */
export const UTILITY =
  /^(?:(?:stadt|gemeinde|kreis|markt|regional|verbandsgemeinde|uberland|elektrizitats|energie|e-|gas|strom|licht|kraft|versorgungs|insel|kommunal)werke?|werke|(?:energie|gas|erdgas|strom|elektrizitats)(?:versorgung|genossenschaft|gesellschaft)|(?:versorgungs|wirtschafts)betriebe?|uberlandzentrale)$/;

/** What the names of energy sellers tend to contain, tested on a plain name. */
export const OF_THE_TRADE = /werk|energ|strom|gas|versorg|elektri|licht|kraft|power|volt|watt|warme|vertrieb/;

/** Companies that a sheet names but that sell no energy, tested on a plain name. */
export const NO_SELLER =
  /netz(?!werk)|netze\b|\bgrid|verteil|bank\b|sparkasse|schlichtung|agentur|messdienst|metering|messstellen|inkasso|schufa|creditreform|druckerei|verlag|\btuv\b|trading hub|50hertz|amprion|tennet|\bepex\b|\beex\b/;

/** Without the punctuation of the sentence around it. A point that belongs to the legal form stays. */
export const trimmedName = (name: string): string =>
  name
    .replace(/^[„“"»(©\s]+|[“”"«,;:\s]+$/g, '')
    .replace(/(?<!\.\p{L})\.$/u, '')
    .replace(/^([^(]*)\)$/, '$1')
    .replace(/\b[Gg](?:m|rn)[bh]H\b/, 'GmbH');
