//! The dialog that is open, with what it has read from the host.

use egui::Ui;
use parlour_games::wordle::{Variant, Wordle};
use parlour_games::{GameKind, Outcome, PlayerId, Round};
use parlour_play::wordle::{self, FIRST_DAY, Session};
use parlour_play::{Date, Host};

use super::calendar::Calendar;
use super::friend::Friend;
use super::intent::{FriendPage, Intent};
use super::statistics::{DAILY, Statistics};
use super::{past_day, review, variants};
use crate::frame;

pub(super) enum Panel {
    Calendar(Calendar),
    Friend(Friend),
    PastDay(Date, Box<Round<Wordle>>),
    Review,
    Statistics(Box<Statistics>),
    /// With the one that is chosen.
    Variants(Variant),
}

impl Panel {
    pub(super) fn calendar(host: &mut Host, cursor: Option<Date>) -> Self {
        let (player, today) = (host.current_player().id, host.today());
        let cursor = cursor.unwrap_or(today).min(today).max(FIRST_DAY);
        let mut tried = wordle::days(host, player, cursor.first_of_month(), cursor.last_of_month());
        tried.extend(wordle::days(host, player, today, today));
        let streak = wordle::daily_tally(host, player).streak;
        Self::Calendar(Calendar { today, streak, cursor, tried })
    }

    pub(super) fn friend(session: &Session, page: FriendPage) -> Self {
        Self::Friend(Friend::new(page, session.is_over().then(|| session.code())))
    }

    /// The current player's first try at that day's word, if they have had one.
    pub(super) fn past_day(host: &mut Host, day: Date) -> Option<Self> {
        let player = host.current_player().id;
        wordle::first_try(host, player, day).map(|round| Self::PastDay(day, Box::new(round)))
    }

    /// Of one player in one table, or else those that this round counts for. `tables` are always offered.
    pub(super) fn statistics(
        host: &mut Host,
        session: &Session,
        tables: Vec<(String, String)>,
        of: Option<(PlayerId, String)>,
    ) -> Self {
        let round = session.round();
        let table = &round.header().table;
        let mut tables = frame::score_tables(host, GameKind::Wordle, tables, table);
        tables.insert(0, (DAILY.to_owned(), "Daily word".to_owned()));
        let table = if session.daily().is_some() { DAILY } else { table };
        let own = (host.current_player().id, table.to_owned());
        let (player, table) = of.unwrap_or_else(|| own.clone());
        let is_ranked_win =
            matches!(round.outcome(), Some(Outcome::Won(_))) && round.practice().is_none();
        let is_latest = is_ranked_win && own == (player, table.clone());
        Self::Statistics(Box::new(Statistics {
            players: host.players().into_iter().map(|one| (one.id, one.name.to_string())).collect(),
            tables,
            tally: match table.as_str() {
                DAILY => wordle::daily_tally(host, player),
                table => host.tally(GameKind::Wordle, table, player),
            },
            latest: is_latest.then(|| session.position().guesses().len()),
            player,
            table,
        }))
    }

    pub(super) fn show(&mut self, ui: &Ui, session: &Session) -> Option<Intent> {
        match self {
            Self::Calendar(calendar) => calendar.show(ui),
            Self::Friend(friend) => friend.show(ui),
            Self::PastDay(day, round) => past_day::show(ui, *day, round),
            Self::Review => (!review::show(ui, &session.review()?)).then_some(Intent::ClosePanel),
            Self::Statistics(statistics) => statistics.show(ui),
            Self::Variants(chosen) => variants::show(ui, *chosen),
        }
    }
}
