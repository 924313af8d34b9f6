<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-searchlight">
    <comment>Searchlight suite</comment>
    <comment xml:lang="zh_CN">Searchlight 用例集</comment>
    <sub-class-of type="application/json" />
    <icon name="searchlight" />
    <glob pattern="*.searchlight" />
  </mime-type>
</mime-info>
