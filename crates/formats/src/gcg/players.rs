//! The `#player` lines: nicknames for the events, and names for the sheet.

use parlour_games::{PlayerName, Seat};

use super::split_pragma;

/// A nickname is repeated on every line, so a longer one is cut when it is written.
const LONGEST_NICKNAME: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Player {
    pub nickname: String,
    /// As the record has it, however long.
    pub name: String,
}

impl Player {
    /// A player who is known by one name only.
    pub(super) fn called(name: &str) -> Self {
        Self { nickname: name.to_owned(), name: name.to_owned() }
    }

    /// Reads a `#player` line, with the player's number.
    pub(super) fn parse(line: &str) -> Option<(u8, Self)> {
        let (pragma, value) = split_pragma(line);
        let number = pragma.strip_prefix("#player")?.parse().ok()?;
        match split_pragma(value) {
            ("", _) => None,
            (nickname, "") => Some((number, Self::called(nickname))),
            (nickname, name) => {
                Some((number, Self { nickname: nickname.to_owned(), name: name.to_owned() }))
            }
        }
    }
}

/// A name for each player that fits on the sheet and differs from the others.
pub(super) fn names(players: &[Player]) -> Vec<PlayerName> {
    let mut names: Vec<PlayerName> = Vec::new();
    for Player { nickname, name } in players {
        let own = [name, nickname].into_iter().filter_map(|name| shortened(name, ""));
        let numbered = (2..).filter_map(|n| shortened(name, &format!(" {n}")));
        let free = own.chain(numbered).find(|name| !names.contains(name));
        names.extend(free);
    }
    names
}

/// As much of `name` as makes a valid name together with `ending`.
fn shortened(name: &str, ending: &str) -> Option<PlayerName> {
    let cut = |length| name.chars().take(length).chain(ending.chars()).collect::<String>();
    (0..=PlayerName::LONGEST).rev().find_map(|length| PlayerName::new(&cut(length)).ok())
}

/// The `#player` lines. Other programs need nicknames without a space or a colon, and refuse two
/// players who share a nickname or a name.
pub(super) fn lines(players: &[Player]) -> Vec<String> {
    let (mut nicknames, mut lines) = (Vec::new(), Vec::new());
    for (seat, short) in Seat::all(players.len()).zip(names(players)) {
        let (earlier, player) = (&players[..seat.index()], &players[seat.index()]);
        let safe = |c: char| if c.is_whitespace() || c == ':' { '_' } else { c };
        let nickname = if player.nickname.is_empty() { short.as_str() } else { &player.nickname };
        let mut nickname: String = nickname.chars().take(LONGEST_NICKNAME).map(safe).collect();
        while nicknames.contains(&nickname) {
            nickname.push('_');
        }
        let is_taken = player.name.is_empty() || earlier.iter().any(|it| it.name == player.name);
        let name = if is_taken { short.as_str() } else { &player.name };
        lines.push(format!("#player{} {nickname} {name}", seat.index() + 1));
        nicknames.push(nickname);
    }
    lines
}

/// The `#player` lines of a game that did not come from a record.
pub(super) fn lines_for<'a>(names: impl Iterator<Item = &'a PlayerName>) -> Vec<String> {
    lines(&names.map(|name| Player::called(name.as_str())).collect::<Vec<_>>())
}
