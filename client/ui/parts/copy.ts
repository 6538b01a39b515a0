import { t } from '../../languages/translate.js';
import { showToast } from '../../state/messages.js';

/** Plain HTTP on a LAN has no `navigator.clipboard`, but it has the old command. */
function copyByCommand(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', onCopy);
  // oxlint-disable-next-line typescript/no-deprecated
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', onCopy);
  return copied;
}

export function copyText(
  text: string,
  what: 'link' | 'invite' | 'lan' | 'private' | 'maze' | 'result',
): void {
  const confirm = (): void => showToast(t('common.copied', { what }));
  const fallBack = (): unknown =>
    copyByCommand(text) ? confirm() : window.prompt(t('common.copyByHand'), text);
  if (navigator.clipboard) navigator.clipboard.writeText(text).then(confirm, fallBack);
  else fallBack();
}
