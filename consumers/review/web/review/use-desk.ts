import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useListener } from '../ui/use-listener';
import { useWorkbench } from '../workbench';
import { Desk } from './desk';

const POLL_MILLISECONDS = 2_000;
const RENEWAL_MILLISECONDS = 30_000;
/** A reviewer who has walked away stops holding documents. */
const ABSENCE_MILLISECONDS = 15 * 60_000;

/** A desk that stays filled and leased for as long as the component is shown and someone works at it. */
export function useDesk(wanted: string | undefined): Desk {
  const { api, domain } = useWorkbench();
  const [, setChanges] = useState(0);
  const desk = useMemo(() => new Desk(api, domain.name, () => setChanges((count) => count + 1)), []);
  const lastInput = useRef(Date.now());
  const isPresent = (): boolean => Date.now() - lastInput.current < ABSENCE_MILLISECONDS;
  const noteInput = (): void => {
    if (!isPresent()) void desk.renew();
    lastInput.current = Date.now();
  };

  useListener('keydown', noteInput);
  useListener('pointermove', noteInput);
  useListener('beforeunload', (event) => desk.saving > 0 && event.preventDefault());
  useListener('pagehide', () => desk.park());
  useListener('pageshow', ({ persisted }) => persisted && desk.unpark());
  useLayoutEffect(() => {
    desk.open(wanted);
    const timers = [
      setInterval(
        () => isPresent() && !document.hidden && desk.asked && desk.held.length < 2 && desk.fill(),
        POLL_MILLISECONDS,
      ),
      setInterval(() => isPresent() && desk.renew(), RENEWAL_MILLISECONDS),
    ];
    return () => {
      timers.forEach(clearInterval);
      desk.close();
    };
  }, []);
  return desk;
}
