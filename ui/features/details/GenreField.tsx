import { Chip, ChipGroup, Field } from '@/shared/components';
import { useCommand } from '@/shared/shell';
import { t } from './words';

export function GenreField({
  hint,
  value,
  onChange,
}: {
  hint: string;
  value: string;
  onChange: (genre: string) => void;
}) {
  const genres = useCommand('genres', []).data ?? [];
  // An imported book may call its genre by any name.
  const chosen = genres.find(({ id, names }) => id === value || names.includes(value));
  return (
    <Field label={t.genre} hint={hint}>
      <ChipGroup label={t.genre}>
        {genres.map(({ id, names, english }) => (
          <Chip key={id} selected={id === chosen?.id} onClick={() => onChange(id)}>
            {t.say([names[0] ?? id, english])}
          </Chip>
        ))}
        {value && !chosen && genres.length > 0 && <Chip selected>{value}</Chip>}
      </ChipGroup>
    </Field>
  );
}
