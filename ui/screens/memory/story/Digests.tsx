import { BookOpenText, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { StoryPart } from '@/bindings';
import { Badge, Button, FaultNotice, Notice, showDialog, TextArea } from '@/shared/components';
import { commands, useCommand } from '@/shared/shell';
import { RowDialog } from '@/editor/forms/RowDialog';
import memory from '@/features/memory/Memory.module.css';
import { Part } from '@/features/memory/parts';
import { MovingButton, Unfilled } from '../moving/offers';
import styles from './Story.module.css';
import { t } from './words';

function titleOf({ layer, chapters: [first, last] }: StoryPart) {
  const chapters = first === last ? t.chapter(first) : t.range(first, last);
  return { arc: chapters, volume: t.volume(chapters), book: t.bookTo(last) }[layer];
}

const isWithin = (arc: StoryPart, volume: StoryPart) =>
  arc.chapters[0] >= volume.chapters[0] && arc.chapters[1] <= volume.chapters[1];

/** The book's page, each volume with its arcs folded away, then the arcs of the volume that is being written. */
export function Digests() {
  const { data: parts, error, refetch } = useCommand('storyParts', []);
  if (!parts) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (parts.length === 0) return <Unfilled icon={BookOpenText} title={t.noDigestsTitle} text={t.noDigestsText} />;

  const pages = parts.filter(({ layer }) => layer === 'book');
  // While the latest page is unwritten, the one before it still tells most of the story.
  const book = [...new Set([pages.findLast(({ text }) => text), pages.at(-1)])].filter((page) => page !== undefined);
  const volumes = parts.filter(({ layer }) => layer === 'volume');
  const arcs = parts.filter(({ layer }) => layer === 'arc');
  const loose = arcs.filter((arc) => !volumes.some((volume) => isWithin(arc, volume)));
  const due = [...book.slice(-1), ...volumes, ...arcs].filter(({ text, stale }) => !text || stale).length;
  const isBlank = parts.every(({ text }) => !text);
  return (
    <div className={memory.scroller}>
      <div className={memory.single}>
        {due > 0 && (
          <Notice
            className={styles.due}
            title={isBlank ? t.noDigestsTitle : t.due(due)}
            action={<MovingButton variant="primary" label={t.writeDue} />}
          >
            {isBlank && t.noDigestsText}
          </Notice>
        )}
        {book.map((part) => (
          <Digest key={part.chapters[1]} part={part} />
        ))}
        {volumes.map((volume) => (
          <Volume key={volume.chapters[1]} volume={volume} arcs={arcs.filter((arc) => isWithin(arc, volume))} />
        ))}
        {loose.map((part) => (
          <Digest key={part.chapters[1]} part={part} />
        ))}
      </div>
    </div>
  );
}

function Volume({ volume, arcs }: { volume: StoryPart; arcs: StoryPart[] }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Digest part={volume} />
      <details className={styles.arcs} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <ChevronRight size={14} />
          {t.arcs(arcs.length)}
          {arcs.some(({ stale }) => stale) && <Badge tone="warn">{t.stale}</Badge>}
        </summary>
        {isOpen && arcs.map((part) => <Digest key={part.chapters[1]} part={part} />)}
      </details>
    </>
  );
}

function Digest({ part }: { part: StoryPart }) {
  const { layer, text, stale, by_author } = part;
  const aside = (
    <>
      {stale && <Badge tone="warn">{t.stale}</Badge>}
      {by_author && <Badge>{t.yours}</Badge>}
      <Button variant="ghost" size="small" onClick={() => showDialog(DigestDialog, { part })}>
        {text ? t.edit : t.write}
      </Button>
    </>
  );
  return (
    <Part title={titleOf(part)} aside={aside}>
      {text ? (
        <p lang="zh-CN" className={styles.text} data-layer={layer}>
          {text}
        </p>
      ) : (
        <p className="hint">{t.unwritten}</p>
      )}
    </Part>
  );
}

function DigestDialog({ part, onClose }: { part: StoryPart; onClose: () => void }) {
  return (
    <RowDialog
      title={t.digestOf(titleOf(part))}
      description={t.digestText}
      initial={{ text: part.text }}
      save={({ text }) => commands.writeDigest(part.layer, part.chapters[1], text)}
      onClose={onClose}
    >
      {({ text }, change) => (
        <TextArea bare rows={10} lang="zh-CN" label={t.digest} value={text} onChange={(text) => change({ text })} />
      )}
    </RowDialog>
  );
}
