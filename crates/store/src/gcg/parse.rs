//! From the bytes of a record to its players and events, with no rule applied.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use parlour_games::scrabble::{Move, PLAYERS, Setup};
use parlour_games::{PlayerName, Seat};

use super::{MOVE_PREFIX, Remark, SETUP_PREFIX};

/// A real game has about fifty.
const MOST_ITEMS: usize = 5000;

#[derive(Default)]
pub(super) struct Parsed {
    /// Each seat's nickname, which events use, and its name.
    pub players: Vec<(String, PlayerName)>,
    pub setup: Option<Setup>,
    /// Each with its line.
    pub items: Vec<(usize, Item)>,
    /// Why the English board and tiles do not apply, if they do not.
    pub foreign: Option<Remark>,
}

pub(super) enum Item {
    Event(Event),
    Move(Seat, Move),
}

/// A line that starts with `>`.
pub(super) struct Event {
    pub seat: Seat,
    pub kind: Kind,
    /// The placement, the tiles exchanged, or the rack.
    pub detail: String,
    pub score: i64,
    pub total: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Placement,
    /// A play of which only the score is known. This one is Parlour's own.
    Score,
    Pass,
    Exchange,
    Withdrawal,
    Challenge,
    Time,
    RackGained,
    RackLost,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Parsed, Remark> {
    let text = decode(bytes);
    let lines = || (1..).zip(text.lines().map(str::trim));
    let mut parsed = Parsed::default();
    let mut declared: Vec<_> = lines().filter_map(|(n, line)| Some((player(line)?, n))).collect();
    declared.sort_by_key(|((number, ..), _)| *number);
    for ((_, nickname, name), line) in declared {
        parsed.add_player(nickname, name).map_err(|cause| Remark::new(line, cause))?;
    }
    for (number, line) in lines() {
        parsed.take(number, line).map_err(|cause| Remark::new(number, cause))?;
    }
    if !PLAYERS.contains(&parsed.players.len()) {
        return Err(Remark::new(1, "a GCG record names its players with #player1 and #player2"));
    }
    if parsed.foreign.is_some() {
        for (_, item) in &mut parsed.items {
            if let Item::Event(Event { kind: kind @ Kind::Placement, .. }) = item {
                *kind = Kind::Score;
            }
        }
    }
    Ok(parsed)
}

/// The format's default is Latin-1, but most programs write UTF-8 without saying so.
fn decode(bytes: &[u8]) -> String {
    let label = |line| <[u8]>::strip_prefix(line, b"#character-encoding");
    let declared = bytes.split(|&byte| byte == b'\n').find_map(label).and_then(Encoding::for_label);
    let guessed = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    // A label that could be read as ASCII is not in UTF-16, and a false claim of UTF-8 is common.
    let believed = declared.filter(|&it| it.is_ascii_compatible() && it != UTF_8);
    let (text, ..) = believed.unwrap_or(guessed).decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

fn player(line: &str) -> Option<(u8, &str, &str)> {
    let (number, rest) = line.strip_prefix("#player")?.split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let (nickname, name) = rest.split_once(char::is_whitespace).unwrap_or((rest, rest));
    Some((number.parse().ok()?, nickname, name))
}

impl Parsed {
    fn add_player(&mut self, nickname: &str, name: &str) -> Result<(), String> {
        if self.players.len() == *PLAYERS.end() {
            return Err(format!("a game has {} players at most", PLAYERS.end()));
        }
        if self.seat_of(nickname).is_some() {
            return Err(format!("two players have the nickname {nickname:?}"));
        }
        let mut names = [name, nickname].into_iter().filter_map(|name| PlayerName::new(name).ok());
        let name = names.find(|name| self.players.iter().all(|(_, taken)| taken != name));
        let name = name.ok_or_else(|| format!("{nickname:?} cannot be used as a name"))?;
        self.players.push((nickname.to_owned(), name));
        Ok(())
    }

    fn seat_of(&self, nickname: &str) -> Option<Seat> {
        let mut seats = Seat::all(self.players.len());
        seats.find(|seat| self.players[seat.index()].0 == nickname)
    }

    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        let damaged = |error| format!("Parlour's own note is damaged: {error}");
        if let Some(json) = line.strip_prefix(SETUP_PREFIX) {
            self.setup = Some(serde_json::from_str(json).map_err(damaged)?);
        } else if let Some(json) = line.strip_prefix(MOVE_PREFIX) {
            let (seat, mv) = serde_json::from_str(json).map_err(damaged)?;
            self.items.push((number, Item::Move(seat, mv)));
        } else if let Some(text) = line.strip_prefix('>') {
            let event = self.event(number, text)?;
            self.items.push((number, Item::Event(event)));
        } else if let Some((pragma, value)) = line.split_once(' ')
            && let Some(usual) = usual_value(pragma)
            && !value.trim().eq_ignore_ascii_case(usual)
        {
            self.not_english(number, &format!("its {} is {:?}", &pragma[1..], value.trim()));
        }
        if self.items.len() > MOST_ITEMS {
            return Err(format!("no game has more than {MOST_ITEMS} events"));
        }
        Ok(())
    }

    fn not_english(&mut self, line: usize, why: &str) {
        let text = format!("{why}, so the game is read as scores only, which are not checked");
        self.foreign.get_or_insert(Remark::new(line, text));
    }

    fn event(&mut self, line: usize, text: &str) -> Result<Event, String> {
        const SHAPE: &str = "an event is written as in \">North: DINNVWY 8D WINDY +32 32\"";
        let (nickname, rest) = text.split_once(':').ok_or(SHAPE)?;
        let nickname = nickname.trim();
        if self.seat_of(nickname).is_none() && self.players.len() < *PLAYERS.start() {
            self.add_player(nickname, nickname)?;
        }
        let seat = self.seat_of(nickname);
        let seat = seat.ok_or_else(|| format!("{nickname:?} is not one of the players"))?;
        // Remarks may follow the total, so the figures are found from the left.
        let words: Vec<&str> = rest.split_whitespace().collect();
        let mut pairs = words.windows(2).enumerate();
        let found = pairs.find_map(|(at, pair)| Some((at, figures(pair[0], pair[1])?)));
        let (at, (score, total)) = found.ok_or(SHAPE)?;
        if let Some(tile) = words[..at].concat().chars().find(|&c| !c.is_ascii() || c == '[') {
            self.not_english(line, &format!("{tile:?} is not an English tile"));
        }
        let (kind, detail) = match words[..at] {
            [.., place, word] if place.contains(|c: char| c.is_ascii_digit()) && word != "--" => {
                (Kind::Placement, format!("{place} {word}"))
            }
            [.., last] => {
                let (kind, detail) = action(last, words[at].contains('-')).ok_or(SHAPE)?;
                (kind, detail.to_owned())
            }
            [] => return Err(SHAPE.to_owned()),
        };
        Ok(Event { seat, kind, detail, score, total })
    }
}

fn usual_value(pragma: &str) -> Option<&'static str> {
    match pragma {
        "#tile-distribution" => Some("english"),
        "#board-layout" => Some("CrosswordGame"),
        "#game-type" => Some("classic"),
        _ => None,
    }
}

/// A signed score, which some programs write as `+-10`, and a total with no plus.
fn figures(score: &str, total: &str) -> Option<(i64, i64)> {
    if !score.starts_with(['+', '-']) || total.starts_with('+') {
        return None;
    }
    let score: i32 = score.strip_prefix('+').unwrap_or(score).parse().ok()?;
    Some((score.into(), total.parse::<i32>().ok()?.into()))
}

fn action(word: &str, is_loss: bool) -> Option<(Kind, &str)> {
    Some(match word {
        "-" => (Kind::Pass, ""),
        "--" => (Kind::Withdrawal, ""),
        "(challenge)" => (Kind::Challenge, ""),
        "(time)" => (Kind::Time, ""),
        "(score)" => (Kind::Score, ""),
        _ => match word.strip_prefix('-') {
            Some(tiles) => (Kind::Exchange, tiles),
            None => {
                let rack = word.strip_prefix('(')?.strip_suffix(')')?;
                (if is_loss { Kind::RackLost } else { Kind::RackGained }, rack)
            }
        },
    })
}
