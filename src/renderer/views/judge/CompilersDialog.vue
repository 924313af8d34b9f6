<script setup lang="ts">
import { onMounted, reactive, shallowRef } from 'vue';
import { LANGUAGE_NAMES, type ProgramLanguage } from '@core/judge/languages';
import { texts } from '@core/locales/judge/window';
import type { ToolSetting } from '@core/protocol/judging';
import ModalDialog from '../../controls/ModalDialog.vue';
import { useNotices } from '../../stores/notices';
import { useTexts } from '../../words';
import { judging } from './api';

const emit = defineEmits<{ close: [] }>();

const t = useTexts(texts);
const tools = shallowRef<ToolSetting[]>([]);
const commands = reactive<Partial<Record<ProgramLanguage, string>>>({});

onMounted(async () => {
  tools.value = await judging('tools', undefined);
  for (const { language, command } of tools.value) commands[language] = command;
});

async function save(): Promise<void> {
  await judging('setCommands', { ...commands }).catch(useNotices().report);
  tools.value = await judging('tools', undefined);
}
</script>

<template>
  <ModalDialog :title="t.compilersTitle" :width="540" @close="emit('close')">
    <p class="soft">{{ t.compilersHelp }}</p>
    <div v-for="{ language, found } in tools" :key="language" class="tool">
      <label :for="`command-${language}`">{{ LANGUAGE_NAMES[language] }}</label>
      <input
        :id="`command-${language}`"
        v-model="commands[language]"
        class="field mono"
        :aria-describedby="`found-${language}`"
        @change="save"
      />
      <span :id="`found-${language}`" class="found" :class="found ? 'soft' : 'missing'">{{
        found ?? t.notFound
      }}</span>
    </div>
    <template #actions>
      <button class="button primary" @click="emit('close')">{{ t.done }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.tool {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 2px 8px;
  align-items: center;
}

label {
  font-weight: 600;
}

.found {
  grid-column: 2;
  font-size: 12px;
  overflow-wrap: anywhere;
}

.missing {
  color: var(--warn);
}
</style>
