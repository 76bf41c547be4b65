import styles from './LibraryScreen.module.css';

const RIDGES = [
  'M0 128C26 122 44 84 70 78S104 104 130 96 168 30 200 26 240 84 268 90 310 56 338 60 380 104 400 108',
  'M0 160C30 138 56 128 88 142S140 176 176 162 238 112 278 122 350 178 400 158',
  'M0 226C40 224 70 186 116 188S196 236 250 230 344 192 400 204',
];

/** Far hills, and a red thread that goes out of sight among them and comes back. */
export function Landscape() {
  return (
    <svg className={styles.landscape} viewBox="0 0 400 300" aria-hidden>
      <linearGradient id="mist" x2="0" y2="1">
        <stop stopColor="currentColor" stopOpacity="0.17" />
        <stop offset="0.5" stopColor="currentColor" stopOpacity="0" />
      </linearGradient>
      {RIDGES.map((ridge) => (
        <path key={ridge} d={`${ridge}V300H0Z`} fill="url(#mist)" />
      ))}
      <g className={styles.thread}>
        <path d="M96 300C120 270 226 274 232 252 235 242 220 234 204 226" strokeWidth="1.5" />
        <path d="M204 226C170 210 130 204 150 186" strokeDasharray="0.1 5" strokeWidth="1.4" />
        <path d="M150 186C166 173 262 176 270 156 274 144 244 138 226 132" />
        <path d="M226 132C200 124 176 118 182 104" strokeDasharray="0.1 4" strokeWidth="1.1" />
        <path d="M182 104C187 93 214 92 212 78 211 70 204 68 202 62" strokeWidth="0.7" />
        <circle cx="201" cy="57" r="2.6" />
      </g>
    </svg>
  );
}
