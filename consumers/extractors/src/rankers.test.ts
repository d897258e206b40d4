import { enumClassifier, spanRanker, typedRanker } from './components';
import { form, prose, scanned, times, trained } from './testing/trial';

const SURNAMES = 'Abara Brandt Corvin Dunmore Elwes Farrow Grell Hask Ilves Jorund Kestrel Lomax'.split(' ');
const surname = (index: number) => SURNAMES[index % SURNAMES.length]!;
const amount = (cents: number) => (cents / 100).toFixed(2);

describe('the typed ranker', () => {
  const booking = (n: number, deposit = n % 3 !== 0) =>
    form(
      `Booking ${5200 + 7 * n}|Guest account ${9100 - 3 * n}`,
      'Printed|Stay',
      `01/${10 + n}/2025|02/${1 + n}/2025 - 03/${2 + n}/2025`,
      `Rooms|${amount(20000 + 731 * n)}`,
      deposit ? `Deposit held|${amount(5000 + 13 * n)}` : '',
      `City tax|${amount(7000 - 90 * n)}`,
    );
  const deposits = () =>
    trained(
      typedRanker,
      'x: { type: decimal, optional: true }',
      times(18, (n) => [booking(n), n % 3 ? amount(5000 + 13 * n) : null]),
    );

  test('learns which value is meant from examples alone', () => {
    const account = trained(
      typedRanker,
      'x: { type: id }',
      times(6, (n) => [booking(n), `${9100 - 3 * n}`]),
    );
    const leaves = trained(
      typedRanker,
      'x: { type: date }',
      times(6, (n) => [booking(n), `2025-03-0${2 + n}`]),
    );
    expect(account(booking(15))).toMatchObject({ value: '9055', evidence: [{ page: 1, text: '9055' }] });
    expect(leaves(booking(15))?.value).toBe('2025-03-17');
  });

  test('says so where a document does not have the field', () => {
    const read = deposits();
    expect(read(booking(19))?.value).toBe('52.47');
    expect(read(booking(19, false))?.value).toBeNull();
  });

  test('gives the same model for the same examples', () => expect(deposits().json).toBe(deposits().json));

  test('is less sure where its gold contradicts itself', () => {
    const confidenceWith = (label: (n: number) => number) =>
      trained(
        typedRanker,
        'x: { type: id }',
        times(18, (n) => [booking(n), `${label(n)}`]),
      )(booking(19))!.confidence;
    expect(confidenceWith((n) => 9100 - 3 * n)).toBeGreaterThan(0.9);
    expect(confidenceWith((n) => (n % 2 ? 9100 - 3 * n : 5200 + 7 * n))).toBeLessThan(0.75);
  });

  test('finds nothing with no gold, or with gold that is not in its documents', () => {
    expect(trained(typedRanker, 'x: { type: decimal }')(booking(1))).toBeNull();
    expect(trained(typedRanker, 'x: { type: decimal }', [[booking(2), '1.23']])(booking(1))).toBeNull();
  });

  test('takes what a scan prints over a guess, where gold had no scans', () => {
    const slip = (n: number) =>
      form(`Net|${amount(4100 + 10 * n)}`, `Total|${amount(4700 + 10 * n)}`, `Paid|${amount(4900 + 10 * n)}`);
    const read = trained(
      typedRanker,
      'x: { type: decimal }',
      times(9, (n) => [slip(n), amount(4700 + 10 * n)]),
    );
    expect(read(scanned(slip(3)))?.value).toBe('47.30');
  });

  test('restores on a scan the separators that OCR lost', () => {
    const slip = (date: string, total: string) =>
      scanned(form(`Date ${date}`, 'Items|2', `Total|${total}`, 'Cash|90.00'));
    const gold = times(9, (n) => slip(`04/1${n}/2025`, amount(1210 + 115 * n)));
    const date = trained(
      typedRanker,
      'x: { type: date }',
      gold.map((input, n) => [input, `2025-04-1${n}`]),
    );
    const total = trained(
      typedRanker,
      'x: { type: decimal }',
      gold.map((input, n) => [input, amount(1210 + 115 * n)]),
    );
    const worn = slip('05t21t2025', '3145');
    expect(total(slip('05/21/2025', '31 45'))?.value).toBe('31.45');
    expect([date(worn)?.value, total(worn)?.value]).toEqual(['2025-05-21', '31.45']);
  });
});

