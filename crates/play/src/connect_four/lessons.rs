//! Short lessons: an idea, and a position in which to use it.

use parlour_coach::connect_four::tactics::{safe_columns, winning_line};
use parlour_games::connect_four::{Goal, Moves, Puzzle};

/// One idea.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// What it is called.
    pub title: &'static str,
    /// The idea, short enough for a phone to show over the board.
    pub text: &'static str,
    position: &'static str,
    task: Task,
}

/// With how many moves away the win is.
#[derive(Clone, Copy, Debug)]
enum Task {
    Win(usize),
    Defend(usize),
}

/// In the order in which they build on one another.
pub const LESSONS: [Lesson; 7] = [
    Lesson {
        title: "Four in a line",
        text: "A line can run across, up or along a diagonal. Diagonals are the easiest to miss.",
        position: "1223433445",
        task: Task::Win(1),
    },
    Lesson {
        title: "Block a three",
        text: "Three discs with room for a fourth are a threat. Look for one before every move.",
        position: "44536",
        task: Task::Defend(1),
    },
    Lesson {
        title: "The hole above",
        text: "Each disc opens the hole above it. Two columns here would hand over a win that way.",
        position: "44357573",
        task: Task::Defend(1),
    },
    Lesson {
        title: "Two threats at once",
        text: "One disc can block only one threat. Make a three that is open at both ends.",
        position: "5566",
        task: Task::Win(2),
    },
    Lesson {
        title: "The open two",
        text: "Two discs with room on both sides soon become two threats. Close one side now.",
        position: "445",
        task: Task::Defend(2),
    },
    Lesson {
        title: "One above the other",
        text: "Stack two threats in one column. Blocking the lower one opens the upper.",
        position: "36777454272",
        task: Task::Win(2),
    },
    Lesson {
        title: "Who runs out of moves",
        text: "Keep out of the column with your threat. Fill the rest, and they must play under it.",
        position: "25153472424553531334226113745114662",
        task: Task::Win(3),
    },
];

impl Lesson {
    pub(super) fn is_at(&self, position: &Moves) -> bool {
        self.position == position.digits()
    }

    /// Its position, with the answer worked out.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let position: Moves = self.position.parse().ok()?;
        let goal = match self.task {
            Task::Win(moves) => Goal::Win(winning_line(position.board(), moves, &mut |_, _| true)?),
            Task::Defend(within) => {
                Goal::Defend { within, columns: safe_columns(position.board(), within) }
            }
        };
        Some(Puzzle { position, goal })
    }
}
