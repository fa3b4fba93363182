//! Runs, misses, links and the report, in the terminal.

use std::path::Path;

use serde_json::{Value, json};

use crate::harness::Parlour;

const LIST: &str = "word,clue\napple,red\nberry,blue\n";

fn with_list(text: &str) -> Parlour {
    let parlour = Parlour::new();
    parlour.write("list.csv", text);
    parlour.line("packs add list.csv --name Fruit");
    parlour
}

fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/link-1");
    std::fs::read_to_string(folder.join(name)).unwrap().trim().to_owned()
}

impl Parlour {
    /// What a command that succeeds prints.
    #[track_caller]
    fn line(&self, args: &str) -> String {
        let ran = self.run(args, "");
        assert_eq!(ran.code, 0, "{ran:?}");
        ran.out.trim().to_owned()
    }

    /// Plays the two words in one sitting, with `berry` as the guess at the blue one.
    fn play_fruit(&self, player: &str, berry: &str) -> Value {
        let (mut talk, mut state) = self.talk(&format!("hangman --pack Fruit --player {player}"));
        for number in 1..=2 {
            assert_eq!(
                (&state["run"]["number"], &state["run"]["total"]),
                (&json!(number), &json!(2))
            );
            assert!(talk.say(":next")["refused"].is_string());
            talk.say(if state["clue"] == "red" { "apple" } else { berry });
            state = talk.say(":next");
        }
        assert_eq!(state["refused"], "That was the last word.");
        state["run"].take()
    }
}

#[test]
fn a_run_ends_and_only_its_misses_come_back() {
    let parlour = with_list(LIST);
    let run = parlour.play_fruit("North", "bery");
    let miss = json!({"word": "berry", "result": "missed", "guess": "bery"});
    assert!(run["finished"] == true && run["words"].as_array().unwrap().contains(&miss), "{run}");

    let practice = parlour.run("play wordle --pack Fruit --missed", "berry\n");
    assert!(practice.out.contains("Word 1 of 1") && practice.out.contains("You found 1 of 1."));
    for (player, why) in [("North", "come back tomorrow"), ("South", "no missed words")] {
        let ran = parlour.run(&format!("play hangman --pack Fruit --missed --player {player}"), "");
        assert!(ran.code == 1 && ran.out.is_empty() && ran.err.contains(why), "{ran:?}");
    }
    parlour.run("play hangman --missed", "").fails_with("--missed needs --pack");
    let rows = "player,word,played,wins\nNorth,berry,2,1\nNorth,apple,1,1";
    assert_eq!(parlour.line("report --pack fruit --csv"), rows);
    parlour.run("report --pack Veg", "").fails_with("no word list called");
}

#[test]
fn a_list_goes_out_by_link_and_its_hand_in_comes_back_as_text() {
    let (teacher, pupil) = (with_list(LIST), Parlour::new());
    assert_eq!(teacher.run("class set", "=North Pole\nSouth\n").out, "Pupils in the class: 2.\n");
    assert!(teacher.line("class share hangman --pack Fruit").starts_with("PARLOUR1L"));
    teacher.line("class site school.example/games/");
    let link = teacher.line("class share hangman --pack Fruit --chances 10");
    assert!(link.starts_with("https://school.example/games/#PARLOUR1L"), "{link}");

    pupil.run(&format!("open {}", &link[..link.len() - 3]), "").fails_with("end of this link");
    assert!(!pupil.path("data").exists());
    assert!(pupil.line(&format!("open {link} --no-window")).ends_with("--chances 10"));
    pupil.play_fruit("North", "=bery");
    let code = pupil.line("class hand-in --pack Fruit");
    assert_eq!(teacher.line(&format!("open {code}")), "1 hand-in counted.");
    assert_eq!(teacher.run("class collect", format!("Hi! {code}")).code, 0);
    assert_eq!(teacher.run("class collect", "Hi!").code, 1);

    let grid = "Pupil,berry,apple\n'=North Pole,missed (wrote =bery),found\nSouth,,\nMissed by,1,0";
    assert_eq!(teacher.line("report --pack Fruit --grid"), grid);
    let rows: Value = teacher.line("report --pack Fruit --json").parse().unwrap();
    let row = json!({
        "player": "=North Pole", "word": "berry", "played": 1, "wins": 0, "helped": 0, "guess": "=bery"
    });
    assert_eq!(rows[0], row);
}

#[test]
fn links_of_format_1_open() {
    let parlour = Parlour::new();
    let kept = parlour.line(&format!("open {} --no-window", sample("list.txt")));
    assert!(kept.contains("Semana 3: 2 words") && kept.contains("play hangman"), "{kept}");
    assert!(kept.ends_with("--chances 10"));
    let rows = "word,clue,meaning\naño,year,doce meses\npingüino,penguin,";
    assert_eq!(parlour.line("packs export \"Semana 3\""), rows);
    assert!(parlour.line("packs list").contains("Spanish"));

    parlour.line(&format!("open {}", sample("hand-in.txt")));
    let grid = "Pupil,año,pingüino\nNorth,missed (wrote anyo),found\nMissed by,1,0";
    assert_eq!(parlour.line("report --pack \"Semana 3\" --grid"), grid);

    for word in ["word.txt", "friends-code.txt"] {
        let advice = parlour.line(&format!("open {} --no-window", sample(word)));
        let (_, args) = advice.split_once("parlour play ").unwrap();
        assert_eq!(parlour.play(args, &["abbey"])[1]["status"], "won");
    }
}

#[test]
fn an_old_encoding_of_the_class_is_named() {
    let parlour = Parlour::new();
    assert!(parlour.run("class set", b"Caf\xe9 table\n").err.contains("save it as UTF-8"));
    assert_eq!(parlour.run("class set", "Café table\n").err, "");
}
