<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-coil-level">
    <comment>Coil level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.coil"/>
  </mime-type>
  <mime-type type="text/x-nibbles-level">
    <comment>GNOME Nibbles level</comment>
    <sub-class-of type="text/plain"/>
    <icon name="text-x-coil-level"/>
    <glob pattern="*.gnl"/>
  </mime-type>
  <mime-type type="application/x-coil-replay">
    <comment>Coil replay</comment>
    <glob pattern="*.coilreplay"/>
  </mime-type>
</mime-info>
