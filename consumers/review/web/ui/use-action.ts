import { useRef, useState } from 'preact/hooks';
import { useWorkbench } from '../workbench';

/** Runs one call at a time, and tells the user where it fails. Returns the trigger and whether it is running. */
export function useAction<Input = unknown>(action: (input: Input) => Promise<void>): [(input: Input) => void, boolean] {
  const { notify, problem } = useWorkbench();
  const [busy, setBusy] = useState(false);
  // A second key press can come before the next render.
  const running = useRef(false);
  const run = (input: Input): void => {
    if (running.current) return;
    setBusy((running.current = true));
    action(input)
      .catch((error: unknown) => notify({ text: problem(error), failed: true }))
      .finally(() => setBusy((running.current = false)));
  };
  return [run, busy];
}
