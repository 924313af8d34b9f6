import type { calls } from '@core/protocol/judging';
import { connect } from '../../bridge';

export const judging = connect<typeof calls>('judging');
