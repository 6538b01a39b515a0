import type { VNode } from 'preact';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

interface FileButtonProps {
  label: string;
  multiple?: boolean;
  onFile: (file: File, ...more: File[]) => void;
}

export function FileButton({ label, multiple, onFile }: FileButtonProps): VNode {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file, ...more] = input.files ?? [];
    if (file) onFile(file, ...more);
    // Or choosing the same file again, after mending it, would do nothing.
    input.value = '';
  };
  return (
    <label class="button file-button">
      {label}
      <input type="file" multiple={multiple} onChange={onChange} />
    </label>
  );
}

/** Spread onto an element to take a dropped file. */
export function dropTarget(
  onFile: (file: File) => void,
): Record<'onDragOver' | 'onDrop', (event: DragEvent) => void> {
  return {
    onDragOver: (event) => event.preventDefault(),
    onDrop(event) {
      event.preventDefault();
      const [file] = event.dataTransfer?.files ?? [];
      if (file) onFile(file);
    },
  };
}
