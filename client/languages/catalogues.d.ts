/** Made by `scripts/catalogues.ts` from the folders beside this file. */
declare module 'virtual:catalogues' {
  type Loader = () => Promise<{ default: import('./translate.js').Catalogue }>;
  const catalogues: Record<string, { name: string; menu: Loader; game: Loader }>;
  export default catalogues;
}
