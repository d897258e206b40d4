import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, Chain } from '@artifusion/schemas/types.generated';

/** Runs chains on one document, and gives their answers by chain id. */
export type Ask = (chains: Chain[]) => Promise<Map<string, Answer>>;

/** A chain's way to its last text, which is empty where it has none, and the id of what follows. */
interface Parts {
  stem: Chain;
  stemId: string;
  tailId: string;
}

/** With fewer chains behind each stem, a round for the stems costs more than it saves. */
const CHAINS_PER_STEM = 8;

// Evaluation sends the same chain objects for thousands of documents.
const partsByChain = new WeakMap<Chain, Parts>();

function partsOf(chain: Chain): Parts {
  if (!partsByChain.has(chain)) {
    const end = chain.steps.findLastIndex(({ produces }) => produces === 'TextDocument') + 1;
    const stem = { steps: chain.steps.slice(0, end), goal: null };
    const tailId = chainIdOf({ steps: chain.steps.slice(end), goal: chain.goal });
    partsByChain.set(chain, { stem, stemId: chainIdOf(stem), tailId });
  }
  return partsByChain.get(chain)!;
}

/**
 * The chains' answers in their order, undefined where none came. Most ways to a document's text arrive at the same
 * content, so the texts are asked for first, and what follows only once for each different one.
 */
export async function askOnce(ask: Ask, chains: Chain[]): Promise<(Answer | undefined)[]> {
  const parts = chains.map(partsOf);
  const stems = new Map(parts.filter(({ stem }) => stem.steps.length).map(({ stemId, stem }) => [stemId, stem]));
  const isWorthARound = stems.size > 1 && chains.length >= CHAINS_PER_STEM * stems.size;
  const texts = isWorthARound ? await ask([...stems.values()]) : undefined;

  const asked = new Map<string, Chain>();
  const standIns = parts.map(({ stemId, tailId }, at) => {
    const key = `${texts?.get(stemId)?.hash ?? stemId}/${tailId}`;
    return asked.getOrInsert(key, chains[at]!);
  });
  const answers = await ask([...asked.values()]);
  return standIns.map((chain) => answers.get(chainIdOf(chain)));
}
