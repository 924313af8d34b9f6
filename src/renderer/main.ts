import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './styles/theme.css';
import './styles/controls.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { startSession } from './session/start';

const app = createApp(App).use(createPinia());

// A canvas does not draw again when a font arrives, so the boards wait for theirs.
const fonts = ['600 1em "Inter Variable"', '600 1em "JetBrains Mono Variable"'];
void Promise.all([startSession(), ...fonts.map((font) => document.fonts.load(font))]).then(() =>
  app.mount('#app'),
);
