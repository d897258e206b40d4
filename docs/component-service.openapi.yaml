openapi: 3.1.0
info:
  title: An Artifusion component as an HTTP service
  version: 1.0.0
  description: Artifacts are the records of schemas/avro/artifacts.avdl as plain JSON, with bytes in base64. Members with a default may be left out.
paths:
  /info:
    get:
      summary: Declares the component. Asked on registration, before each call and every few seconds.
      responses:
        '200':
          description: The declaration.
          content:
            application/json:
              schema:
                type: object
                required: [name, version, consumes, produces, endpoint]
                properties:
                  name: { type: string, pattern: '^[A-Za-z0-9][\w.-]{0,63}$' }
                  version:
                    { type: string, description: 'Answers are cached under it, so change it with the behaviour.' }
                  consumes: { enum: [PdfDocument, ImgDocument, TextDocument, Paragraph, Table] }
                  produces: { enum: [ImgDocument, TextDocument, Paragraph, Table, Information, Feature] }
                  endpoint: { type: string, examples: [/decompose] }
                  domain: { type: string, description: The only domain that it serves. }
                  fields: { type: array, items: { type: string }, description: The fields that an extractor fills. }
                  fieldTypes: { type: array, items: { type: string }, examples: [[date, 'text[]']] }
                  features: { type: array, items: { type: string }, description: The features that a detector finds. }
                  cost: { type: number, minimum: 0, default: 100, description: Rough milliseconds per page. }
                  quality:
                    { type: number, minimum: 0, maximum: 1, default: 0.5, description: Assumed until gold measures it. }
                  needsTextLayer: { type: boolean, default: false }
  /{endpoint}:
    post:
      summary: Runs the component on one artifact. It may be called several times at once, and again for the same input.
      parameters:
        - { name: endpoint, in: path, required: true, schema: { type: string } }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [input]
              properties:
                input:
                  type: object
                  description: An artifact of the type that it consumes.
                  examples: [{ mediaType: application/pdf, content: JVBERi0x }]
                domain: { type: string, description: For extractors and detectors. }
                locale: { type: string, description: For extractors and detectors. }
                field:
                  { type: object, description: 'For an extractor: the name, type, values and columns of the field.' }
                feature: { type: string, description: For a detector. }
      responses:
        '200':
          description: An artifact of the type that it produces, or null for "nothing found".
          content:
            application/json:
              schema:
                type: [object, 'null']
                examples:
                  - {
                      value: '2025-01-01',
                      confidence: 0.9,
                      evidence: [{ page: 1, box: [72, 90, 180, 102], text: 01.01.2025 }],
                    }
                  - { tables: [{ page: 1, cells: [{ row: 0, col: 0, text: Net }] }] }
        '204': { description: Nothing found. }
        '503': { description: 'Not now (also 429, 502 and 504). The step fails, and is tried again when next wanted.' }
        default:
          {
            description: 'The step fails on this input, and is not tried again in this version. Redirects are not followed.',
          }
