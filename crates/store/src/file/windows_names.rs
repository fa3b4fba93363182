//! The names that Windows gives to no ordinary file. What is written to `nul.sav` is thrown away,
//! and `10:30.sav` is a hidden part of a file called `10`.

use std::io;

const SIGNS: &str = r#"<>:"|?*"#;
const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// Fails for such a name, and says why.
pub(super) fn check(name: &str) -> io::Result<()> {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    let is_port = port.and_then(|it| it.parse().ok()).is_some_and(|it: char| it.is_numeric());
    let fault = if is_port || DEVICES.contains(&stem.as_str()) {
        format!("Windows keeps the name {stem} for itself")
    } else if let Some(sign) = name.chars().find(|&c| SIGNS.contains(c) || c.is_ascii_control()) {
        format!("Windows allows no {sign:?} in a file's name")
    } else {
        return Ok(());
    };
    Err(io::Error::other(format!("{fault}; choose another name")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn devices_and_signs_are_refused_and_names_like_them_are_not() {
        for name in ["nul", "Con.sav", "aux .a.db", "COM1.csv", "lpt².sav", "10:30.sav", "why?.txt"]
        {
            assert!(check(name).is_err(), "{name}");
        }
        for name in ["connect-four.sav", "com.sav", "com10.sav", "my.nul", "żółw (2).csv"] {
            assert!(check(name).is_ok(), "{name}");
        }
    }
}
