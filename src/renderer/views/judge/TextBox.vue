<script setup lang="ts">
defineProps<{ label: string }>();
const text = defineModel<string>({ required: true });
</script>

<template>
  <label>
    <span class="soft">{{ label }}</span>
    <textarea v-model="text" class="field mono" rows="14" wrap="off" autofocus />
  </label>
</template>

<style scoped>
label {
  display: grid;
  gap: 4px;
}

textarea {
  font-size: 12px;
  resize: none;
}
</style>
