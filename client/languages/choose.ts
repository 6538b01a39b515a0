const primary = (tag: string): string => tag.replace(/-.*/, '').toLowerCase();

/** The first of the wanted languages that is on offer, whatever its region or script, or else English. */
export function chooseLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const match = (tag: string): string | undefined =>
    offered.includes(tag) ? tag : offered.find((each) => primary(each) === primary(tag));
  return wanted.map(match).find(Boolean) ?? 'en';
}
