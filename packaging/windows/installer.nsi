; Installs Parlour for one user, with no administrator's password.
; `cargo xtask package --windows` defines VERSION, FILES and SETUP, and COMPRESS for a release.

Unicode true
; NSIS for Windows comes with the 32-bit kind alone, which 64-bit Windows also runs.
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
  Target amd64-unicode
!endif
!ifdef COMPRESS
  SetCompressor lzma
!else
  SetCompress off
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define LAUNCHER "$INSTDIR\Play Parlour.exe"
!define WINDOWS "Software\Microsoft\Windows\CurrentVersion"
!define LISTING "${WINDOWS}\Uninstall\Parlour"
!define CLASSES "Software\Classes"

Name "Parlour"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Parlour"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
BrandingText "Parlour ${VERSION}"

; Windows wants four numbers, and no "-beta".
!searchparse "${VERSION}-" "" NUMBERS "-"
VIProductVersion "${NUMBERS}.0"
VIAddVersionKey ProductName "Parlour"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Parlour Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Parlour developers. MIT or Apache-2.0."

!define MUI_ICON "parlour.ico"
!define MUI_UNICON "parlour.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "installer.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Parlour"
!define MUI_WELCOMEPAGE_TEXT "Parlour has five classic games: Timed Hangman, Hangman, Wordle, \
  Connect Four and Scrabble.$\n$\nIt is installed just for you, and needs no password and no internet."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Parlour is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Parlour will be removed. Your players, scores and word lists are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program can be neither replaced nor deleted. With /S, this exits 2 and changes nothing.
!macro DeleteProgram
  ${Do}
    Delete "$INSTDIR\parlour.exe"
    ${IfNot} ${FileExists} "$INSTDIR\parlour.exe"
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Parlour is open. Quit it, and then choose Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Puts Parlour in the "Open with" menu of files with this ending.
!macro OfferToOpen ENDING TITLE
  WriteRegStr HKCU "${CLASSES}\Parlour${ENDING}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\Parlour${ENDING}\DefaultIcon" "" "${LAUNCHER},0"
  WriteRegStr HKCU "${CLASSES}\Parlour${ENDING}\shell\open\command" "" '"${LAUNCHER}" open "%1"'
  WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "Parlour${ENDING}" ""
!macroend

!macro StopOpening ENDING
  DeleteRegKey HKCU "${CLASSES}\Parlour${ENDING}"
  DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "Parlour${ENDING}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
  ReadRegStr $0 HKCU "${CLASSES}\${ENDING}" ""
  ${If} $0 == "Parlour${ENDING}"
    DeleteRegValue HKCU "${CLASSES}\${ENDING}" ""
  ${EndIf}
  DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

Section
  !insertmacro DeleteProgram
  SetOutPath "$INSTDIR"
  File "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut /NoWorkingDir "$SMPROGRAMS\Parlour.lnk" "${LAUNCHER}"

  ; Many programs use .sav, so Parlour never makes itself its default.
  !insertmacro OfferToOpen .sav "Parlour saved game"
  !insertmacro OfferToOpen .gcg "Scrabble game record"
  ReadRegStr $0 HKCR ".gcg" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\.gcg" "" "Parlour.gcg"
  ${EndIf}
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "Parlour"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${LAUNCHER},0"
  WriteRegStr HKCU "${LISTING}" Publisher "The Parlour developers"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Each file goes by name, so that whatever a player has saved in the folder stays.
Section Uninstall
  !insertmacro DeleteProgram
  Delete "${LAUNCHER}"
  Delete "$INSTDIR\README.txt"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Parlour.lnk"
  !insertmacro StopOpening .sav
  !insertmacro StopOpening .gcg
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
