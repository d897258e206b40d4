import { keysOf, type Token } from '../tokens';

const PLACES = `Alabama,Alaska,Arizona,Arkansas,California,Colorado,Connecticut,Delaware,District of Columbia,Florida,
Georgia,Hawaii,Idaho,Illinois,Indiana,Iowa,Kansas,Kentucky,Louisiana,Maine,Maryland,Massachusetts,Michigan,Minnesota,
Mississippi,Missouri,Montana,Nebraska,Nevada,New Hampshire,New Jersey,New Mexico,New York,North Carolina,North Dakota,
Ohio,Oklahoma,Oregon,Pennsylvania,Rhode Island,South Carolina,South Dakota,Tennessee,Texas,Utah,Vermont,Virginia,
Washington,West Virginia,Wisconsin,Wyoming,Alberta,British Columbia,Ontario,Quebec,England and Wales,England,Scotland,
Ireland,Australia,Austria,Belgium,Brazil,Canada,China,Denmark,Finland,France,Germany,Hong Kong,India,Israel,Italy,Japan,
Luxembourg,Netherlands,New Zealand,Norway,Poland,Singapore,Spain,Sweden,Switzerland,United Kingdom,United States,
Deutschland,Österreich,Schweiz`;

const BY_FIRST_WORD = Map.groupBy(PLACES.split(/,\s*/).map(keysOf), ([first]) => first);

/** The end of the name of a state or country that starts here, if one does. */
export function placeEnd(tokens: Token[], from: number): number | undefined {
  const name = BY_FIRST_WORD.get(tokens[from]!.key)?.find((keys) =>
    keys.every((key, at) => tokens[from + at]?.key === key),
  );
  return name && from + name.length;
}
