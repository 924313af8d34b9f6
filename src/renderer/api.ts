import type { calls as design } from '@core/protocol/design';
import type { calls as files } from '@core/protocol/files';
import type { calls as recovery } from '@core/protocol/recovery';
import type { calls as shell } from '@core/protocol/shell';
import type { calls as solving } from '@core/protocol/solving';
import { connect } from './bridge';

/** The calls that the whole window shares. A view connects to its own feature itself. */
export const api = {
  design: connect<typeof design>('design'),
  files: connect<typeof files>('files'),
  recovery: connect<typeof recovery>('recovery'),
  shell: connect<typeof shell>('shell'),
  solving: connect<typeof solving>('solving'),
};
