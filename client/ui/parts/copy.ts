import { showToast } from '../../state/messages.js';

/** Plain HTTP on a LAN has no `navigator.clipboard`, and the old command works everywhere. */
export function copyText(text: string, what: string): void {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', onCopy);
  // oxlint-disable-next-line typescript/no-deprecated
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
  if (copied) showToast(`${what} copied.`);
  else window.prompt(`${what}:`, text);
}
