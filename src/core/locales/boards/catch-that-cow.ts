import { defineTexts } from '../texts';

export const texts = defineTexts(
  {
    farmer: 'Farmer',
    cow: 'Cow',
    farmerAt: (v: { position: number }) => `The farmer, at ${v.position}`,
    cowAt: (v: { position: number }) => `The cow, at ${v.position}`,
  },
  {
    farmer: '农夫',
    cow: '牛',
    farmerAt: (v) => `农夫，位于 ${v.position}`,
    cowAt: (v) => `牛，位于 ${v.position}`,
  },
);
