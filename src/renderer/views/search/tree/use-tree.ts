import { computed, shallowRef, watch, type ComputedRef, type Ref } from 'vue';
import { horizonAt, layOut } from '@core/search/trace/layout';
import type { Size } from '../../../boards/camera';
import type { Showing } from '../use-showing';
import type { TreeFrame } from './draw-tree';
import { sketch } from './sketch';
import { Projection, WHOLE, type Viewport } from './viewport';

/** The tree as it is to be drawn. Each stage is worked out again only when its own inputs change. */
export function useTree(
  showing: Showing,
  size: Ref<Size>,
): { frame: ComputedRef<TreeFrame | undefined>; viewport: Ref<Viewport> } {
  const viewport = shallowRef(WHOLE);
  const trace = computed(() => showing.reel?.trace);
  const horizon = computed(
    () => trace.value && showing.moment && horizonAt(trace.value, showing.moment.step),
  );
  const first = computed(() => horizon.value?.first ?? 0);
  const end = computed(() => horizon.value?.end ?? 0);
  const layout = computed(() => trace.value && layOut(trace.value, first.value, end.value));
  const projection = computed(
    () => layout.value && new Projection(layout.value, size.value, viewport.value),
  );
  const sketched = computed(() => (projection.value ? sketch(projection.value) : []));

  const frame = computed((): TreeFrame | undefined => {
    const { reel, moment, inspected } = showing;
    if (!reel || !moment || !projection.value) return undefined;
    const { tree } = reel.trace;
    const born = tree.sizeAt(moment.step);
    return {
      tree,
      projection: projection.value,
      nodes: sketched.value.filter((node) => node < born),
      moment,
      inspected,
      labelOf: (node) => reel.paths.lastMoveTo(node) ?? '',
    };
  });

  watch(trace, () => (viewport.value = WHOLE));
  watch(
    () => showing.inspected ?? showing.moment?.node,
    (node) => {
      if (node !== undefined) viewport.value = projection.value?.revealing(node) ?? viewport.value;
    },
  );

  return { frame, viewport };
}
