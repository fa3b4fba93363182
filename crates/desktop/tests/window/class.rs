//! A teacher's whole job, with a desktop for the teacher and a phone for each pupil.

use egui::Key;
use egui_kittest::kittest::NodeT;
use parlour_games::GameKind::{Hangman, Wordle};
use parlour_games::RoundId;
use parlour_play::class::Link;
use parlour_play::class::link::{HandIn, Rules, WordResult};
use parlour_ui::Opening;

use crate::fit::UPRIGHT;
use crate::harness::Parlour;
use crate::lists::list;
use crate::runs::SITE;

const THIRTY: &str = include_str!("../../../../tests/formats/link-1/thirty-words.csv");

impl Parlour {
    fn phone() -> Self {
        let mut phone = Self::home();
        phone.resize(UPRIGHT);
        phone.put_in_browser();
        phone
    }

    fn follow(&mut self, link: &str) {
        let ctx = self.harness.ctx.clone();
        self.shell().open_link(&ctx, link);
        self.settle();
    }

    fn link(&self) -> String {
        self.node("Link").accesskit_node().value().unwrap()
    }

    fn code_of(&mut self, name: &str, rules: Rules) -> String {
        let list = self.shell().host().word_list(name).unwrap();
        list.link(rules, true).unwrap().code().unwrap()
    }
}

/// Follows the link, plays the three words, and returns the hand-in.
fn pupil(link: &str, name: &str, slips: &[(&str, &str)]) -> String {
    let mut phone = Parlour::phone();
    phone.follow(link);
    phone.sees("A list of 3 words for Hangman.");
    phone.submit(name);
    phone.sees("Chances left: 10");
    for button in ["Next Word", "Next Word", "See Results"] {
        let word = phone.clued_word();
        match slips.iter().find(|slip| slip.0 == word) {
            Some((_, guess)) => phone.guess_whole(guess),
            None => _ = phone.find_word(),
        }
        phone.click(button);
    }
    if slips.len() > 1 {
        phone.fits("class-pupils-results");
    }
    phone.click("Hand In");
    if slips.is_empty() {
        phone.fits("class-hand-in");
    }
    let hand_in = phone.link();
    assert!(hand_in.starts_with(&format!("{SITE}#")));

    // The link leads back to the end of the run, for a hand-in that was never sent.
    let mut phone = phone.restart(Opening::Link(link.to_owned()));
    phone.click("Start");
    phone.click("Hand In");
    assert!(hand_in.ends_with(&phone.link()));
    hand_in
}

#[test]
fn a_class_learns_a_list_from_the_teachers_link_to_the_exported_grid() {
    let mut teacher = Parlour::with_week_3();
    teacher.click("Word Lists");
    teacher.click("Class results for Week 3");
    teacher.fits("class-empty");
    teacher.click("Class names");
    teacher.paste("North Pole\nSouth Sea\nEast Wind\nWest Wind\n");
    teacher.fits("class-names");
    teacher.click("Keep names");
    teacher.sees("Week 3: 0 of 4 pupils played");
    teacher.click("Close");

    teacher.click("Share Week 3");
    assert!(teacher.link().starts_with("PARLOUR1L"));
    teacher.click("Chances: 10");
    teacher.click("Site address");
    teacher.write(SITE);
    teacher.fits("class-share");
    let link = teacher.link();
    teacher.click("QR code");
    teacher.fits("class-qr");
    teacher.press(Key::Escape);
    teacher.click("Close");

    let north = pupil(&link, "north", &[("island", "iland"), ("friend", "frend")]);
    let south = pupil(&link, "South S", &[("island", "eyeland")]);
    let wind = pupil(&link, "Wind", &[]);

    let mut teacher = teacher.restart(Opening::Home);
    teacher.paste(&format!("Done! {north}\n\n> {link}\nFrom us: {south}, {wind}. Again: {north}"));
    teacher.fits("class-strays");
    teacher.click("Who is “Wind”?");
    teacher.click("East Wind");
    teacher.click("Count them");
    teacher.sees("3 hand-ins counted. 1 counted before.");
    teacher.sees("Words, the hardest first: island, friend, because");
    teacher.sees("South Sea: found 2 of 3. island: missed (wrote eyeland).");
    teacher.sees("West Wind: nothing yet.");
    teacher.click("Add hand-ins");
    teacher.fits("class-paste");
    teacher.write(&south);
    teacher.click("Count them");
    teacher.sees("0 hand-ins counted. 1 counted before.");
    teacher.paste(&format!("{}\n> {link}", &south[..80]));
    teacher.sees("Line 1: The end of this link is missing.");
    teacher.click("OK");
    teacher.sees("0 hand-ins counted. 1 could not be used.");
    teacher.click("Hardest words");
    teacher.sees("island: missed by 2 of 3");
    teacher.sees("They wrote: eyeland, iland");
    teacher.fits("class-hardest");

    let file = teacher.path("results.csv");
    teacher.click("Export");
    teacher.submit(file.to_str().unwrap());
    let grid = "\u{feff}Pupil,island,friend,because\nEast Wind,found,found,found\n\
                North Pole,missed (wrote iland),missed (wrote frend),found\n\
                South Sea,missed (wrote eyeland),found,found\nWest Wind,,,\nMissed by,2,1,0\n";
    assert_eq!(std::fs::read_to_string(file).unwrap(), grid);
}

