appId: app.searchlight.workbench
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
icon: resources/icon.png
publish: null

# Everything that the app uses is bundled into out/.
files:
  - out/**
  - resources/icon.png
  - LICENSE
  - '!node_modules'
npmRebuild: false

fileAssociations:
  - ext: searchlight
    name: Searchlight suite

electronFuses:
  # The command line is this runtime running as Node: see docs/installing.md.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

# scripts/packaging/linux.js makes the archive and the .deb from this folder.
linux:
  target: dir
  executableName: searchlight
  category: Education
  extraFiles:
    - from: resources/linux/searchlight
      to: bin/searchlight

win:
  target: [nsis, zip]
  extraFiles:
    - from: resources/windows/searchlight.cmd
      to: bin/searchlight.cmd
nsis:
  oneClick: false
  # electron-builder registers file types only for an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, zh_CN]

mac:
  target: dmg
  category: public.app-category.education
  # An ad hoc signature, without which Apple silicon runs nothing.
  identity: '-'
  hardenedRuntime: false
  extraResources:
    - from: resources/mac/searchlight
      to: bin/searchlight
