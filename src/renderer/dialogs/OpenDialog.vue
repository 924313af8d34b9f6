<script setup lang="ts">
import { defineAsyncComponent, watch, type Component } from 'vue';
import { useLayout, type DialogName } from '../stores/layout';
import { useSuite } from '../stores/suite';
import PaletteDialog from './PaletteDialog.vue';

const DIALOGS: Record<DialogName, Component> = {
  about: defineAsyncComponent(() => import('./AboutDialog.vue')),
  generate: defineAsyncComponent(() => import('./GenerateDialog.vue')),
  hostExport: defineAsyncComponent(() => import('./HostExportDialog.vue')),
  // At hand at once, or the first letters typed into it would run as shortcuts.
  palette: PaletteDialog,
  shortcuts: defineAsyncComponent(() => import('./ShortcutsDialog.vue')),
};

const layout = useLayout();
const suite = useSuite();
const close = (): void => (layout.dialog = undefined);
watch(() => suite.opening, close, { flush: 'sync' });
</script>

<template>
  <component :is="DIALOGS[layout.dialog]" v-if="layout.dialog" @close="close" />
</template>
