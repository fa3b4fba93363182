//! What `--help` says.

use parlour_games::GameKind;

use crate::harness::Parlour;

/// The help of `command`, and of each command under it.
fn pages(parlour: &Parlour, command: &str) -> Vec<(String, String)> {
    let page = parlour.run(&format!("{command} --help"), "").out;
    let listed = page.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.strip_prefix("  "));
    let names = names.filter_map(|line| line.split(' ').next());
    let mut all: Vec<_> = (names.filter(|name| !["", "help"].contains(name)))
        .flat_map(|name| pages(parlour, &format!("{command} {name}")))
        .collect();
    all.push((format!("parlour{command}"), page));
    all
}

#[test]
fn every_command_has_an_example() {
    let pages = pages(&Parlour::new(), "");
    assert!(pages.iter().any(|(command, _)| command == "parlour hint wordle"));
    for (command, page) in pages {
        let (_, examples) = page.split_once("\nExample").unwrap_or_default();
        assert!(examples.contains(&command), "{command}");
    }
}

#[test]
fn every_game_is_named_where_one_can_be_chosen() {
    let parlour = Parlour::new();
    for command in ["", "open", "play", "scores"] {
        let page = parlour.run(&format!("{command} --help"), "").out;
        assert!(GameKind::ALL.iter().all(|game| page.contains(game.key())), "{page}");
    }
}
