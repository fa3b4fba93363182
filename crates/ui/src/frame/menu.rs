//! The menu bar: the Game menu, which is the same everywhere, and then the game's own menus.

use parlour_play::Match;

use super::command::Command;
use super::controller::Controller;
use super::run::Tool;
use crate::kit::Menu;

/// What was picked from the bar.
#[derive(Clone)]
pub(super) enum Picked<I> {
    Command(Command),
    Tool(Tool),
    Own(I),
}

impl<I> From<Command> for Picked<I> {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// `commands` are the game's part of the Game menu.
pub(super) fn menus<C: Controller>(
    commands: impl Iterator<Item = Command>,
    controller: &C,
    game: &Match<C::Adapter>,
) -> Vec<Menu<Picked<C::Intent>>> {
    let item = |command: Command| {
        command.item(game.session().filter(|_| controller.is_at_round(game, command)))
    };
    let own = controller.menus(game).into_iter().map(|menu| menu.map(Picked::Own));
    let commands = commands.chain([Command::Rules, Command::Settings]);
    [Menu::new("Game", commands.map(item))].into_iter().chain(own).collect()
}
