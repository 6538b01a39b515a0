/**
 * A browser's translator swaps each text node for elements of its own, and Preact goes on writing to the node that it
 * made. So when such a node changes, it is put back, and the translator takes it from there.
 */
export function keepTextLiveWhenTranslated(root: Element): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      if (type === 'characterData') standIns.get(target)?.replaceWith(target);
      const [removed] = removedNodes;
      const standIn = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!(removed instanceof Text) || !(standIn instanceof Element)) continue;
      standIns.set(removed, standIn);
      observer.observe(removed, { characterData: true });
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
