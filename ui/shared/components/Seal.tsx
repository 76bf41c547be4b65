import seal from './seal.svg';

/** The app's mark: 伏, cut as a seal. */
export const Seal = ({ size }: { size: number }) => (
  <img src={seal} width={size} height={size} alt="" draggable={false} />
);