#[test]
fn a_grid_of_twenty_eight_pupils_and_thirty_words_fits_every_screen() {
    let words = list("Term.csv", THIRTY);
    let mut teacher =
        Parlour::prepared(Opening::Home, |host| _ = host.keep_word_list(&words, "Term").unwrap());
    let Ok(Link::List(shared)) = teacher.code_of("Term", Rules::Wordle { hard: false }).parse()
    else {
        panic!("it is a list's code")
    };
    let hand_in = |pupil: usize| {
        let result = |(place, word): (usize, &str)| {
            let luck = (pupil * 7 + place * place * 3 + pupil * place) % (8 + place % 5 * 9);
            let (played, wins) = ([1, 1, 2].get(luck).copied().unwrap_or(1), u16::from(luck > 1));
            WordResult {
                word: word.into(),
                played,
                wins,
                helped: (luck == 3).into(),
                ..WordResult::default()
            }
        };
        let link = Link::HandIn(HandIn {
            first_round: RoundId(pupil as u128),
            list: shared.id,
            list_name: shared.name.clone(),
            player: format!("Pupil {pupil:02}").parse().unwrap(),
            words: words.words().enumerate().map(result).collect(),
        });
        link.code().unwrap() + "\n"
    };
    teacher.paste(&(1..=28).map(hand_in).collect::<String>());
    teacher.sees("28 hand-ins counted.");
    teacher.fits("class-grid");
    let heading =
        |it: &Parlour| it.labels().into_iter().find(|it| it.starts_with("Words, ")).unwrap();
    let hardest = heading(&teacher);
    teacher.click("Easier words");
    assert_eq!(hardest.split(", ").count() + heading(&teacher).split(", ").count() - 2, 30);
}

#[test]
fn a_link_changes_nothing_unasked() {
    let mut teacher = Parlour::with_week_3();
    let code = teacher.code_of("Week 3", Rules::Wordle { hard: true });
    let mut pupil = Parlour::at(Wordle);
    pupil.click("New Game");
    pupil.write("xylyl");
    pupil.press(Key::Enter);
    for (text, why) in
        [(&code[..60], "end of this link is missing"), ("PARLOUR9LAA", "newer Parlour")]
    {
        pupil.paste(text);
        pupil.sees(why);
        pupil.click("OK");
    }
    pupil.paste(&code);
    pupil.fits("class-invitation");
    pupil.click("Start");
    pupil.sees("Type your name first.");
    pupil.click("Not now");
    assert_eq!(pupil.list_words("Week 3"), None);

    pupil.paste(&code);
    pupil.submit("Guest");
    pupil.sees("Replace the round in progress?");
    pupil.click("Keep playing");
    pupil.sees("Guess 2 of 6");

    let host = teacher.shell().host();
    let edited = list("", "zebra").in_place_of(&host.word_list("Week 3").unwrap());
    host.keep_word_list(&edited, "Week 3").unwrap();
    let changed = teacher.code_of("Week 3", Rules::Hangman { chances: Default::default() });
    for (answer, words) in [("Cancel", 3), ("Replace my list", 1)] {
        pupil.paste(&changed);
        pupil.submit("North");
        pupil.fits("class-changed");
        pupil.click(answer);
        assert_eq!(pupil.list_words("Week 3").unwrap().len(), words);
    }
    assert_eq!(pupil.shell().game(), Some(Hangman));
}

#[test]
fn a_friends_word_opens_as_a_link_and_as_a_short_code() {
    let mut maker = Parlour::at(Wordle);
    let share = |maker: &mut Parlour| {
        for button in ["More", "Friend's Code", "Make a code", "Word"] {
            maker.click(button);
        }
        maker.write("abbey");
        maker.click("As a link");
        maker.fits("class-word");
        let link = maker.link();
        maker.click("Close");
        link
    };
    let code = share(&mut maker);
    maker.put_in_browser();
    let link = share(&mut maker);
    assert!(code.len() == 9 && link.starts_with(SITE), "{code} {link}");
    for text in [code, link] {
        let mut friend = Parlour::phone();
        friend.click("Open a Link");
        friend.write(&text);
        friend.click("Open");
        friend.write("abbey");
        friend.press(Key::Enter);
        friend.awaits("Solved in 1");
    }
}
