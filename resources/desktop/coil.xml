<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-coil-level">
    <comment>Coil level</comment>
    <comment xml:lang="zh_CN">Coil 关卡</comment>
    <comment xml:lang="zh_TW">Coil 關卡</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.coil"/>
  </mime-type>
  <mime-type type="text/x-nibbles-level">
    <comment>GNOME Nibbles level</comment>
    <comment xml:lang="zh_CN">GNOME Nibbles 关卡</comment>
    <comment xml:lang="zh_TW">GNOME Nibbles 關卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="text-x-coil-level"/>
    <glob pattern="*.gnl"/>
  </mime-type>
  <mime-type type="application/x-coil-replay">
    <comment>Coil replay</comment>
    <comment xml:lang="zh_CN">Coil 回放</comment>
    <comment xml:lang="zh_TW">Coil 重播</comment>
    <glob pattern="*.coilreplay"/>
  </mime-type>
</mime-info>
