<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Five classic word and board games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Parlour has Timed Hangman, Hangman, Wordle, Connect Four, and a score table for Scrabble. It
      works offline, stores every move as it is made, and plays by mouse, keyboard or screen reader.
    </p>
    <p>
      A coach gives hints and reviews games, and the word games take your own lists from a text file
      or a spreadsheet.
    </p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <provides>
    <binary>parlour</binary>
    <mediatype>application/x-parlour-save</mediatype>
    <mediatype>application/x-gcg</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
