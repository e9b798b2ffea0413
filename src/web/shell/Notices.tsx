import type { VNode } from 'preact';
import { services } from '../client.ts';
import { downloadCampaign } from '../keeping.ts';
import { desk } from '../state.ts';
import { Button } from '../ui/controls.tsx';
import { dismiss, jobs, notices, type Notice } from '../work.ts';

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}

export function Notices(): VNode {
  const job = jobs.value.findLast(({ cancel }) => cancel) ?? jobs.value.at(-1);
  return (
    <div class="notices" role="status">
      {job && (
        <div class="notice job" key="job">
          <p>{job.label}…</p>
          {job.cancel && <Button label="Cancel" onClick={job.cancel} />}
          <progress aria-label={job.label} {...(job.done === undefined ? {} : { value: job.done })} />
        </div>
      )}
      {notices.value.map((notice) => (
        <div key={notice.text} class={notice.warning ? 'notice warning' : 'notice'}>
          <p>{notice.text}</p>
          {notice.action && <Button label={notice.action.label} onClick={() => act(notice)} />}
          <Button look="icon" icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

export function SaveWarning(): VNode | null {
  const { save } = desk.value;
  if (save !== 'full' && save !== 'failed') return null;
  return (
    <div class="save-warning" role="alert">
      <p>
        <strong>Not saved:</strong> this browser's storage {save === 'full' ? 'is full' : 'cannot be written'}. Your
        last save is intact, but newer changes will go when this tab closes.
      </p>
      <Button look="primary" icon="download" label="Download the campaign" onClick={downloadCampaign} />
      <Button label="Try again" onClick={() => services.campaigns.saveAgain()} />
    </div>
  );
}
