import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { paths } from '../../../shared/protocol/urls.js';
import { t } from '../../languages/translate.js';
import { preferences } from '../../state/preferences.js';
import { go, hrefFor } from '../../state/route.js';
import { IconButton } from './icon.js';
import { Logo } from './logo.js';
import { OptionsButton } from './options.js';

export function Link({
  to,
  children,
  ...rest
}: {
  to: string;
  class?: string;
  children: ComponentChildren;
}): VNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={hrefFor(to)} onClick={onClick} {...rest}>
      {children}
    </a>
  );
}

export function SoundButton(): VNode {
  const { muted } = preferences;
  const toggle = (): unknown => (muted.value = !muted.value);
  return (
    <IconButton
      class="icon-button sound-button"
      icon={muted.value ? 'muted' : 'sound'}
      label={muted.value ? t('options.soundOn') : t('options.soundOff')}
      onClick={toggle}
    />
  );
}

interface PageProps {
  title: ComponentChildren;
  class: string;
  /** Top right. The way home, unless the page has its own. */
  tools?: ComponentChildren;
  /** Stays in reach at the bottom of the screen. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen takes the focus as it appears, so that keyboards and screen readers start from its title. A text box keeps it. */
export function Page({ title, tools, actions, children, class: name }: PageProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.activeElement?.matches('input[type=text]')) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main class={`page ${name}`}>
      <header>
        <Logo />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <OptionsButton />
        {tools ?? (
          <Link to={paths.home} class="button quiet">
            {t('common.menu')}
          </Link>
        )}
      </header>
      <div class="page-body">{children}</div>
      {actions && <footer class="actions">{actions}</footer>}
    </main>
  );
}

interface NoticeProps {
  title: string;
  text: string;
  waiting?: boolean;
  children?: ComponentChildren;
}

/** A wait or an error: what happened, and the next step. */
export function Notice({ title, text, waiting, children }: NoticeProps): VNode {
  return (
    <main class="notice">
      <Logo />
      <section class="card" role={waiting ? 'status' : 'alert'}>
        {waiting && <div class="runner" />}
        <h1>{title}</h1>
        <p>{text}</p>
        <div class="row">
          {children}
          <Link to={paths.home} class="button">
            {t('common.backToMenu')}
          </Link>
        </div>
      </section>
    </main>
  );
}
