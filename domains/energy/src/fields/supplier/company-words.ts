import { anyOf } from '../../text/patterns';

/** The kinds of utility whose name goes on with a place, tested on a plain word: "Stadtwerke", "Gasversorgung". */
export const UTILITY = anyOf(
  /^(?!\w*(?:kraft|netz|zahl|regel)werke$)[a-z-]*werke$/,
  /^(?:stadt|gemeinde|regional|uberland|elektrizitats|energie|e-|gas|strom|licht)werk$/,
  /^(?:energie|gas|erdgas|strom|elektrizitats|elektro)-?(?:versorgung|genossenschaft|gesellschaft)$/,
  /^(?:versorgungs|wirtschafts|stadt|gemeinde|kommunal|energie)betriebe?$/,
  /^(?:uberlandzentrale|(?:energie|gas|strom|versorgungs)?(?:zweck)?verband|burgerenergie)$/,
);

/** What the names of energy sellers tend to contain, tested on a plain name. */
export const OF_THE_TRADE = /werk|energ|strom|gas|versorg|elektr|licht|kraft|power|volt|watt|warme|vertrieb/;

/** Companies that a sheet names but that sell no energy, tested on a plain name. */
export const NO_SELLER = anyOf(
  /netz(?:e\b|\b|ges|betr|serv|dienst)|\bnetz(?!werk)|\bgrid|verteil|infrastruktur/,
  /(?:\b|volks|raiffeisen|landes|post|commerz)bank\b|sparkasse|schlichtung|bundes|messdienst|metering|messstellen/,
  /inkasso|schufa|creditreform|druckerei|verlag|\btuv\b|trading hub|50hertz|amprion|tennet|\bepex\b|\beex\b/,
);

/** Without the punctuation of the sentence around it. A point that belongs to the legal form stays. */
export const trimmedName = (name: string): string =>
  name
    .replace(/^[„“"»(©\s]+|(?<![“”"«,;:\s])[“”"«,;:\s]+$/g, '')
    .replace(/(?<!\. ?\p{L}{1,3})\.$/u, '')
    .replace(/^([^(]*)\)$/, '$1')
    .replace(/\b[Gg](?:m|rn)[bh]H\b/, 'GmbH');
