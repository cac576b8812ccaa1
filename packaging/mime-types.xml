<?xml version="1.0" encoding="UTF-8"?>
<!-- SGF and PGN have types already, and the desktop entry names those. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-coverdisk-rom">
    <comment>Coverdisk cartridge</comment>
    <icon name="coverdisk"/>
    <magic><match type="string" offset="0" value="COVERDSK"/></magic>
  </mime-type>
  <mime-type type="application/x-coverdisk-snapshot">
    <comment>Coverdisk snapshot</comment>
    <icon name="coverdisk"/>
    <magic><match type="string" offset="0" value="CVDSNAPS"/></magic>
  </mime-type>
  <mime-type type="application/x-ggf">
    <comment>Othello game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ggf"/>
  </mime-type>
  <mime-type type="application/x-wthor">
    <comment>WTHOR collection of Othello games</comment>
    <glob pattern="*.wtb"/>
  </mime-type>
  <mime-type type="application/x-opentafl">
    <comment>Tafl game record</comment>
    <sub-class-of type="text/plain"/>
    <!-- Below the usual weight, as OpenDocument's drawing templates have this ending too. -->
    <glob pattern="*.otg" weight="40"/>
    <magic><match type="string" offset="0:1024" value="[rules:dim:"/></magic>
  </mime-type>
</mime-info>
