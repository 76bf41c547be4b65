import { useQuery } from '@tanstack/react-query';
import { ClipboardCopy } from 'lucide-react';
import { commands, copyText } from '../shell';
import { latestDefects } from '../shell/defects';
import { Button } from './Button';
import { t } from './words';

export function CopyDiagnostics() {
  // Asked beforehand, since WebKit opens the clipboard only during the click itself.
  const { data } = useQuery({ queryKey: ['diagnostics'], queryFn: commands.diagnostics, gcTime: 0 });
  const copy = () => copyText([data, navigator.userAgent, ...latestDefects()].join('\n'), t.copied);
  return (
    <Button variant="ghost" icon={ClipboardCopy} disabled={!data} onClick={copy}>
      {t.diagnostics}
    </Button>
  );
}
