//! The names in a class, and telling which of them a pupil meant.

use parlour_games::{NameError, Player, PlayerName};
use parlour_store::Change;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Host;

/// The most pupils in the class.
pub const LARGEST_CLASS: usize = 200;

/// The words of a register's headings.
const HEADINGS: &str = "name names first last full given family surname forename pupil pupils \
                        student students child children no number email address class vorname \
                        nachname klasse nom prenom nombre apellido apellidos";

/// Why the class was left as it was, worded for the teacher.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    /// The name on this line, from 1, cannot be used.
    #[error("Line {0}: {1}")]
    Name(usize, NameError),
    /// There are more than [`LARGEST_CLASS`].
    #[error("A class can have {LARGEST_CLASS} pupils at most.")]
    TooMany,
}

impl Host {
    /// The class, by name.
    pub fn pupils(&self) -> Vec<Player> {
        self.database().pupils()
    }

    /// Makes the names in pasted `text` the class, and counts them. Each is a player from then on.
    pub fn set_class(&mut self, text: &str) -> Result<usize, NamesError> {
        let pupils: Vec<_> =
            names_in(text)?.iter().map(|it| self.known_or_new_player(it)).collect();
        let size = pupils.len();
        self.keep(Change::Class(pupils));
        Ok(size)
    }
}

/// A name to a line, or one line of names with commas between.
fn names_in(text: &str) -> Result<Vec<PlayerName>, NamesError> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let lines = lines.filter(|(_, line)| !line.trim().is_empty());
    let mut lines: Vec<(usize, &str)> = lines.take(2 * LARGEST_CLASS).collect();
    if let [(number, line)] = lines[..] {
        lines = line.split([',', ';']).take(2 * LARGEST_CLASS).map(|it| (number, it)).collect();
    }
    let is_heading = |word: String| HEADINGS.split(' ').any(|heading| heading == word);
    let is_numbered = |(_, line): &(usize, &str)| line.starts_with(|c: char| c.is_ascii_digit());
    let has_heading = lines.split_first().is_some_and(|(first, rest)| {
        let is_unlike = !is_numbered(first) && rest.len() > 1 && rest.iter().all(is_numbered);
        let words = words(first.1);
        let names_class =
            words.first().is_some_and(|word| ["class", "year", "grade"].contains(&&**word));
        is_unlike || names_class || words.into_iter().all(is_heading)
    });
    let mut names = Vec::new();
    for (number, line) in lines.into_iter().skip(has_heading.into()) {
        let name = match PlayerName::new(&bare_name(line)) {
            Err(NameError::Empty) => continue,
            Ok(name) if names.contains(&name) => Err(NameError::Twice(name)),
            name => name,
        };
        names.push(name.map_err(|cause| NamesError::Name(number, cause))?);
    }
    if names.len() > LARGEST_CLASS { Err(NamesError::TooMany) } else { Ok(names) }
}

/// A register's line without its number, bullet, dates or mail address.
fn bare_name(line: &str) -> String {
    // A cell such as `7b` is the class.
    let is_name = |cell: &&str| {
        let is_code = cell.starts_with(|c: char| c.is_ascii_digit()) && cell.len() <= 3;
        cell.contains(char::is_alphabetic) && !is_code
    };
    let parts = line.split(['\t', ';']).filter(is_name).flat_map(str::split_whitespace);
    let name = parts.filter(|part| !part.contains('@')).collect::<Vec<_>>().join(" ");
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_marked = rest.starts_with(['.', ')', ' ', '•', '*', '-']);
    let name =
        if is_marked { rest.trim_start_matches(['.', ')', ' ', '•', '*', '-']) } else { &name };
    name.trim_end_matches([',', ';', ' ']).to_owned()
}

/// The words of a name, in small letters and without accents.
fn words(name: &str) -> Vec<String> {
    let plain: String = name.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// The one pupil whom `given` can mean: by the whole name, or by a part of it and any initials.
pub(super) fn meant<'a>(pupils: &'a [Player], given: &PlayerName) -> Option<&'a Player> {
    let is_initial =
        |word: &str| word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let mut given_words = words(given.as_str());
    given_words.sort_by_key(|word| is_initial(word));
    let fits = |pupil: &&Player| {
        let mut own = words(pupil.name.as_str());
        given_words.iter().all(|word| {
            let is_it = |own: &String| own == word || is_initial(word) && own.starts_with(word);
            own.iter().position(is_it).map(|at| own.remove(at)).is_some()
        })
    };
    let has_word = given_words.first().is_some_and(|word| !is_initial(word));
    let fitting: Vec<&Player> = pupils.iter().filter(fits).collect();
    let only = fitting.first().copied().filter(|_| has_word && fitting.len() == 1);
    pupils.iter().find(|pupil| pupil.name == *given).or(only)
}

#[cfg(test)]
mod tests {
    use parlour_games::PlayerId;

    use super::*;

    #[test]
    fn names_are_read_as_registers_and_mails_write_them() {
        for (text, names) in [
            ("North\r\n\r\n South Side \n", &["North", "South Side"][..]),
            ("North, South; East", &["North", "South", "East"]),
            ("1. North\n2) South\n• East\n4 West", &["North", "South", "East", "West"]),
            ("No.\tFirst name\tSurname\n1\tNorth\tPole\t3/4/2017", &["North Pole"]),
            ("North <n@school.example>;\nPole, South", &["North", "Pole, South"]),
            ("Pupil 1\nPupil 2", &["Pupil 1", "Pupil 2"]),
            ("Class 7b\nNorth\nSouth", &["North", "South"]),
            ("The Owls\n1. North\n2. South", &["North", "South"]),
            ("Surname\tFirst name\tClass\nPole\tNorth\t7b", &["Pole North"]),
            ("Name;Vorname\nPole;North\nSea;South", &["Pole North", "Sea South"]),
            (" \n", &[]),
        ] {
            let read = names_in(text).unwrap();
            assert_eq!(read.iter().map(PlayerName::as_str).collect::<Vec<_>>(), names, "{text}");
        }
        let twice = names_in("North\n\nnorth").unwrap_err().to_string();
        assert!(twice.starts_with("Line 3: north is named twice"), "{twice}");
        let crowd: String = (0..=LARGEST_CLASS).map(|number| format!("P{number}\n")).collect();
        assert_eq!(names_in(&crowd), Err(NamesError::TooMany));
    }

    #[test]
    fn a_short_name_means_a_pupil_only_if_it_fits_no_other() {
        let class = ["North Pole", "North Star", "Méridien Vert", "Cape, South", "Pupil 12"];
        let class = class.map(|name| Player { id: PlayerId(0), name: name.parse().unwrap() });
        for (given, pupil) in [
            ("north pole", Some("North Pole")),
            ("North S.", Some("North Star")),
            ("meridien", Some("Méridien Vert")),
            ("South Cape", Some("Cape, South")),
            ("North", None),
            ("South Pole", None),
            ("M", None),
            ("Pupil 1", None),
            ("?", None),
        ] {
            let found = meant(&class, &given.parse().unwrap());
            assert_eq!(found.map(|pupil| pupil.name.as_str()), pupil, "{given}");
        }
    }
}
