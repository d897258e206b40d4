import { ArtifusionError } from '@artifusion/schemas/errors';
import { LIMITS } from '@artifusion/schemas/limits';
import type { Result } from '@artifusion/schemas/types.generated';
import pLimit from 'p-limit';
import { useState } from 'preact/hooks';
import { hasCode, type Api } from '../api';
import { refreshLiveData } from '../ui/use-loaded';
import { useWorkbench } from '../workbench';

export interface Upload {
  file: File;
  /** Set once the server has stored it. */
  documentId?: string;
  result?: Result;
  error?: unknown;
}

/** A browser opens six connections to a server, and the rest of the page needs some too. */
const [sending, asking] = [pLimit(2), pLimit(2)];
/** Short, so that two slow scans do not hide the results of the files behind them. */
const WAIT_SECONDS = 3;

async function resultOf(api: Api, documentId: string): Promise<Result> {
  for (;;) {
    try {
      return await asking(() => api.get<Result>(`documents/${documentId}`, { wait: WAIT_SECONDS }));
    } catch (error) {
      if (hasCode(error, 'unavailable')) await new Promise((resolve) => setTimeout(resolve, WAIT_SECONDS * 1000));
      else if (!hasCode(error, 'not-found')) throw error;
    }
  }
}

export const isFinished = ({ result, error }: Upload): boolean => Boolean(result ?? error);

/** Sends files, and follows each until it has a result. */
export function useUploads(): { uploads: Upload[]; add(files: File[]): void; clearFinished(): void } {
  const { api, t } = useWorkbench();
  const [uploads, setUploads] = useState<Upload[]>([]);

  const follow = async (file: File): Promise<void> => {
    const note = (news: Partial<Upload>): void =>
      setUploads((all) => all.map((upload) => (upload.file === file ? { ...upload, ...news } : upload)));
    try {
      if (file.size > LIMITS.documentBytes) {
        throw new ArtifusionError('limit-exceeded', t.uploads.tooLarge(LIMITS.documentBytes / 2 ** 20));
      }
      const { documentId } = await sending(() =>
        api.send<{ documentId: string }>('POST', 'documents', file, { file: file.name }),
      );
      note({ documentId });
      note({ result: await resultOf(api, documentId) });
      if (!sending.pendingCount && !asking.pendingCount) refreshLiveData();
    } catch (error) {
      note({ error });
    }
  };
  return {
    uploads,
    add(files) {
      setUploads((all) => [...all, ...files.map((file) => ({ file }))]);
      files.forEach(follow);
    },
    clearFinished: () => setUploads((all) => all.filter((upload) => !isFinished(upload))),
  };
}
