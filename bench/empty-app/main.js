// The least that an Electron app can be: what launch time and memory are held against.
import { app, BrowserWindow } from 'electron';

app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1280, height: 800 }).loadURL('data:text/html,<p>Empty</p>'),
  );
