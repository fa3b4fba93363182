//! Editing and merging the word lists that are kept.

use parlour_play::Host;
use parlour_ui::Opening;

use crate::harness::Parlour;
use crate::lists::list;

/// The home screen, with these lists kept and the shelf of them open.
pub(crate) fn at_shelf(lists: &[(&str, &str)]) -> Parlour {
    let keep = |host: &mut Host| {
        for (name, text) in lists {
            host.keep_word_list(&list(name, text), name).unwrap();
        }
    };
    let mut parlour = Parlour::prepared(Opening::Home, keep);
    parlour.click("Word Lists");
    parlour
}

#[test]
fn a_list_is_edited_as_a_table_and_a_faulty_row_loses_nothing() {
    let mut parlour = at_shelf(&[("Pets", "cat\ndog\nrat")]);
    parlour.click("Edit Pets");
    parlour.click("Remove row 2");
    parlour.click("Clue 1");
    parlour.write("It purrs");
    parlour.click("Clue 3");
    parlour.submit("It hops");
    parlour.sees("Row 3 has no word.");
    parlour.click("Cancel");
    parlour.click("Go back");
    parlour.click("Word 3");
    parlour.submit("rabbit");
    let kept = parlour.shell().host().word_list("Pets").unwrap();
    assert_eq!(kept.csv(), "word,clue\ncat,It purrs\nrat,\nrabbit,It hops\n");
}

#[test]
fn a_long_list_is_searched_and_takes_its_own_guesses_from_a_file() {
    let long: String = (0..90).map(|number| format!("catch-{number}\n")).collect();
    let mut parlour = at_shelf(&[("Long", &long)]);
    std::fs::write(parlour.path("all.txt"), "gatos\nperro\n").unwrap();
    parlour.click("Edit Long");
    parlour.click("Find");
    parlour.write("H-77");
    parlour.click("Remove row 78");
    parlour.click("Allowed guesses for Wordle…");
    parlour.submit(&parlour.path("all.txt").to_string_lossy());
    parlour.awaits("Remove allowed guesses (2)");
    parlour.click("Keep");
    let kept = parlour.shell().host().word_list("Long").unwrap();
    assert!(kept.rows().len() == 89 && kept.words().all(|word| word != "catch-77"));
    assert_eq!(kept.guesses(), ["gatos", "perro"]);
}

#[test]
fn all_of_a_lists_words_are_replaced_from_a_file() {
    let mut parlour = at_shelf(&[("Spellings", "cat")]);
    parlour.click("Edit Spellings");
    parlour.click("Replace all words…");
    parlour.drop_list("Week 4.txt", "dog\n");
    parlour.click("Keep");
    assert_eq!(parlour.shell().host().word_list_names(), ["Spellings"]);
    assert_eq!(parlour.list_words("Spellings").unwrap(), ["dog"]);
}

#[test]
fn lists_are_merged_into_a_new_one() {
    let mut parlour = at_shelf(&[("Week 1", "peñas\ncat"), ("Week 2", "penas\nCat")]);
    parlour.click("Join…");
    parlour.click("Week 1");
    parlour.click("Join");
    parlour.sees("Choose two lists or more.");
    parlour.click("Week 2");
    parlour.click("Join");
    assert_eq!(parlour.list_words("Joined list").unwrap(), ["peñas", "cat", "penas"]);
    parlour.sees("Week 1: 2 words");
}
