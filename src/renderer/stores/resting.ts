import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import { weightOf } from '@core/puzzle';
import type { OpenCase } from '@core/suite/journal';

/** Above every judge's limit, so that a judge-size board is always followed live. */
const HEAVIEST_LIVE_BOARD = 20_000;
const MILLISECONDS_OF_REST = 150;

/** Follows a case. While a large board is being painted, it catches up only when the brush rests. */
export function useRestingCase<Item extends OpenCase | undefined>(
  source: () => Item,
): ShallowRef<Item> {
  const followed = shallowRef(source()) as ShallowRef<Item>;
  let changedAt = 0;
  let timer: number | undefined;

  watch(source, (item, before) => {
    const isLargeEdit =
      item && item.id === before?.id && weightOf(item.board) > HEAVIEST_LIVE_BOARD;
    const isStroke = Date.now() - changedAt < MILLISECONDS_OF_REST;
    changedAt = Date.now();
    clearTimeout(timer);
    if (isLargeEdit && isStroke)
      timer = window.setTimeout(() => (followed.value = item), MILLISECONDS_OF_REST);
    else followed.value = item;
  });
  onScopeDispose(() => clearTimeout(timer));

  return followed;
}
