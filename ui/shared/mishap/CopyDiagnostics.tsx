import { useQuery } from '@tanstack/react-query';
import { ClipboardCopy } from 'lucide-react';
import { Button } from '../components';
import { commands, toast, toastFault } from '../shell';
import { latestDefects } from '../shell/defects';
import { useWords } from '../words';
import { words } from './words';

export function CopyDiagnostics() {
  const t = useWords(words);
  // Asked beforehand, since WebKit opens the clipboard only during the click itself.
  const { data } = useQuery({ queryKey: ['diagnostics'], queryFn: commands.diagnostics, gcTime: 0 });
  function copy() {
    const lines = [data, navigator.userAgent, ...latestDefects()];
    navigator.clipboard.writeText(lines.join('\n')).then(() => toast(t.copied), toastFault);
  }
  return (
    <Button variant="ghost" icon={ClipboardCopy} disabled={!data} onClick={copy}>
      {t.diagnostics}
    </Button>
  );
}
