//! The questions that a [`Match`](super::Match) asks, in the words that every front end uses.

/// Something to agree to before an action is carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// A round that has begun would be replaced.
    Replace {
        /// Whether it would count as lost.
        counts_as_lost: bool,
    },
    /// The same, where that round is not the one in play, but waits beside it.
    ReplaceOther {
        /// Whether it would count as lost.
        counts_as_lost: bool,
    },
    /// New options would replace a round that has begun.
    NewOptions {
        /// Whether it would count as lost.
        counts_as_lost: bool,
    },
    /// The round would be given up.
    GiveUp {
        /// Whether it would count as lost.
        counts_as_lost: bool,
    },
    /// This help would make a ranked round practice.
    MakePractice(&'static str),
    /// The file's format cannot say these things.
    SaveWithLosses(Vec<String>),
}

impl Question {
    /// The same question, where a change of options has raised it.
    pub(super) fn about_options(self) -> Self {
        match self {
            Self::Replace { counts_as_lost } => Self::NewOptions { counts_as_lost },
            other => other,
        }
    }

    /// The question itself.
    pub fn title(&self) -> &'static str {
        match self {
            Self::Replace { .. } => "Replace the round in progress?",
            Self::ReplaceOther { .. } => "Replace your other round?",
            Self::NewOptions { .. } => "Start again with your new options?",
            Self::GiveUp { .. } => "Give up this round?",
            Self::MakePractice(_) => "Play just for practice?",
            Self::SaveWithLosses(_) => "Save it as this kind of file?",
        }
    }

    /// What hangs on it.
    pub fn text(&self) -> String {
        match self {
            Self::Replace { counts_as_lost }
            | Self::ReplaceOther { counts_as_lost }
            | Self::NewOptions { counts_as_lost }
            | Self::GiveUp { counts_as_lost } => {
                let cost = match counts_as_lost {
                    true => "It will count as lost.",
                    false => "You will not be able to finish it later.",
                };
                let is_other = matches!(self, Self::ReplaceOther { .. });
                let round = if is_other { "your other round" } else { "this round" };
                format!("You have not finished {round}. {cost}")
            }
            Self::MakePractice(help) => {
                format!(
                    "{help}, this round is just for practice. It will not go on the score table."
                )
            }
            Self::SaveWithLosses(losses) => losses.join("\n\n"),
        }
    }

    /// The labels of yes and no.
    pub fn answers(&self) -> [&'static str; 2] {
        match self {
            Self::Replace { .. } => ["Replace", "Keep playing"],
            Self::ReplaceOther { .. } => ["Replace", "Keep it"],
            Self::NewOptions { .. } => ["Start again", "Finish this one first"],
            Self::GiveUp { .. } => ["Give up", "Keep playing"],
            Self::MakePractice(_) => ["Go ahead", "Cancel"],
            Self::SaveWithLosses(_) => ["Save", "Cancel"],
        }
    }
}
