//! The coach's reasons in words.

use parlour_coach::connect_four::{DoubleThreat, Forecast, Quiet, Reason, Threat};

use crate::count::counted;

/// A sentence or two on a move that leads to `forecast`. The names are the mover's and the other's.
pub fn explain(reason: Reason, forecast: Option<Forecast>, [mover, other]: [&str; 2]) -> String {
    let column = |threat: Threat| threat.hole.column();
    let hole = |threat: Threat| format!("column {}, row {}", column(threat), threat.hole.row() + 1);
    match reason {
        Reason::Wins(_) => "It makes four in a line.".to_owned(),
        Reason::Blocks(_) => format!("It blocks {other}’s three."),
        Reason::TooLate(_) => {
            format!("There are two ways for {other} to win, and only one can be blocked.")
        }
        Reason::MakesDouble(DoubleThreat { threats, .. }) => match threats.map(column) {
            [first, second] if first == second => format!(
                "It makes two threats in column {first}. Blocking the lower one opens the upper."
            ),
            [first, second] => format!(
                "It makes two threats, in columns {first} and {second}. Only one can be blocked."
            ),
        },
        Reason::Forces(it) if matches!(forecast, Some(Forecast::Win(_))) => {
            format!("It forces {other} to block in column {}, and the attack goes on.", column(it))
        }
        Reason::Forces(it) => format!("It forces {other} to block in column {}.", column(it)),
        Reason::StopsDouble(DoubleThreat { disc, .. }) => {
            format!("It stops {other} making two threats at once with column {}.", disc.column())
        }
        Reason::KeepsClear(it) => {
            format!(
                "It keeps out of column {}, which would give {other} the hole above.",
                column(it)
            )
        }
        Reason::Outwaits(it) => {
            let is_lost = matches!(forecast, Some(Forecast::Loss(_)));
            let loser = if is_lost { mover } else { other };
            format!("If the rest fills up, {loser} has to play under the threat at {}.", hole(it))
        }
        Reason::Builds(it) => format!("It makes a three that waits for {}.", hole(it)),
        Reason::Denies(it) => {
            format!("It takes the hole where {other} would make a three, aimed at {}.", hole(it))
        }
        Reason::KeepsThreat(it) => format!(
            "It keeps out of column {}, which would let {other} block the threat above.",
            column(it)
        ),
        Reason::LastColumn => "Every other column is full.".to_owned(),
        Reason::Quiet(quiet) => explain_quiet(quiet, forecast, [mover, other]),
        Reason::MissesWin(it) => format!("Column {} would have made four.", column(it)),
        Reason::FailsToBlock(it) => {
            format!("It leaves {other}’s three open in column {}.", column(it))
        }
        Reason::GivesAway(_) => format!("It gives {other} the hole above, which makes four."),
        Reason::MissesDouble(DoubleThreat { disc, .. }) => {
            format!("Column {} would have made two threats at once.", disc.column())
        }
        Reason::AllowsDouble(DoubleThreat { disc, .. }) => {
            format!("It lets {other} make two threats at once with column {}.", disc.column())
        }
        Reason::Wastes(it) => format!("It lets {other} block the threat at {}.", hole(it)),
    }
}

fn explain_quiet(quiet: Quiet, forecast: Option<Forecast>, [mover, other]: [&str; 2]) -> String {
    let lines = |count| format!("{} of four", counted(count, "line"));
    let room = match (quiet.own.count(), quiet.spoiled.count()) {
        (0, 0) => "It is a waiting move: no line of four can use its hole.".to_owned(),
        (0, spoiled) => format!("It spoils {} for {other}.", lines(spoiled)),
        (own, _) if quiet.is_most && !quiet.is_only => {
            format!("It is in {} that {mover} could make. No move is in more.", lines(own))
        }
        (own, 0) => format!("It is in {} that {mover} could make.", lines(own)),
        (own, spoiled) => {
            format!(
                "It is in {} that {mover} could make, and spoils {spoiled} for {other}.",
                lines(own)
            )
        }
    };
    match forecast.filter(|_| quiet.is_only) {
        Some(Forecast::Draw) => format!("Every other column loses. {room}"),
        Some(_) => format!("No other column wins. {room}"),
        None => room,
    }
}
