import type { VNode } from 'preact';
import { useWorkbench } from '../workbench';

interface FeaturesProps {
  detected: Record<string, boolean>;
  /** Only these are sent, and become labels. */
  corrected: Record<string, boolean>;
  onChange(name: string, value: boolean): void;
}

export function Features({ detected, corrected, onChange }: FeaturesProps): VNode | null {
  const { t, title, domain } = useWorkbench();
  if (!domain.features.length) return null;
  return (
    <details class="features">
      <summary>{t.review.features}</summary>
      <div class="toggles">
        {domain.features.map(({ name }) => {
          const value = corrected[name] ?? detected[name];
          return (
            <label key={name} class={name in corrected ? 'changed' : undefined}>
              <input
                type="checkbox"
                checked={value === true}
                ref={(box) => void (box && (box.indeterminate = value === undefined))}
                onChange={(event) => onChange(name, event.currentTarget.checked)}
              />
              {title(name)}
            </label>
          );
        })}
      </div>
    </details>
  );
}
