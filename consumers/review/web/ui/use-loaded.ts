import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  /** The last that was loaded. It stays while the next is on its way, so that nothing flickers. */
  value?: Value;
  error?: unknown;
}

const reloads = new Set<() => void>();

/** Loads all live data again, after something that changed it. */
export const refreshLiveData = (): void => reloads.forEach((reload) => reload());

/** Loads whenever the inputs change. With `liveSeconds` it loads again that often, while the page is visible. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[], liveSeconds?: number): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let latest = 0;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const schedule = (seconds: number): void => {
      timer = setTimeout(() => (document.hidden ? schedule(1) : reload()), seconds * 1000);
    };
    const reload = async (): Promise<void> => {
      clearTimeout(timer);
      const attempt = ++latest;
      const outcome = await load().then(
        (value) => ({ value, error: undefined }),
        (error: unknown) => ({ error }),
      );
      if (attempt !== latest) return;
      setLoaded((before) => ({ ...before, ...outcome }));
      if (liveSeconds) schedule(liveSeconds);
    };
    void reload();
    if (liveSeconds) reloads.add(reload);
    return () => {
      latest++;
      clearTimeout(timer);
      reloads.delete(reload);
    };
  }, inputs);
  return loaded;
}
