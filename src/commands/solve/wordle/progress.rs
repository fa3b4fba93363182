//! Telling how far a long search has come, on standard error.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar};
use parlour_coach::wordle::{Progress, Trial};
use parlour_games::Word;

use crate::output::tell;

/// How often a terminal's progress line is redrawn.
const REDRAW: Duration = Duration::from_millis(500);
/// How many redraws pass between the lines that a log gets instead.
const REDRAWS_PER_LINE: usize = 10;
/// How many first words must be settled before their pace says anything of the time left.
const PACE_FROM: u64 = 100;

/// What a search has to settle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    Answers,
    FirstWords,
}

/// Watches one search. A quick search shows nothing.
pub(super) struct ProgressReporter {
    unit: Unit,
    all: usize,
    best: Mutex<Option<(u64, Word)>>,
}

impl ProgressReporter {
    pub(super) fn answers(all: usize) -> Self {
        Self { unit: Unit::Answers, all, best: Mutex::default() }
    }

    pub(super) fn first_words(all: usize) -> Self {
        Self { unit: Unit::FirstWords, all, best: Mutex::default() }
    }

    /// Keeps the first word of `trial`, if it is the best so far.
    pub(super) fn note(&self, trial: &Trial) {
        let mut best = self.best.lock().unwrap_or_else(PoisonError::into_inner);
        let found = trial.total.map(|total| (total, trial.word.clone()));
        *best = best.take().into_iter().chain(found).min();
    }

    /// Reports on `search` until it ends.
    pub(super) fn during<T>(&self, search: impl FnOnce(&Progress) -> T) -> T {
        let progress = &Progress::default();
        thread::scope(|scope| {
            let (_searching, ended) = mpsc::channel();
            scope.spawn(move || self.show(progress, &ended));
            search(progress)
        })
    }

    fn show(&self, progress: &Progress, ended: &Receiver<()>) {
        let (line, pace) = (ProgressBar::new_spinner(), ProgressBar::hidden());
        let is_running = |_: &usize| ended.recv_timeout(REDRAW) == Err(RecvTimeoutError::Timeout);
        // What was settled at the first look may come from an earlier run, so it sets no pace.
        let mut start = None;
        for redraws in (1..).take_while(is_running) {
            let settled = progress.settled();
            if settled > 0 {
                let start = *start.get_or_insert(settled);
                pace.set_length((self.all - start) as u64);
                pace.set_position((settled - start) as u64);
            }
            let left = (pace.position() >= PACE_FROM).then(|| pace.eta());
            let news = self.news(settled, progress.marks(), left);
            if !line.is_hidden() {
                line.set_message(news);
                line.tick();
            } else if redraws % REDRAWS_PER_LINE == 0 {
                tell(news);
            }
        }
        line.finish_and_clear();
    }

    fn news(&self, settled: usize, marks: u64, left: Option<Duration>) -> String {
        let all = self.all;
        if self.unit == Unit::Answers {
            let millions = HumanCount(marks / 1_000_000);
            return format!("{settled} of {all} answers settled, {millions} million marks read");
        }
        let mut news = format!("{settled} of {all} first words settled");
        if let Some((total, word)) = &*self.best.lock().unwrap_or_else(PoisonError::into_inner) {
            news += &format!(", {word} leads with {total}");
        }
        if let Some(left) = left {
            news += &format!(", about {} left", HumanDuration(left));
        }
        news
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_news_names_the_leader_and_the_time_left() {
        let reporter = ProgressReporter::first_words(900);
        assert_eq!(reporter.news(0, 0, None), "0 of 900 first words settled");
        for (word, total) in [("CRANE", Some(31)), ("SLATE", Some(30)), ("FUZZY", None)] {
            reporter.note(&Trial { word: word.parse().unwrap(), total });
        }
        assert_eq!(
            reporter.news(300, 0, Some(Duration::from_secs(180))),
            "300 of 900 first words settled, SLATE leads with 30, about 3 minutes left"
        );
    }
}
