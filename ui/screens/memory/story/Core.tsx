import { Anchor, ChevronRight } from 'lucide-react';
import type { CoreChoice } from '@/bindings';
import { go } from '@/shared/book/navigation';
import { Button, Checkbox, EmptyState, FaultNotice } from '@/shared/components';
import { commands, useAction, useCommand } from '@/shared/shell';
import memory from '@/features/memory/Memory.module.css';
import { Hint, Part } from '@/features/memory/parts';
import styles from './Story.module.css';
import { t } from './words';

const nameOf = (path: string) => path.replace(/^.*\/|\.\w+$/g, '');

/** Which sections of the settings every draft is written against. */
export function Core() {
  const { data: sections, error, refetch } = useCommand('coreSections', []);
  const choose = useAction((choice: CoreChoice) => commands.chooseCore(choice), { inTurn: true });
  if (!sections) return <FaultNotice error={error} onRetry={() => void refetch()} />;
  if (sections.length === 0)
    return (
      <EmptyState icon={Anchor} title={t.noCoreTitle} text={t.noCoreText}>
        <Button variant="primary" onClick={() => go('bible')}>
          {t.toSettings}
        </Button>
      </EmptyState>
    );

  const chosen = sections.filter((section) => section.chosen);
  const paths = [...new Set(sections.map(({ path }) => path))];
  return (
    <div className={memory.scroller}>
      <div className={memory.columns}>
        <Part title={t.chosen} aside={chosen.length || null}>
          <Hint>{chosen.length > 0 ? t.coreText : t.noneChosen}</Hint>
          <ul>
            {chosen.map(({ path, title, text }) => (
              <li key={`${path} ${title}`} className={styles.section}>
                <h4>
                  {title} <small>{nameOf(path)}</small>
                </h4>
                <p lang="zh-CN" className={styles.text}>
                  {text}
                </p>
              </li>
            ))}
          </ul>
        </Part>
        <Part title={t.choose}>
          {paths.map((path) => {
            const own = sections.filter((section) => section.path === path);
            return (
              <details key={path} className={styles.file} open={paths.length === 1 || undefined}>
                <summary>
                  <ChevronRight size={14} />
                  <span className="ellipsis">{nameOf(path)}</span>
                  <small>
                    {own.filter(({ chosen }) => chosen).length} / {own.length}
                  </small>
                </summary>
                <ul>
                  {own.map(({ title, text, chosen }) => (
                    <li key={title} title={text}>
                      <Checkbox checked={chosen} onChange={(chosen) => choose.run({ path, title, chosen })}>
                        {title}
                      </Checkbox>
                    </li>
                  ))}
                </ul>
              </details>
            );
          })}
        </Part>
      </div>
    </div>
  );
}
