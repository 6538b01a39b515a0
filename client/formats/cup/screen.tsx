import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../languages/translate.js';
import { InviteButton } from '../../ui/lobby/invite.js';
import { DialogButton } from '../../ui/parts/dialog.js';
import { IconButton } from '../../ui/parts/icon.js';
import { RaceChat, Remarks } from '../../ui/race/race-chat.js';
import { CsvButton } from '../../ui/results/csv-button.js';
import { Players, RaceTable, Routes } from '../../ui/results/details.js';
import { ResultsPage } from '../../ui/results/results-page.js';
import { SavedRace } from '../../ui/results/saved-race.js';
import type { ResultsProps } from '../../ui/room-props.js';

interface CupScreenProps extends ResultsProps {
  class: string;
  again: string;
  moreDetails?: ComponentChildren;
  children: ComponentChildren;
}

/** A cup's results, with the round's times and routes and the chat each one tap away. */
export function CupScreen({ class: name, again, moreDetails, children, ...props }: CupScreenProps): VNode {
  const { client, room, results } = props;
  const mine = results.rows.find(({ entrant }) => entrant.id === client.me.value?.id);
  const isChatOpen = useSignal(client.chat.isMidSentence);
  const tools = (
    <>
      {room.members.length > 1 && !room.classroom && (
        <IconButton
          icon="chat"
          label={t('chat.title')}
          onClick={() => (isChatOpen.value = !isChatOpen.value)}
        />
      )}
      <DialogButton
        wide
        title={t('results.round', { round: room.match.roundsPlayed })}
        label={t('results.details')}
      >
        <div class="results details">
          <div class="column">
            {moreDetails}
            <RaceTable {...props} rows={results.rows} />
            <SavedRace room={room} mine={mine} />
            <CsvButton {...props} />
            <Players {...props} />
            {!client.isSolo && <InviteButton client={client} room={room} />}
          </div>
          <Routes results={results} mine={mine} />
        </div>
      </DialogButton>
    </>
  );
  return (
    <ResultsPage {...props} class={`cup ${name}`} isCup again={again} hasRetry={false} tools={tools}>
      {children}
      {isChatOpen.value ? (
        <RaceChat client={client} isRunning={false} onClose={() => (isChatOpen.value = false)} />
      ) : (
        <Remarks client={client} room={room} withLines />
      )}
    </ResultsPage>
  );
}
