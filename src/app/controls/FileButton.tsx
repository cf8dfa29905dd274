import type { VNode } from 'preact';

export function FileButton({
  label,
  accept,
  onOpen,
}: {
  label: string;
  accept: string;
  onOpen: (file: File) => void;
}): VNode {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Otherwise the same file, mended and opened again, would count as no change.
          currentTarget.value = '';
          if (file) onOpen(file);
        }}
      />
    </label>
  );
}
