import styles from './Cover.module.css';

const CLOTHS = ['#7a6440', '#4b5d4f', '#6b4439', '#4a4458', '#33475b', '#35545a'];
const SLIP_HOLDS = 7;

/** A thread-bound book, whose cloth is picked by its title. */
export function Cover({ title }: { title: string }) {
  const characters = Array.from(title, (character) => character.codePointAt(0) ?? 0);
  const cloth = CLOTHS[characters.reduce((sum, code) => sum + code, 0) % CLOTHS.length];
  return (
    <span className={styles.cover} style={{ backgroundColor: cloth }} aria-hidden>
      <svg className={styles.binding} viewBox="0 0 12 140" preserveAspectRatio="none">
        <path d="M11 0V140M0 14H11M0 52H11M0 88H11M0 126H11" />
      </svg>
      <span className={styles.slip} data-long={characters.length > SLIP_HOLDS} lang="zh-CN">
        <span>{title}</span>
      </span>
    </span>
  );
}
