import { useLayoutEffect, useRef } from 'preact/hooks';

/** Listens on the window for as long as the component is shown, always with the latest handler. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  handler: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listener);
    return () => removeEventListener(type, listener);
  }, [type]);
}
