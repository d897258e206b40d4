import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ReviewTask } from '../../src/task';
import { cellsOf, columnsOf, withCell, type Cells, type Place } from '../fields/cells';
import { focusCell, placeOf } from '../fields/focus';
import { pickedText, type Picked } from '../fields/picked-text';
import { save, saved } from '../saved';
import { useWorkbench } from '../workbench';
import { nextCandidate, nextOpen, NO_EDITS, statesOf, withField, type Edits, type FieldState } from './edits';

const FIRST_CELL: Place = { row: 0, column: 0 };

export interface Form {
  element: RefObject<HTMLDivElement | null>;
  edits: Edits;
  states: FieldState[];
  /** The field and cell that had the focus last. */
  active: number;
  place: Place;
  noteFocus(index: number, event: FocusEvent): void;
  /** Focuses a field at its first problem. Past the last field comes the button that submits. */
  goTo(index: number): void;
  /** Undefined takes back what was typed or confirmed. */
  change(index: number, cells: Cells | undefined): void;
  confirm(index: number): void;
  cycleCandidates(step: number): void;
  fillFrom(picked: Picked): void;
  setFeature(name: string, value: boolean): void;
  forget(): void;
}

/** The edits of one document, which are saved in the browser as they are made, and where the focus is. */
export function useForm(task: ReviewTask): Form {
  const { domain, notify, t, title } = useWorkbench();
  const key = `edits/${domain.name}/${domain.version}/${task.documentId}`;
  const [edits, setEdits] = useState(() => saved<Edits>(key) ?? NO_EDITS);
  const [{ active, place }, setFocus] = useState({ active: -1, place: FIRST_CELL });
  const states = statesOf(domain, task, edits);
  const element = useRef<HTMLDivElement>(null);
  const cardAt = (index: number): Element | undefined => element.current?.querySelectorAll('.field')[index];

  const edit = (next: Edits): void => {
    setEdits(next);
    save(key, next);
  };
  const goTo = (index: number): void => {
    const card = cardAt(index);
    if (!card) return element.current?.querySelector<HTMLElement>('.submit')?.focus();
    focusCell(card, states[index]?.problems[0]);
    card.scrollIntoView({ block: 'nearest' });
  };
  const refocus = useRef<number | undefined>(undefined);
  const change = (index: number, cells: Cells | undefined): void => {
    refocus.current = index;
    edit(withField(edits, states[index]!.field.name, cells));
  };

  useLayoutEffect(() => goTo(nextOpen(states, -1)), []);
  // Other values may have fewer rows, and so take away the cell that had the focus.
  useLayoutEffect(() => {
    const card = refocus.current === undefined ? undefined : cardAt(refocus.current);
    if (card && !card.contains(document.activeElement)) focusCell(card, refocus.current === active ? place : undefined);
    refocus.current = undefined;
  });

  return {
    ...{ element, edits, states, active, place, goTo, change },
    noteFocus: (index, event) => setFocus({ active: index, place: placeOf(event.target) ?? FIRST_CELL }),
    confirm(index) {
      const { field, cells, problems } = states[index]!;
      if (problems.length) return goTo(index);
      edit(withField(edits, field.name, cells));
      goTo(nextOpen(states, index));
    },
    cycleCandidates(step) {
      const state = states[active];
      if (state && (state.read.candidates.length || state.standing === 'corrected'))
        change(active, cellsOf(state.field, nextCandidate(state, step), domain.locale));
    },
    fillFrom(picked) {
      const state = states[active];
      const column = state && columnsOf(state.field)[place.column];
      const text = column && pickedText(column, picked, domain.locale);
      if (state && text) return change(active, withCell(state.field, state.cells, place, text));
      notify({ text: state ? t.review.cannotFill(title((column ?? state.field).name)) : t.review.chooseFieldFirst });
    },
    setFeature: (name, value) => edit({ ...edits, features: { ...edits.features, [name]: value } }),
    forget: () => save(key, undefined),
  };
}
