/** The server's reasons and refusals that a reviewer meets. Any other is shown in English. */
const MESSAGES: [RegExp, string][] = [
  [/^no pipeline reads this field/, 'keine Pipeline liest dieses Feld'],
  [/^a pipeline missed its deadline/, 'eine Pipeline hat nicht rechtzeitig geantwortet'],
  [/^a pipeline failed/, 'eine Pipeline ist fehlgeschlagen'],
  [/^no value was found/, 'kein Wert gefunden'],
  [/^no record of the base data matches/, 'kein Treffer in den Stammdaten'],
  [/^no pipeline is good enough on documents of this kind/, 'keine Pipeline liest solche Dokumente gut genug'],
  [/^the (two )?pipelines disagree/, 'die Pipelines sind sich uneins'],
  [/^the reading is uncertain/, 'unsicher gelesen'],
  [/^the least certain field of this document/, 'das unsicherste Feld dieses Dokuments'],
  [/^too uncertain for approval/, 'zu unsicher für die Freigabe'],
  [/^(\S+) could not be detected/, '$1 ließ sich nicht erkennen'],
  [/^the text could not be read/, 'der Text war nicht lesbar'],
  [/^a page could not be read/, 'eine Seite war nicht lesbar'],
  [/^page (\d+) could not be read/, 'Seite $1 war nicht lesbar'],
  [/^no gold document has this combination of features.*/, 'kein Gold-Dokument hat diese Merkmale'],
  [/^the layout is too unlike the gold documents/, 'das Layout ähnelt keinem Gold-Dokument genug'],
  [/^there is no certificate.*/, 'es gibt noch kein Zertifikat'],
  [/^reopened by/, 'wieder geöffnet von'],

  [/^the file is empty/i, 'die Datei ist leer'],
  [/^the file is not a PDF, PNG, JPEG or TIFF document/, 'die Datei ist kein PDF-, PNG-, JPEG- oder TIFF-Dokument'],
  [/^(\S+: )?the PDF is protected by a password/i, 'das PDF ist durch ein Passwort geschützt'],
  [/^(\S+: )?the PDF is damaged$/i, 'das PDF ist beschädigt'],

  [/^the server cannot be reached/, 'der Server ist nicht erreichbar'],
  [/^(.{1,64}) is reviewing this document/, '$1 prüft dieses Dokument gerade'],
  [/^The document is already reviewed by (.*)/, '$1 hat das Dokument schon geprüft'],
  [/^The document is already rejected by (.*)/, '$1 hat das Dokument schon abgelehnt'],
  [/^The decision is on revision .*, by (.*)/, '$1 hat das Dokument inzwischen geändert'],
  [/^The domain \S+ has no routing table yet/, 'die Pipelines werden noch gemessen'],

  [/^(\d+) extractors agree on another value/, '$1 Extraktoren lesen übereinstimmend einen anderen Wert'],
  [/^another value was read/, 'ein anderer Wert wurde gelesen'],

  [
    /^There is no gold that can certify.*/,
    'Es gibt noch kein Gold, das als Nachweis taugt. Prüfen Sie die Stichproben, oder importieren Sie erfasste Werte mit `artifusion gold add`.',
  ],
  [/^About (\d+) more gold documents.*/, 'Etwa $1 weitere Gold-Dokumente dieser Qualität brächten ein Zertifikat.'],
  [
    /^(\d+) of (\d+) gold documents cannot certify.*/,
    '$1 von $2 Gold-Dokumenten taugen nicht als Nachweis. Es zählen nur importierte und Stichproben mit Sollwerten für alle Felder, jeder Text einmal.',
  ],
  [
    /^Of (\d+) documents that can certify, the strictest policy approves (\d+), (\d+) of them wrongly.* prove (.*) right\./,
    'Von $1 geeigneten Dokumenten gibt die strengste Regel $2 frei, $3 davon zu Unrecht. Das belegt $4 Richtigkeit noch nicht.',
  ],
  [
    /^More gold of this quality would not be enough.*/,
    'Mehr Gold dieser Qualität würde nicht reichen. Prüfen Sie die verdächtigen Sollwerte, oder verbessern Sie das schwächste Feld.',
  ],
  [
    /^Audits revoked the certificate on (\S+)\..*/,
    'Stichproben haben das Zertifikat am $1 widerlegt. Nur neueres Gold zählt.',
  ],
  [
    /^Removed documents that were misread still count \((\d+)\).*/,
    'Entfernte, falsch gelesene Dokumente zählen weiter ($1). Fügen Sie sie mit richtigen Sollwerten wieder hinzu.',
  ],
  [
    /^No sample can prove the FAP limit.*/,
    'Keine Stichprobe kann eine Grenze von 100 % belegen, also wird alles geprüft.',
  ],
];

export function inGerman(message: string): string {
  const known = MESSAGES.find(([pattern]) => pattern.test(message));
  return known ? message.replace(...known) : message;
}