describe('the span ranker', () => {
  const lease = (owner: string, tenant: string, agent: string) =>
    prose(
      `This lease is agreed between ${owner} (the "Owner") and ${tenant} (the "Tenant"), who rents the yard for a season.`,
      `Keys are kept by ${agent} and must be handed back when the lease ends.`,
    );

  test('lists names in running text, written as the labels write them', () => {
    const read = trained(
      spanRanker,
      'x: { type: text, many: true }',
      times(9, (n) => [
        lease(`${surname(n)} & Sons, Limited`, `Ada ${surname(n + 1)}`, `${surname(n + 2)} Estates Inc.`),
        [`${surname(n)} and Sons Ltd.`, `Ada ${surname(n + 1)}`],
      ]),
    );
    const found = read(lease('Quill & Vane, Limited', 'Oren T. Pike', 'Upton Keys Inc.'));
    expect(found?.value).toEqual(['Quill and Vane Ltd.', 'Oren T. Pike']);
    expect(found?.evidence).toHaveLength(2);
  });

  describe('on scans', () => {
    const slip = (...address: string[]) => scanned(form('CORNER SHOP', ...address, 'Tel: 555 0101', 'Total|4.20'));
    const addressOf = (n: number) => [
      `${n + 3} ${surname(n).toUpperCase()} AVENUE,`,
      ...(n % 2 ? ['UNIT 4,'] : []),
      `4${n}210 MILLBROOK`,
    ];
    const read = trained(
      spanRanker,
      'x: { type: text }',
      times(9, (n) => [slip(...addressOf(n)), addressOf(n).join(' ')]),
    );

    test('joins the lines of an address and repairs a misread word that gold knows', () =>
      expect(read(slip('71 TANNERY AVENUE,', '90555 HILLBROOK?'))?.value).toBe('71 TANNERY AVENUE, 90555 MILLBROOK'));

    test('recognises a known value through misreadings', () =>
      expect(read(slip('5 C0RV1N? AVENUE,', '42Z10? MILLBROOK'))?.value).toBe('5 CORVIN AVENUE, 42210 MILLBROOK'));
  });

  test('never changes what a text layer prints into a value that is nearly the same', () => {
    const letter = (name: string) => form(`Customer: ${name}`, 'Subject: Your order');
    const read = trained(
      spanRanker,
      'x: { type: text }',
      times(6, (n) => [letter(`${surname(n)} Trading Partners`), `${surname(n)} Trading Partners`]),
    );
    expect(read(letter('Brandl Trading Partners'))?.value).toBe('Brandl Trading Partners');
  });
});

describe('the enum classifier', () => {
  const CUES = { repair: 'The boiler leaks.', billing: 'My invoice is wrong.', moving: 'We relocate soon.' };
  const topics = Object.keys(CUES) as (keyof typeof CUES)[];
  const letter = (n: number, ...about: typeof topics) =>
    prose(`Dear ${surname(n)},`, ...about.map((topic) => CUES[topic]), 'Kind regards');

  test('learns the words that tell a value, and shows one as evidence', () => {
    const read = trained(
      enumClassifier,
      `x: { type: enum, values: [${topics}] }`,
      times(9, (n) => [letter(n, topics[n % 3]!), topics[n % 3]!]),
    );
    const found = read(prose('Hello,', 'since Monday our boiler leaks.'));
    expect(found?.value).toBe('repair');
    expect(found?.evidence[0]?.text).toMatch(/boiler|leaks/);
  });

  test('gives several values, or none', () => {
    const about = (n: number) => topics.filter((_, bit) => n & (1 << bit));
    const field = `x: { type: enum, values: [${topics}], many: true, optional: true }`;
    const read = trained(
      enumClassifier,
      field,
      times(24, (n) => [letter(n, ...about(n)), about(n)]),
    );
    expect(read(letter(2, 'repair', 'moving'))?.value).toEqual(['repair', 'moving']);
    expect(read(letter(2))?.value).toEqual([]);
  });
});
