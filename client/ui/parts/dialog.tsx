import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { onSingleClick } from '../../input/double-click.js';
import { t } from '../../languages/translate.js';
import { IconButton, type IconName } from './icon.js';

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser's own dialog brings the focus trap and the Escape key. */
export function Dialog({ title, wide, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // The browser hands the focus back from a dialog that is closed, but not from one that is removed.
    return () =>
      queueMicrotask(
        () => opener instanceof HTMLElement && document.activeElement === document.body && opener.focus(),
      );
  }, []);
  return (
    <dialog ref={dialog} class={wide ? 'card wide' : 'card'} aria-label={title} onClose={onClose}>
      <header>
        <h2 dir="auto">{title}</h2>
        <IconButton icon="close" label={t('common.close')} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

type DialogButtonProps = Omit<DialogProps, 'onClose'> & { label?: string; icon?: IconName };

/** A button, and the dialog that it opens. With no label, it goes by the dialog's title. */
export function DialogButton({ title, label = title, icon, ...dialog }: DialogButtonProps): VNode {
  const isOpen = useSignal(false);
  const open = (): void => void (isOpen.value = true);
  return (
    <>
      {icon ? (
        <IconButton icon={icon} label={label} onClick={open} />
      ) : (
        <button onClick={open}>{label}</button>
      )}
      {isOpen.value && <Dialog title={title} {...dialog} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
  onClose: () => void;
}

export function Confirm({ title, text, yes, no, onYes, onClose }: ConfirmProps): VNode {
  const confirm = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row choices">
        <button onClick={onClose}>{no}</button>
        {/* The button that opened this may lie just underneath, and a double click is no answer. */}
        <button class="danger" onClick={onSingleClick(confirm)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

type ConfirmButtonProps = Omit<ConfirmProps, 'onClose'> & { label: string; class?: string };

/** A button that asks first. */
export function ConfirmButton({ label, class: name, ...question }: ConfirmButtonProps): VNode {
  const isAsking = useSignal(false);
  return (
    <>
      <button class={name} onClick={() => (isAsking.value = true)}>
        {label}
      </button>
      {isAsking.value && <Confirm {...question} onClose={() => (isAsking.value = false)} />}
    </>
  );
}
