import { onScopeDispose, shallowReactive } from 'vue';
import { useNotices } from '../stores/notices';

/** What a command does at the moment. A command that nothing has bound is disabled. */
export interface Binding {
  run(): unknown;
  enabled?(): boolean;
  checked?(): boolean;
}

const bindings = shallowReactive(new Map<string, readonly Binding[]>());

/** Binds commands for as long as the calling component lives; the latest binding wins. */
export function bindCommands(byId: Record<string, Binding | Binding['run']>): void {
  for (const [id, given] of Object.entries(byId)) {
    const binding = typeof given === 'function' ? { run: given } : given;
    bindings.set(id, [...(bindings.get(id) ?? []), binding]);
    onScopeDispose(() =>
      bindings.set(id, bindings.get(id)?.filter((other) => other !== binding) ?? []),
    );
  }
}

const bindingOf = (id: string): Binding | undefined => bindings.get(id)?.at(-1);

export function isEnabled(id: string): boolean {
  const binding = bindingOf(id);
  return !!binding && (binding.enabled?.() ?? true);
}

export const isChecked = (id: string): boolean | undefined => bindingOf(id)?.checked?.();

export async function runCommand(id: string): Promise<void> {
  try {
    if (isEnabled(id)) await bindingOf(id)?.run();
  } catch (error) {
    useNotices().report(error);
  }
}
