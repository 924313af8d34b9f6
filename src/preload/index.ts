import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNEL, type Bridge, type MainEvent } from '@core/protocol/bridge';

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0];

const bridge: Bridge = {
  call: (envelope) => ipcRenderer.send(CHANNEL.call, envelope),
  cancel: (id) => ipcRenderer.send(CHANNEL.cancel, id),
  // Only a file that the user really dropped has a path; one made by a script has none.
  drop: (files) =>
    ipcRenderer.invoke(
      CHANNEL.drop,
      files.map((file) => webUtils.getPathForFile(file as DroppedFile)),
    ),
  listen(listener) {
    ipcRenderer.on(CHANNEL.event, (_event, event: MainEvent) => listener(event));
  },
};

contextBridge.exposeInMainWorld('searchlight', bridge);
