//! What a study says, in sentences that both front ends show and a screen reader speaks.

use parlour_coach::scrabble::{Action, Basis, Play, Reason, TurnReview};
use parlour_games::Seat;
use parlour_games::scrabble::{RACK, ScoredPlay};

use super::Study;
use crate::count::counted;
use crate::scrabble::telling::tell;

/// A loss below this many points is not worth telling.
const LEAST_LOSS: f32 = 0.5;

/// One of the plays that the coach lists.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayRow {
    /// Its place, from one. The play that was made has none if it is not among the strongest.
    pub rank: Option<usize>,
    /// The play.
    pub play: Play,
    /// Its tiles and words, if it is a placement.
    pub placed: Option<ScoredPlay>,
    /// Whether it is the one that was made.
    pub was_played: bool,
    /// What it is worth, and what it keeps.
    pub detail: String,
}

/// What the review says of one turn.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewRow {
    /// The index of its step.
    pub step: usize,
    /// Whose turn it was.
    pub seat: Seat,
    /// Its number and the play.
    pub title: String,
    /// How it compares with the coach's choice.
    pub verdict: String,
    /// The points that it gave up, to the nearest one.
    pub loss: i64,
    /// The bingos that were there, if any were missed.
    pub missed: Option<String>,
    /// Whether it decided the game.
    pub decided: bool,
}

fn scored(play: &Play) -> String {
    match play.action {
        Action::Place(_) => format!("{play} for {}", play.score),
        _ => play.to_string(),
    }
}

impl Study {
    /// Which step is shown.
    pub fn heading(&self) -> String {
        match (self.line(), self.seat()) {
            (Some(_), _) => format!("Move {} of {}", self.index + 1, self.turns()),
            (None, Some(_)) => "The next move".to_owned(),
            (None, None) => "The end".to_owned(),
        }
    }

    /// What happened at this step.
    pub fn story(&self) -> String {
        let lines = self.game().lines()[self.step().lines.clone()].iter();
        let mut told: Vec<_> = lines.map(|line| tell(&self.round, line, true)).collect();
        match self.seat().filter(|_| self.line().is_none()) {
            Some(seat) => told.push(format!("{} is to play.", self.round.name(seat))),
            None if told.is_empty() => told.push("No leftover tiles were counted.".to_owned()),
            None => {}
        }
        told.join(" ")
    }

    /// The notes on this step, which may be none.
    pub fn note(&self) -> String {
        let lines = self.game().lines()[self.step().lines.clone()].iter();
        let notes = lines.map(|line| line.annotation.note()).filter(|note| !note.is_empty());
        notes.collect::<Vec<_>>().join("\n")
    }

    /// The strongest plays, and after them the one that was made if it is not among them.
    pub fn plays(&self) -> Vec<PlayRow> {
        let Ok(Some(advice)) = self.advice() else { return Vec::new() };
        let is_own = |play: &Play| advice.own.as_ref().is_some_and(|own| own.action == play.action);
        let unlisted = advice.own.iter().filter(|_| !advice.plays.iter().any(is_own));
        let row = |(rank, play): (Option<usize>, &Play)| {
            let keeps = match play.leave.faces() {
                [] if self.part_of_rack().is_some() => "Uses every known tile".to_owned(),
                [] => "Uses every tile".to_owned(),
                _ => format!("Keeps {}", play.leave),
            };
            let worth = match advice.basis {
                Basis::Equity | Basis::Simulated => format!("Worth {:.1}", play.equity),
                Basis::Searched | Basis::Proven => format!("{:+.0} by the end", play.equity),
            };
            let placed = match &play.action {
                Action::Place(placement) => self.step().board.evaluate(placement).ok(),
                _ => None,
            };
            let detail = format!("{worth}. {keeps}");
            PlayRow { rank, play: play.clone(), placed, was_played: is_own(play), detail }
        };
        let ranked = (1..).map(Some).zip(&advice.plays);
        ranked.chain(unlisted.map(|play| (None, play))).map(row).collect()
    }

    /// How far the order of the plays can be trusted.
    pub fn plays_caption(&self) -> Option<String> {
        let advice = self.advice().ok()??;
        let basis = match advice.basis {
            Basis::Equity => "The coach’s choices, by their score and the tiles that they keep.",
            Basis::Simulated => "The coach’s choices, after playing on against random racks.",
            Basis::Searched => "The strongest endgame found so far. It is not proven.",
            Basis::Proven => "The first is the best play. That is proven, to the end of the game.",
        };
        Some(match self.part_of_rack() {
            Some(held) => format!("{basis} Only {held} of the {RACK} tiles are known."),
            None => basis.to_owned(),
        })
    }

