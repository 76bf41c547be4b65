import { Replace, Search as SearchIcon, TextSearch, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useChapter } from '@/shared/book/navigation';
import {
  Button,
  Checkbox,
  FaultNotice,
  IconButton,
  isImeKey,
  Segmented,
  Switch,
  TextField,
  useSettledInput,
} from '@/shared/components';
import field from '@/shared/components/Field.module.css';
import { useOffer } from '@/shared/offers';
import { onMac } from '@/shared/offers/shortcuts';
import { commands, useCommand, useUndoable } from '@/shared/shell';
import { hasWords } from '@/features/recall/hasWords';
import styles from './Find.module.css';
import { LeftOut } from './LeftOut';
import { Related } from './Related';
import { Results, type ResultsHandle } from './Results';
import { askToFind, changeSearch, closeSearch, type Search, useSearch } from './search';
import { choicesOf, isPublished, tickedCount, UNTOUCHED, withPublished } from './ticks';
import { useInTurn } from './useInTurn';
import { t } from './words';

/** A common word has hits in every chapter. The rest are asked for when the author turns to the list. */
const FIRST_HITS = 40;

const fresh = (subject: string) => ({ subject, ticks: UNTOUCHED, unfolded: [] as string[], wantsAll: false });

export function Finder() {
  const search = useSearch();
  const offer = (id: 'findAction' | 'findInChapter' | 'replaceAction', asked: Partial<Search>) =>
    ({ id, words: t.pairs[id], menu: 'find', run: () => askToFind(asked) }) as const;
  useOffer(
    { ...offer('findAction', {}), icon: SearchIcon, shortcut: 'Mod+F' },
    { ...offer('findInChapter', { onlyChapter: true }), icon: TextSearch },
    // Cmd+H hides the app.
    { ...offer('replaceAction', { replacing: true }), icon: Replace, shortcut: onMac ? 'Mod+Alt+F' : 'Mod+H' },
  );
  return search.requests > 0 && <FindPane search={search} />;
}

function FindPane({ search }: { search: Search }) {
  const { text, replacement, aliases, onlyChapter, replacing } = search;
  const chapter = useChapter();
  useCommand('loadProse', []);
  const input = useRef<HTMLInputElement>(null);
  const results = useRef<ResultsHandle>(null);
  const related = useRef<HTMLDivElement>(null);
  const inputProps = useSettledInput(text, (text) => changeSearch({ text }));
  useEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [search.requests]);

  const [picked, setPicked] = useState(fresh(text));
  if (picked.subject !== text) setPicked(fresh(text));
  const { ticks, unfolded, wantsAll } = picked;
  const most_hits = wantsAll || replacing ? null : FIRST_HITS;
  const first = onlyChapter ? chapter : search.first;
  const query = { text, aliases, first, only_first: onlyChapter, replacing, unfolded, most_hits };
  const { answer: findings, error, current } = useInTurn('find', [query], ([{ text }]) => text !== '');
  // The list starts afresh when the new hits come, rather than once more before them.
  const wanted = `${text} ${replacing} ${onlyChapter}`;
  const [listed, setListed] = useState(wanted);
  if (current && listed !== wanted) setListed(wanted);
  const isListed = current || (wantsAll && listed === wanted);
  const groups = findings?.groups ?? [];
  const isPartial = groups.reduce((sum, { count }) => sum + count, 0) < (findings?.total ?? 0);
  const published = groups.filter(isPublished).length;
  const ticked = replacing ? groups.reduce((sum, group) => sum + tickedCount(ticks, group), 0) : 0;
  const recalls = !replacing && !onlyChapter && hasWords(text);
  const replace = useUndoable(() => commands.replace(text, replacement, choicesOf(ticks, groups)), {
    undoable: ({ hits }) => t.replaced(hits),
  });

  function onKeyDown(event: KeyboardEvent) {
    if (isImeKey(event)) return;
    const inField = event.target instanceof HTMLInputElement;
    const isOnward = event.key === 'ArrowDown' || event.key === 'Enter';
    if (event.key === 'Escape') closeSearch();
    else if (inField && isOnward && groups.length === 0) related.current?.querySelector('button')?.focus();
    else if (inField && event.key === 'ArrowDown') results.current?.focus();
    else if (inField && event.key === 'Enter' && isListed) results.current?.step(event.shiftKey ? -1 : 1);
    else return;
    event.preventDefault();
  }

  return (
    <section role="search" aria-label={t.find} className={styles.pane} onKeyDown={onKeyDown}>
      <header className={styles.header}>
        <Segmented
          label={t.mode}
          value={replacing ? 'replace' : 'find'}
          onChange={(mode) => changeSearch({ replacing: mode === 'replace' })}
          options={t.options(['find', 'replace'])}
        />
        <IconButton icon={X} size="small" label={t.close} onClick={closeSearch} />
      </header>
      <div className={styles.form}>
        <input
          {...inputProps}
          ref={input}
          className={field.control}
          aria-label={t.text}
          placeholder={replacing || onlyChapter ? t.text : t.textOrQuestion}
        />
        {replacing && (
          <TextField
            bare
            label={t.replacement}
            placeholder={t.replacement}
            value={replacement}
            onChange={(replacement) => changeSearch({ replacement })}
          />
        )}
        <div className={styles.switches}>
          <Switch checked={onlyChapter} onChange={(onlyChapter) => changeSearch({ onlyChapter })}>
            {t.onlyChapter}
          </Switch>
          {!replacing && findings && findings.other_names.length > 0 && (
            <Switch checked={aliases} onChange={(aliases) => changeSearch({ aliases })}>
              {t.aliases(findings.other_names)}
            </Switch>
          )}
        </div>
        <FaultNotice error={error} />
        <LeftOut title={t.leftOut} files={findings?.left_out} />
      </div>
      <p role="status" className={styles.total}>
        {!text && (replacing ? t.replaceHint : t.findHint)}
        {findings?.total === 0 && (recalls ? t.noneLiterally : t.none)}
        {findings && findings.total > 0 && t.total(findings.total, findings.chapters)}
      </p>
      {groups.length > 0 && (
        <Results
          subject={listed}
          ref={results}
          groups={groups}
          preview={
            replacing
              ? { ticks, replacement: () => replacement, onTicks: (ticks) => setPicked({ ...picked, ticks }) }
              : null
          }
          askForRest={isPartial ? () => setPicked({ ...picked, wantsAll: true }) : undefined}
          onUnfold={(id) => setPicked({ ...picked, unfolded: [...unfolded, id] })}
        />
      )}
      {recalls && findings && <Related ref={related} text={text} crowded={findings.total > FIRST_HITS} />}
      {replacing && groups.length > 0 && (
        <footer className={styles.footer}>
          {published > 0 && (
            <Checkbox
              checked={ticks.published}
              onChange={(on) => setPicked({ ...picked, ticks: withPublished(ticks, groups, on) })}
            >
              {t.withPublished(published)}
            </Checkbox>
          )}
          <Button
            variant="primary"
            busy={replace.busy}
            disabled={!current || ticked === 0 || replacement === text}
            onClick={() => replace.run()}
          >
            {replacement ? t.replaceTicked(ticked) : t.deleteTicked(ticked)}
          </Button>
        </footer>
      )}
    </section>
  );
}
