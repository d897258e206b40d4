import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { PDFDocument } from '@cantoo/pdf-lib';
import { generateSheet } from '@artifusion/energy/generator/generate-sheet';
import { sha256 } from '@artifusion/schemas/hash';
import { eventually } from '@artifusion/topology/testing/eventually';
import { describeUnless, describeWithServers } from '@artifusion/topology/testing/servers/describe-with-servers';
import { succeeds } from '@artifusion/topology/testing/servers/installation';
import { TOPICS } from '@artifusion/topology/topics';
import { createToken } from '../http/access/tokens';
import { deploymentUnderTest, PROGRAM } from '../testing/deployment-under-test';
import { ingest, verdictOf, watchResults } from '../testing/outsider';

let sheetsMade = 0;
const newSheet = async (scanShare = 0) => {
  const index = sheetsMade++;
  return { name: `sheet-${index}.pdf`, bytes: (await generateSheet({ seed: 31, index, scanShare })).bytes };
};

function running(servers) {
  const at = {};
  beforeAll(async () => {
    Object.assign(
      at,
      await deploymentUnderTest(servers?.(), { ARTIFUSION_KAFKA_PARTITIONS: '1', ARTIFUSION_WORKERS: '1' }),
    );
    mkdirSync((at.env.ARTIFUSION_INGEST_FOLDER = join(at.folder, 'drop')));
    at.service = await at.serve();
    at.watcher = await watchResults(at.platform);
  });
  afterAll(() => at.watcher?.stop().finally(at.close));
  at.run = async (command, ...args) => (await promisify(execFile)(command, args, { env: at.env })).stdout;
  at.lines = async (...args) =>
    (await at.run(process.execPath, PROGRAM, ...args, '--json'))
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  at.resultOf = (name) =>
    eventually(() => at.watcher.seen.find(({ result }) => result.correlationId === name).result, 110_000);
  at.save = ({ name, bytes }) => (writeFileSync(join(at.folder, 'drop', name), bytes), join(at.folder, 'drop', name));
  return at;
}

const sharedFiles = (async () => [
  await newSheet(),
  await newSheet(),
  await newSheet(),
  { name: 'cut.pdf', bytes: Buffer.from('%PDF-1.7\n1 0 obj') },
])();

async function verdictsOn(at) {
  await ingest(at.platform, await sharedFiles);
  return (await Promise.all((await sharedFiles).map(({ name }) => at.resultOf(name)))).map(verdictOf);
}

/** What a running service does in either mode. The last test stops it. */
function serviceContract(at) {
  test('decides what is ingested, and tells its probes, metrics and log', async () => {
    const verdicts = await verdictsOn(at);
    expect(verdicts.map(({ status }) => status)).toEqual(['review', 'review', 'review', 'rejected']);
    expect((await fetch(`${at.service.url}/healthz`)).status).toBe(200);
    await eventually(at.drained);
    const headers = { authorization: `Bearer ${await createToken(at.platform, 'prometheus', 'ingest')}` };
    const metrics = await (await fetch(`${at.service.url}/metrics`, { headers })).text();
    const series = [
      'results_total{status="review"} 3',
      'review_backlog{domain="energy"} 3',
      'consumer_lag{consumer="router"} 0',
      'dead_letters 0',
      'component_seconds_count{component=',
    ];
    for (const line of series) expect(metrics).toContain(`artifusion_${line}`);
    expect(readFileSync(at.service.logFile, 'utf8')).toContain(`"documentId":"${verdicts[0].documentId}"`);
  });

  test('answers extract and gold add beside it', async () => {
    const file = at.save(await newSheet());
    const [before] = await at.lines('extract', file);
    const label = { file, fields: { dateOfValidity: before.fields.dateOfValidity.value } };
    await at.run(
      process.execPath,
      PROGRAM,
      'gold',
      'add',
      at.save({ name: 'labels.jsonl', bytes: JSON.stringify(label) }),
    );
    const [after] = await at.lines('extract', at.save(await newSheet()));
    expect([before.status, after.status]).toEqual(['review', 'review']);
    expect(after.routingTable).toBeGreaterThan(before.routingTable);
  });

  test('buries garbage on every topic that it reads, goes on, and replays or discards it', async () => {
    const [{ consumers }] = await at.lines('topology');
    const prefix = at.env.ARTIFUSION_TOPIC_PREFIX || 'artifusion.';
    const readings = consumers.flatMap(({ name, reads }) =>
      reads.map((topic) => `${name} ${topic.slice(prefix.length)}`),
    );
    const expected = readings.filter((reading) => !reading.endsWith('documents.ingest')).sort();
    const buried = async () =>
      (await at.lines('dead-letters', 'list')).map(({ consumer, topic }) => `${consumer} ${topic}`).sort();
    // The test's own watcher would bury its share too.
    await at.watcher.stop();
    await at.platform.bus.publish(
      Object.keys(TOPICS).map((topic) => ({ topic, key: 'junk', value: Buffer.from('junk'), headers: {} })),
    );
    expect(await at.lines('extract', at.save(await newSheet()))).toMatchObject([{ status: 'review' }]);
    await eventually(at.drained);
    expect(await buried()).toEqual(expected);
    await at.run(process.execPath, PROGRAM, 'dead-letters', 'replay', '--all');
    await eventually(at.drained);
    expect(await buried()).toEqual(expected);
    await at.run(process.execPath, PROGRAM, 'dead-letters', 'discard', '--all');
    expect(await buried()).toEqual([]);
    at.watcher = await watchResults(at.platform);
  });

  test('drains on SIGTERM, and its parts in two processes finish the rest', async () => {
    const sheets = [];
    while (sheets.length < 40) sheets.push(await newSheet());
    await ingest(at.platform, sheets);
    expect(await at.service.stop('SIGTERM')).toBe(0);
    await Promise.all([
      at.serve('--only', 'intake,converters,decomposers,detectors,extractors'),
      at.serve('--only', 'router,coordinator'),
    ]);
    const results = await Promise.all(sheets.map(({ name }) => at.resultOf(name)));
    expect(results.filter(({ status, revision }) => status === 'review' && revision === 1)).toHaveLength(40);
  });
}

