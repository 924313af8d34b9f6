@echo off
rem The command line: the app's own runtime, running as Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Searchlight.exe" "%~dp0..\resources\app.asar\out\main\cli.cjs" %*
exit /b %errorlevel%
