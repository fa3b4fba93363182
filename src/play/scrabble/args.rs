//! The house rules, as options.

use clap::ValueEnum;
use clap::builder::BoolishValueParser;
use parlour_games::scrabble::{CLOCK_MINUTES, FailedChallenge, HouseRules, SettlementRule};

use crate::play::args::first_given;

#[derive(Debug, clap::Args)]
pub(in crate::play) struct ScrabbleArgs {
    /// Place every word on the board, and take no bare scores
    #[arg(long, conflicts_with_all = ["resume", "load"])]
    pub(super) board: bool,
    /// What a failed challenge costs (remembered)
    #[arg(long, value_name = "COST", conflicts_with_all = ["resume", "load"])]
    challenge: Option<Cost>,
    /// Whether :define works during play: on or off (remembered)
    #[arg(long, value_name = "ON|OFF", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true, conflicts_with_all = ["resume", "load"])]
    look_ups: Option<bool>,
    /// The minutes on each player's clock, or 0 for no clocks (remembered)
    #[arg(long, value_name = "MINUTES", conflicts_with_all = ["resume", "load"])]
    #[arg(value_parser = clap::value_parser!(u16).range(..=i64::from(*CLOCK_MINUTES.end())))]
    clock: Option<u16>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Cost {
    /// As much as the play scored, which is the default
    Score,
    /// A turn, as in Hasbro's rules
    Turn,
    /// Ten points
    Ten,
    /// Nothing
    Nothing,
    /// Five points to the other side
    Five,
}

impl ScrabbleArgs {
    pub(in crate::play) fn first_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--board", self.board),
            ("--challenge", self.challenge.is_some()),
            ("--look-ups", self.look_ups.is_some()),
            ("--clock", self.clock.is_some()),
        ])
    }

    /// The first option given that means nothing against the computer.
    pub(super) fn first_for_people(&self) -> Option<&'static str> {
        first_given(&[("--challenge", self.challenge.is_some()), ("--clock", self.clock.is_some())])
    }

    pub(super) fn applied_to(&self, rules: HouseRules) -> HouseRules {
        HouseRules {
            failed_challenge: match self.challenge {
                None => rules.failed_challenge,
                Some(Cost::Score) => FailedChallenge::PlayScore,
                Some(Cost::Turn) => FailedChallenge::Turn,
                Some(Cost::Ten) => FailedChallenge::TenPoints,
                Some(Cost::Nothing) => FailedChallenge::Nothing,
                Some(Cost::Five) => FailedChallenge::GivesFive,
            },
            look_ups: self.look_ups.unwrap_or(rules.look_ups),
            clock_minutes: self.clock.or(rules.clock_minutes).filter(|&minutes| minutes > 0),
            ..rules
        }
    }
}

pub(super) fn settling(typed: &str) -> Option<SettlementRule> {
    match typed.to_lowercase().as_str() {
        "home" => Some(SettlementRule::Home),
        "tournament" => Some(SettlementRule::Tournament),
        _ => None,
    }
}
