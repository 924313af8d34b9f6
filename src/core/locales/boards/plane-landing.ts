import { defineTexts } from '../texts';

type Row = { plane: number; arrival: number; fuel: number; landing: number };

export const texts = defineTexts(
  {
    add: 'Add a plane',
    whole: (v: Row) =>
      `Plane ${v.plane}: arrives at ${v.arrival}, circles for up to ${v.fuel}, lands in ${v.landing}`,
    arrival: (v: Row) => `Arrival of plane ${v.plane}: ${v.arrival}`,
    lastStart: (v: Row) => `Circling time of plane ${v.plane}: ${v.fuel}`,
    lastEnd: (v: Row) => `Landing time of plane ${v.plane}: ${v.landing}`,
    remove: (v: Row) => `Remove plane ${v.plane}`,
  },
  {
    add: '添加飞机',
    whole: (v) =>
      `${v.plane} 号飞机：${v.arrival} 时刻到达，最多盘旋 ${v.fuel}，降落用时 ${v.landing}`,
    arrival: (v) => `${v.plane} 号飞机的到达时刻：${v.arrival}`,
    lastStart: (v) => `${v.plane} 号飞机的盘旋时间：${v.fuel}`,
    lastEnd: (v) => `${v.plane} 号飞机的降落时间：${v.landing}`,
    remove: (v) => `删除 ${v.plane} 号飞机`,
  },
);
