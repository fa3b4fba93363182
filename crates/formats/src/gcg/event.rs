//! An event: a line that starts with `>`, with the notes that follow it.

use parlour_games::Seat;
use parlour_games::scrabble::{Adjustment, Annotation, EntryKind, Leftover, Line};

#[derive(Clone, Debug)]
pub(super) struct Event {
    pub seat: Seat,
    pub kind: Kind,
    /// The placement, the tiles exchanged or their number, or the tiles left at the end.
    pub detail: String,
    pub score: i64,
    pub total: i64,
    /// The rack and the notes. Its `tiles` is not used: `detail` has them.
    pub annotation: Annotation,
    /// What in it is a stand-in.
    pub unrecorded: Vec<Unrecorded>,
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

/// What other programs need of a line, and Parlour was never told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unrecorded {
    Rack,
    ExchangedTiles,
    ExchangedNumber,
}

impl Unrecorded {
    pub(super) const ALL: [Self; 3] = [Self::Rack, Self::ExchangedTiles, Self::ExchangedNumber];

    /// The note that says so. Files hold these very words.
    pub(super) const fn note(self) -> &'static str {
        match self {
            Self::Rack => "the rack was not recorded.",
            Self::ExchangedTiles => "which tiles were exchanged was not recorded.",
            Self::ExchangedNumber => "how many tiles were exchanged was not recorded.",
        }
    }
}

impl Kind {
    /// What a line of the sheet is written as. A challenge that cost no points has no event.
    pub(super) fn of(line: &Line) -> Option<Self> {
        Some(match &line.kind {
            EntryKind::Play(play) if play.placed.is_some() => Self::Placement,
            EntryKind::Play(_) if line.annotation.tiles.is_empty() => Self::Score,
            EntryKind::Play(_) => Self::Placement,
            EntryKind::Pass | EntryKind::LostTurn => Self::Pass,
            EntryKind::Exchange(_) => Self::Exchange,
            EntryKind::Withdrawn(_) => Self::Withdrawal,
            EntryKind::FailedChallenge if line.points == 0 => return None,
            EntryKind::Allowed(_) => return None,
            EntryKind::ChallengeBonus => Self::Challenge,
            EntryKind::Adjusted(Adjustment::Challenge) if line.points >= 0 => Self::Challenge,
            // The time penalty is GCG's only line for points that are lost in mid-game.
            EntryKind::FailedChallenge | EntryKind::Adjusted(_) | EntryKind::Overtime(_) => {
                Self::Time
            }
            EntryKind::Rack(_) => Self::RackLost,
            EntryKind::WentOut(_) => Self::RackGained,
        })
    }

    pub(super) fn is_play(self) -> bool {
        matches!(self, Self::Placement | Self::Score)
    }

    pub(super) fn is_turn(self) -> bool {
        self.is_play() || matches!(self, Self::Pass | Self::Exchange)
    }

    pub(super) fn is_adjustment(self) -> bool {
        matches!(self, Self::Challenge | Self::Time)
    }

    /// Whether an event of this kind can stand for `line`.
    pub(super) fn fits(self, line: &Line) -> bool {
        Self::of(line).is_some_and(|kind| {
            kind == self
                || (kind.is_play() && self.is_play())
                || (kind.is_adjustment() && self.is_adjustment())
        })
    }
}

impl Event {
    /// The event for a line of the sheet, with no more of a rack than the sheet has.
    pub(super) fn of(line: &Line) -> Option<Self> {
        let letters = |rack: &Leftover| match rack {
            Leftover::Tiles(rack) => rack.to_string(),
            Leftover::Worth(_) => String::new(),
        };
        let detail = match &line.kind {
            _ if let Some(placed) = line.placed() => placed.placement.to_string(),
            _ if !line.annotation.tiles.is_empty() => line.annotation.tiles.clone(),
            EntryKind::Exchange(count) => count.to_string(),
            EntryKind::Rack(rack) => letters(rack),
            EntryKind::WentOut(racks) => racks.iter().map(letters).collect(),
            _ => String::new(),
        };
        Some(Self {
            seat: line.seat,
            kind: Kind::of(line)?,
            detail,
            score: line.points,
            total: line.total,
            annotation: line.annotation.clone(),
            unrecorded: Vec::new(),
        })
    }

    /// Reads a line into the nickname and the event, whose seat is for the caller to set.
    pub(super) fn parse(line: &str) -> Option<(&str, Self)> {
        let (nickname, rest) = split_nickname(line)?;
        // A comment may follow the total, so the figures are found from the left.
        let words: Vec<&str> = rest.split_whitespace().collect();
        let mut pairs = words.windows(2).enumerate();
        let (at, (score, total)) =
            pairs.find_map(|(at, pair)| Some((at, figures(pair[0], pair[1])?)))?;
        let (rack, kind, detail) = action(&words[..at], words[at].contains('-'))?;
        let (rack, comment) = (rack.concat(), words[at + 2..].join(" "));
        // Two lines that have run together must not pass for the second.
        if [&rack, &detail].iter().any(|tiles| tiles.contains([':', '>', '+', '-'])) {
            return None;
        }
        let annotation = Annotation { rack, comment, ..Annotation::default() };
        let (seat, unrecorded) = (Seat::FIRST, Vec::new());
        Some((nickname, Self { seat, kind, detail, score, total, annotation, unrecorded }))
    }

