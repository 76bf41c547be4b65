import {
  Ban,
  BookOpen,
  Clock,
  Eraser,
  FileText,
  GitMerge,
  type LucideIcon,
  Mountain,
  PenTool,
  Plus,
  Repeat,
  SlidersHorizontal,
  UserPen,
} from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { CastMember, DocumentRow } from '@/bindings';
import { Button, IconButton, NameDialog, onEnter, SearchField, showDialog, SideLine } from '@/shared/components';
import styles from '@/shared/components/SideList.module.css';
import { containing } from '@/shared/containing';
import { commands } from '@/shared/shell';
import { choosePage } from '@/features/bible/focus';
import { CastOffer } from '@/features/cast/CastOffer';
import { t } from './words';

const ICONS = {
  main_outline: FileText,
  world: Mountain,
  timeline: Clock,
  style: PenTool,
  author: UserPen,
  words: Ban,
  note: FileText,
};
const pinyin = new Intl.Collator('zh', { numeric: true });
const leadsFirst = (a: CastMember, b: CastMember) => Number(b.lead) - Number(a.lead) || pinyin.compare(a.name, b.name);

/** Keeps the chosen line in sight. */
function reveal(line: HTMLElement | null) {
  line?.scrollIntoView({ block: 'nearest' });
}

interface Props {
  documents: DocumentRow[];
  cast: CastMember[];
  shown: string;
}

export function SideList({ documents, cast, shown }: Props) {
  const [sought, setSought] = useState('');
  const wanted = sought.trim();
  const matches = containing(sought);
  const nameOf = ({ kind, title }: DocumentRow) => (kind === 'note' ? title : t[kind]);
  const sorted = useMemo(() => cast.toSorted(leadsFirst), [cast]);
  const people = sorted.filter(({ name, aliases }) => [name, ...aliases].some(matches));
  const papers = documents.filter((row) => matches(nameOf(row)));
  const first = people[0] ?? papers[0];

  const line = (page: string, name: string, mark: LucideIcon | null, aside?: ReactNode) => (
    <SideLine
      key={page}
      ref={page === shown ? reveal : null}
      {...{ name, mark, aside }}
      current={page === shown}
      onClick={() => choosePage(page)}
    />
  );
  function remark({ name, aliases, lead, takes_part, same_as }: CastMember) {
    if (!matches(name)) return aliases.find(matches);
    return same_as ? t.sameAs(same_as) : takes_part ? lead && t.lead : t.absent;
  }
  const create = (kind: 'newNote' | 'newCharacter', label: string, act: (name: string) => Promise<{ path: string }>) =>
    showDialog(NameDialog<{ path: string }>, {
      title: t[kind],
      description: t[`${kind}Text`],
      label,
      act,
      onDone({ path }) {
        setSought('');
        choosePage(path);
      },
    });
  const newNote = () => create('newNote', t.noteTitle, commands.createNote);
  const newCharacter = () => create('newCharacter', t.name, commands.createCard);

  return (
    <nav className={styles.list} aria-label={t.settings}>
      <h1>{t.settings}</h1>
      <SearchField
        label={t.find}
        className={styles.search}
        value={sought}
        onChange={setSought}
        onKeyDown={onEnter(() => first && choosePage(first.path))}
      />
      <div className={styles.scroller}>
        {!wanted && [
          line('book', t.book, BookOpen),
          line('tuning', t.tuning, SlidersHorizontal),
          line('storylines', t.storylines, GitMerge),
          line('corrections', t.corrections, Eraser),
          line('petPhrases', t.petPhrases, Repeat),
        ]}
        {papers.length > 0 && (
          <h2 className="spread">
            {t.documents}
            <IconButton icon={Plus} size="small" label={t.newNote} onClick={newNote} />
          </h2>
        )}
        {papers.map((row) => line(row.path, nameOf(row), ICONS[row.kind]))}
        {(people.length > 0 || !wanted) && (
          <h2 className="spread">
            {t.characters}
            <span>{people.length || ''}</span>
          </h2>
        )}
        {people.map((member) => line(member.path, member.name, null, remark(member)))}
        {(wanted ? !first : cast.length === 0) && <p>{wanted ? t.noMatch : t.noCharacters}</p>}
        {!wanted && <CastOffer />}
      </div>
      <footer>
        <Button variant="ghost" icon={Plus} onClick={newCharacter}>
          {t.newCharacter}
        </Button>
      </footer>
    </nav>
  );
}
