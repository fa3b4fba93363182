<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-save">
    <comment>Parlour saved game</comment>
    <icon name="parlour"/>
    <!-- Many programs use this ending, so the first line decides. -->
    <glob pattern="*.sav" weight="30"/>
    <magic><match type="string" offset="0:3" value="Parlour saved game"/></magic>
  </mime-type>
  <mime-type type="application/x-gcg">
    <comment>Scrabble game record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.gcg"/>
    <magic><match type="string" offset="0:256" value="#player1 "/></magic>
  </mime-type>
</mime-info>