    /// The event's own line, without its notes.
    pub(super) fn line(&self, nickname: &str) -> String {
        let Self { kind, detail, score, total, annotation, .. } = self;
        let action = match kind {
            Kind::Placement => detail.clone(),
            Kind::Score => "(score)".to_owned(),
            Kind::Pass => "-".to_owned(),
            Kind::Exchange => format!("-{detail}"),
            Kind::Withdrawal => "--".to_owned(),
            Kind::Challenge => "(challenge)".to_owned(),
            Kind::Time => "(time)".to_owned(),
            Kind::RackGained | Kind::RackLost => format!("({detail})"),
        };
        let is_loss = matches!(kind, Kind::Withdrawal | Kind::Time | Kind::RackLost);
        let sign = if *score < 0 || (*score == 0 && is_loss) { '-' } else { '+' };
        let Annotation { rack, comment, .. } = annotation;
        let line = format!(">{nickname}: {rack} {action} {sign}{} {total} {comment}", score.abs());
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The word of a placement, as it is written.
    pub(super) fn word(&self) -> &str {
        self.detail.split_once(' ').map_or("", |(_, word)| word)
    }

    /// The tiles that a placement takes from the rack, in order, where dots mark the others.
    pub(super) fn tiles_played(&self) -> String {
        let new = self.word().chars().filter(|c| c.is_alphabetic());
        let mut tiles: Vec<char> = new.map(|c| if c.is_lowercase() { '?' } else { c }).collect();
        tiles.sort_unstable();
        String::from_iter(tiles)
    }

    /// The tiles that the rack must hold for this event.
    pub(super) fn tiles_used(&self) -> String {
        match self.kind {
            Kind::Placement => self.tiles_played(),
            Kind::Exchange if self.exchanged_number().is_none() => self.detail.clone(),
            _ => String::new(),
        }
    }

    /// The number of tiles in an exchange that does not name them.
    pub(super) fn exchanged_number(&self) -> Option<usize> {
        self.detail.parse().ok().filter(|_| self.kind == Kind::Exchange)
    }

    /// Takes a stand-in out again.
    pub(super) fn forget(&mut self, what: Unrecorded) {
        match what {
            Unrecorded::Rack => self.annotation.rack.clear(),
            _ if self.kind != Kind::Exchange => {}
            Unrecorded::ExchangedTiles => self.detail = self.detail.chars().count().to_string(),
            Unrecorded::ExchangedNumber => self.detail = 0.to_string(),
        }
    }
}

/// The nickname of an event's line, which may hold a colon of its own, and what follows it.
pub(super) fn split_nickname(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix('>')?;
    let first = line.split_once(char::is_whitespace);
    let spaced = first.and_then(|(first, rest)| Some((first.strip_suffix(':')?, rest)));
    spaced.or_else(|| line.split_once(':')).map(|(nickname, rest)| (nickname.trim(), rest))
}

/// A signed score, which some programs write as `+-10`, and a total with no plus.
fn figures(score: &str, total: &str) -> Option<(i64, i64)> {
    if !score.starts_with(['+', '-']) || total.starts_with('+') {
        return None;
    }
    let score: i32 = score.strip_prefix('+').unwrap_or(score).parse().ok()?;
    Some((score.into(), total.parse::<i32>().ok()?.into()))
}

/// Splits the words before the figures into the rack, the kind and the detail.
fn action<'a>(words: &'a [&'a str], is_loss: bool) -> Option<(&'a [&'a str], Kind, String)> {
    let (&last, rack) = words.split_last()?;
    let has_digit = |word: &str| word.contains(|c: char| c.is_ascii_digit());
    let (kind, detail) = match last {
        "-" => (Kind::Pass, ""),
        "--" => (Kind::Withdrawal, ""),
        "(challenge)" => (Kind::Challenge, ""),
        "(time)" => (Kind::Time, ""),
        "(score)" => (Kind::Score, ""),
        _ if let Some(tiles) = last.strip_prefix('-') => (Kind::Exchange, tiles),
        _ if let [rack @ .., place] = rack
            && has_digit(place) =>
        {
            return Some((rack, Kind::Placement, format!("{place} {last}")));
        }
        _ => {
            let tiles = last.strip_prefix('(')?.strip_suffix(')')?;
            // A play with a remark in brackets must not pass for the end of the game.
            if rack.iter().any(|word| has_digit(word)) || is_loss && has_digit(tiles) {
                return None;
            }
            (if is_loss { Kind::RackLost } else { Kind::RackGained }, tiles)
        }
    };
    Some((rack, kind, detail.to_owned()))
}