    /// How many tiles of the rack are known, if it must have had more.
    fn part_of_rack(&self) -> Option<usize> {
        let (position, _) = self.question.as_ref().ok()?;
        Some(position.rack().faces().len()).filter(|&held| held < RACK && position.bag() > 0)
    }

    /// What a player gave up, if any of their turns is reviewed.
    pub fn review_of(&self, seat: Seat) -> Option<String> {
        let review = self.review()?;
        let turns = || review.turns.iter().filter(|turn| turn.seat == seat);
        let missed = turns().filter(|turn| !turn.missed_bingos.is_empty()).count();
        let bingos = if missed == 0 { "no bingo".to_owned() } else { counted(missed, "bingo") };
        let loss = counted(review.total_loss(seat).round() as usize, "point");
        let (name, count) = (self.round.name(seat), turns().count());
        let turns = counted(count, "turn");
        (count > 0).then(|| format!("{name} gave up {loss} in {turns}, and missed {bingos}."))
    }

    /// The step that decided the game, and how it did.
    pub fn deciding_move(&self) -> Option<(usize, String)> {
        let turn = self.review()?.deciding?;
        let (step, name) = (self.step_of(turn.line), self.round.name(turn.seat));
        let why = match turn.reason {
            Reason::TookLead => "took the lead, and kept it",
            Reason::PulledAway => "was never behind after the opening, and scored most here",
            Reason::LostEndgame => "could have saved the endgame, and after this could not",
        };
        Some((
            step,
            match step < self.turns() {
                true => format!("Move {} decided the game: {name} {why}.", step + 1),
                false => format!("The last count decided the game: {name} took the lead."),
            },
        ))
    }

    /// How far the review has got, and what it has left out.
    pub fn review_caption(&self) -> Option<String> {
        let review = self.review()?;
        let (count, left_out) = (review.turns.len(), self.turns() - review.turns.len());
        let progress = match review.refined {
            _ if count == 0 => return Some("The review needs the board and the racks.".to_owned()),
            refined if refined < count => format!("Looking deeper: {refined} of {count} turns."),
            _ => "Losses are the coach’s estimates, unless a play is called best.".to_owned(),
        };
        Some(match left_out {
            0 => progress,
            _ => format!(
                "{progress} It skips {} whose tiles are not known.",
                counted(left_out, "turn")
            ),
        })
    }

    /// Each turn that the review covers.
    pub fn review_rows(&self) -> Vec<ReviewRow> {
        self.review().iter().flat_map(|it| &it.turns).map(|turn| self.review_row(turn)).collect()
    }

    fn review_row(&self, turn: &TurnReview) -> ReviewRow {
        let (step, line) = (self.step_of(turn.line), &self.game().lines()[turn.line]);
        let verdict = match (turn.loss < LEAST_LOSS, turn.basis == Basis::Proven) {
            (true, true) => "The best play".to_owned(),
            (true, false) if turn.played.action == turn.top.action => {
                "The coach’s choice".to_owned()
            }
            (true, false) => "As good as the coach’s choice".to_owned(),
            (false, true) => format!("Best: {}", scored(&turn.top)),
            (false, false) => format!("Coach: {}", scored(&turn.top)),
        };
        let missed = turn.missed_bingos.split_first().map(|(highest, others)| {
            let others: Vec<_> = others.iter().map(|bingo| bingo.word.as_str()).collect();
            match others[..] {
                [] => format!("Missed bingo: {}", scored(highest)),
                _ => format!("Missed bingo: {}. Also {}", scored(highest), others.join(", ")),
            }
        });
        let played = match line.stood() {
            true => format!("{} for {}", line.label(), line.points),
            false if line.play().is_some() => format!("{}, withdrawn", line.label()),
            false => line.label(),
        };
        ReviewRow {
            step,
            seat: turn.seat,
            title: format!("{}. {played}", step + 1),
            verdict,
            loss: turn.loss.round() as i64,
            missed,
            decided: self
                .review()
                .and_then(|it| it.deciding)
                .is_some_and(|it| it.line == turn.line),
        }
    }

    fn step_of(&self, line: usize) -> usize {
        self.steps.partition_point(|step| step.lines.end <= line).min(self.turns())
    }
}
