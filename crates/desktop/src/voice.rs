//! The system's own voice: Speech Dispatcher on Linux, `say` on macOS, and SAPI on Windows.
//!
//! Each is a program that the system brings, so the build needs no library for it.

use std::process::{Command, Stdio};
use std::sync::LazyLock;

const PROGRAM: &str = cfg_select! {
    windows => "powershell.exe",
    target_os = "macos" => "say",
    _ => "spd-say",
};

/// The text and the language come in variables, so that neither is ever part of the script.
const SAPI: &str = "Add-Type -AssemblyName System.Speech; \
    $s = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    $s.GetInstalledVoices().VoiceInfo \
    | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:PARLOUR_LANGUAGE } \
    | Select-Object -First 1 | ForEach-Object { $s.SelectVoice($_.Name) }; \
    $s.Speak($env:PARLOUR_TEXT)";

/// Whether the system has a voice.
pub fn can_speak() -> bool {
    static IS_INSTALLED: LazyLock<bool> = LazyLock::new(|| {
        let path = std::env::var_os("PATH").unwrap_or_default();
        std::env::split_paths(&path).any(|folder| folder.join(PROGRAM).is_file())
    });
    *IS_INSTALLED
}

/// Starts to say `text`, in the language with this code if the system has a voice for it.
pub fn speak(text: &str, language: Option<&str>) {
    let language = language.filter(|code| code.chars().all(|c| c.is_ascii_lowercase()));
    let (text, language) = (words_alone(text), language.map(str::to_owned));
    std::thread::spawn(move || {
        let mut command = command(&text, language.as_deref());
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, NO_CONSOLE);
        // A voice that fails leaves silence, which the player notices.
        let _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
    });
}

#[cfg(windows)]
const NO_CONSOLE: u32 = 0x0800_0000;

fn command(text: &str, language: Option<&str>) -> Command {
    let mut command = Command::new(PROGRAM);
    if cfg!(windows) {
        command.args(["-NoProfile", "-NonInteractive", "-Command", SAPI]);
        command.env("PARLOUR_TEXT", text).env("PARLOUR_LANGUAGE", language.unwrap_or_default());
    } else if cfg!(target_os = "macos") {
        let voice = language.and_then(|language| {
            let voices = Command::new(PROGRAM).args(["-v", "?"]).output().ok()?;
            voice_for(language, &String::from_utf8_lossy(&voices.stdout))
        });
        command.args(voice.iter().flat_map(|voice| ["-v", voice])).args(["--", text]);
    } else {
        command.args(["--application-name", "Parlour"]);
        command.args(language.iter().flat_map(|code| ["--language", code])).args(["--", text]);
    }
    command
}

/// The first voice for `language` in what `say -v ?` prints. English is left to the user's own.
fn voice_for(language: &str, voices: &str) -> Option<String> {
    voices.lines().filter(|_| language != "en").find_map(|line| {
        let (name, locale) = line.split('#').next()?.trim_end().rsplit_once(' ')?;
        (locale.split('_').next() == Some(language)).then(|| name.trim_end().to_owned())
    })
}

/// `text` without the signs that a voice could take for an option, markup or a command.
fn words_alone(text: &str) -> String {
    let is_kept = |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "'-,.?".contains(c);
    let words = text.split(|c: char| !is_kept(c) || c.is_control() || c.is_whitespace());
    let text = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    // A voice spells out a short word in capitals.
    if text.contains(char::is_lowercase) { text.to_owned() } else { text.to_lowercase() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_is_given_words_and_never_options_markup_or_commands() {
        for (text, said) in [
            ("Don't  re-enter, Zoë!", "Don't re-enter, Zoë"),
            ("US", "us"),
            ("-o /tmp/out --stop", "o tmp out --stop"),
            ("[[volm 0]] <audio src=\"a\"/>", "volm 0 audio src a"),
            ("!-!SET\r\n$(id) `id`; &", "SET id id"),
        ] {
            assert_eq!(words_alone(text), said);
        }
    }

    #[test]
    fn a_mac_voice_is_chosen_by_its_language() {
        let voices =
            "Anna                de_DE    # Hallo!\nEddy (Spanish (Spain)) es_ES    # ¡Hola!";
        assert_eq!(voice_for("es", voices).as_deref(), Some("Eddy (Spanish (Spain))"));
        assert_eq!(voice_for("de", voices).as_deref(), Some("Anna"));
        assert_eq!(voice_for("cy", voices), None);
    }
}
