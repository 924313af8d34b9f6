import type { ViewSpec } from './view';

const found = import.meta.glob<ViewSpec>('./*/view.ts', { eager: true, import: 'view' });

export const VIEWS = Object.values(found).sort((a, b) => a.order - b.order);