describe('serve in embedded mode', () => serviceContract(running()));

describeWithServers('serve on Kafka', (servers) => {
  describe('like embedded mode', () => serviceContract(running(servers)));

  const hasClients = succeeds('kcat', '-V') && succeeds('python3', '-c', 'import confluent_kafka.schema_registry.avro');
  describeUnless(
    hasClients ? undefined : "This needs kcat and Python's confluent-kafka",
    "with other people's clients",
    () => {
      const at = running(servers);
      const kcat = (name, ...args) =>
        at.run(
          'kcat',
          '-P',
          '-b',
          at.env.ARTIFUSION_KAFKA_BROKERS,
          '-t',
          `${at.env.ARTIFUSION_TOPIC_PREFIX}documents.ingest`,
          '-H',
          `correlation-id=${name}`,
          ...args,
        );

      test('gives the results of embedded mode', async () => {
        const embedded = await deploymentUnderTest();
        try {
          const paths = (await sharedFiles).map(at.save);
          const extract = (env) =>
            promisify(execFile)(process.execPath, [PROGRAM, 'extract', ...paths, '--json'], { env }).catch(
              (rejected) => rejected,
            );
          const outputs = await Promise.all([extract(at.env), extract(embedded.env)]);
          const [here, there] = outputs.map(({ stdout }) =>
            stdout
              .trim()
              .split('\n')
              .map((line) => verdictOf(JSON.parse(line))),
          );
          expect(here).toHaveLength(4);
          expect(here).toEqual(there);
        } finally {
          await embedded.close();
        }
      });

      test.each(['none', 'gzip', 'snappy', 'lz4', 'zstd'])(
        'takes a PDF from kcat with compression %s',
        async (codec) => {
          const sheet = await newSheet();
          // librdkafka sends uncompressed what compression does not shrink.
          const bytes = Buffer.concat([sheet.bytes, Buffer.alloc(200_000, ' ')]);
          await kcat(codec, '-z', codec, '-H', 'filename=Größe.pdf', at.save({ ...sheet, bytes }));
          expect(await at.resultOf(codec)).toMatchObject({
            status: 'review',
            file: 'Größe.pdf',
            documentId: sha256(bytes),
          });
        },
      );

      test('takes 20 MB from kcat, in the message or by its path', async () => {
        const pdf = await PDFDocument.load((await newSheet()).bytes);
        await pdf.attach(randomBytes(20 * 1024 * 1024), 'attachment.bin');
        const bytes = await pdf.save();
        await kcat('large', '-X', 'message.max.bytes=67108864', at.save({ name: 'large.pdf', bytes }));
        await kcat('by path', '-H', 'path=large.pdf', at.save({ name: 'placeholder', bytes: '-' }));
        await kcat('outside', '-H', 'path=../secret.pdf', at.save({ name: '../secret.pdf', bytes: '-' }));
        for (const name of ['large', 'by path'])
          expect(await at.resultOf(name)).toMatchObject({ status: 'review', documentId: sha256(bytes) });
        expect(await at.resultOf('outside')).toMatchObject({
          status: 'rejected',
          reasons: [expect.stringContaining('ingest folder')],
        });
      });

      test('decides a text PDF while a scan ahead of it on its partition is being read', async () => {
        const [scan, text] = [await newSheet(1), await newSheet()];
        await ingest(at.platform, [scan]);
        await eventually(async () =>
          expect(await at.platform.bus.lag('ocr', ['artifacts.PdfDocument', 'artifacts.ImgDocument'])).toBeGreaterThan(
            0,
          ),
        );
        await ingest(at.platform, [text]);
        const results = await Promise.all([at.resultOf(text.name), at.resultOf(scan.name)]);
        expect(results.map(({ status }) => status)).toEqual(['review', 'review']);
        expect([...at.watcher.answered.keys()].slice(-2)).toEqual([text.name, scan.name]);
      });

      test("is read by Python's confluent-kafka", async () => {
        const files = [await newSheet(), { name: 'note.txt', bytes: Buffer.from('no document') }];
        await ingest(at.platform, files);
        const reader = spawn('python3', ['examples/kafka/read_results.py'], {
          env: at.env,
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        const printed = [];
        createInterface({ input: reader.stdout }).on('line', (line) => printed.push(JSON.parse(line)));
        const find = (name) =>
          eventually(() => {
            const { topic, ...result } = printed.find(({ file }) => file === name);
            return [topic, result];
          });
        const read = await Promise.all(files.map(({ name }) => find(name))).finally(() => reader.kill());
        expect(read).toEqual([
          [expect.stringContaining('review.requested'), await at.resultOf(files[0].name)],
          [expect.stringContaining('results.rejected'), await at.resultOf(files[1].name)],
        ]);
      });
    },
  );
});
