import { defineTexts } from '../texts';

export const texts = defineTexts({ tab: 'Edit' }, { tab: '编辑' });
