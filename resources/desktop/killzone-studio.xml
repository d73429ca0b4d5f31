<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-killzone-world">
    <comment>KillZone world</comment>
    <sub-class-of type="text/plain"/>
    <icon name="killzone-studio"/>
    <glob pattern="*.kzworld"/>
  </mime-type>
  <mime-type type="application/x-killzone-recording">
    <comment>KillZone recording</comment>
    <icon name="killzone-studio"/>
    <glob pattern="*.kzrec"/>
  </mime-type>
</mime-info>
