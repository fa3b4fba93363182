use super::{lines, question, quiz, rows, words};

#[test]
fn ordinary_quizzes_read_like_a_clean_one() {
    let expected = [
        question("Big, grey animal", "BCD", "Elephant", Some(45)),
        question("Say \"cheese\"", "XYZ", "Smile; please", Some(90)),
    ];
    let rows =
        "\"Big, grey animal\",BCD,Elephant,45\n\"Say \"\"cheese\"\"\",XYZ,Smile; please,90\n";
    for text in [
        rows,
        &format!("tip,absent,answer,seconds\n{rows}"),
        &format!("Animals quiz\n\n{rows}"),
        &format!(
            "Quiz,,,\nSet by,North,,\n,,,\n Hint , Not in string ,Hidden_String,Time (s)\n{rows}"
        ),
        "sep=;\nBig, grey animal;BCD;Elephant;45,0\nSay \"cheese\";XYZ;\"Smile; please\";1:30",
        "Big, grey animal;B,C,D;Elephant;45 s\nSay \"cheese\";X, Y, Z;\"Smile; please\";1 min 30 s",
        "SECONDS\tAnswer\tNotes\tClue\tAbsent letters\n0:45\tElephant\t\tBig, grey animal\tB C D\n\
         00:01:30\tSmile; please\tx\tSay \"cheese\"\tX Y Z\n",
        "\"Big,\ngrey animal\", \"BCD\" , Elephant, 45.0\nSay \"cheese\", XYZ, Smile; please, 90s",
        "1,\"Big, grey animal\",BCD,Elephant,45,easy\n2,Say \"cheese\",XYZ,Smile; please,90,hard",
        &format!("tip,absent,answer,seconds\n{rows}tip,absent,answer,seconds\n{rows}"),
    ] {
        let reading = quiz(text);
        assert_eq!(super::rows(&reading), expected, "{text:?}");
        assert_eq!(reading.report.left_out, [], "{text:?}");
        assert!(quiz(text).is_quiz, "{text:?}");
    }
}

#[test]
fn absent_letters_and_seconds_may_be_left_out() {
    for (text, absent, seconds) in [
        ("A grey giant,Elephant", "", None),
        ("Elephant,A grey giant", "", None),
        ("Elephant - A grey giant", "", None),
        ("A grey giant,Elephant,45", "", Some(45)),
        ("A grey giant,BCD,Elephant", "BCD", None),
        ("A grey giant,ABC,Elephant,45", "ABC", Some(45)),
        ("A grey giant,,Elephant,", "", None),
        ("A grey giant, Elephant", "", None),
        ("1. A grey giant,Elephant,4.5E+01", "", Some(45)),
        ("A grey giant,Elephant,BCDFGO,45", "BCDFGO", Some(45)),
        (
            "The tip,Letters not in the answer,Hidden word or phrase,timeLimit\nA grey giant,B,Elephant,9",
            "B",
            Some(9),
        ),
        ("Hinweis;Antwort;Sekunden\nA grey giant;Elephant;45", "", Some(45)),
        ("A grey giant,-,Elephant,n/a", "", None),
        ("question,answer,minutes\nA grey giant,Elephant,1.5", "", Some(90)),
    ] {
        let expected = question("A grey giant", absent, "Elephant", seconds);
        assert_eq!(rows(&quiz(text)), [expected], "{text:?}");
    }
}

#[test]
fn a_bad_row_is_left_out_with_its_line_and_cause() {
    for (row, cause) in [
        ("Tip,BCD,Elephant,ninety", "the time \"ninety\" is not a number of seconds"),
        ("Tip,BCD,Elephant,0", "between 1 and 3600"),
        ("Tip,BCD,Elephant,-5", "not a number"),
        ("Tip,BCD,Elephant,1.5", "whole number"),
        ("Tip,BCD,Elephant,1.000", "not a number"),
        ("Tip,BCD,Elephant,0:75", "not a number"),
        ("Tip,BCD,Elephant,NaN", "not a number"),
        ("Tip,B4D,Elephant,45", "not a list of letters"),
        ("Tip,BCD,,45", "nothing in the words' column"),
        ("#REF!,BCD,Elephant,45", "the clue is a formula"),
        ("Tip,BCD,1066,45", "no letters"),
        ("Big, grey,BCD,Elephant,45", "too many cells"),
    ] {
        let reading =
            quiz(format!("tip,absent,answer,seconds\n\"Two\nlines\",,cat,\n\n{row}\nPet,,dog,"));
        assert_eq!(reading.entries.iter().map(|entry| entry.line).collect::<Vec<_>>(), [2, 6]);
        assert_eq!(lines(&reading.report.left_out), [5], "{row}");
        assert!(reading.report.left_out[0].reason.contains(cause), "{:?}", reading.report);
    }
}

#[test]
fn a_quotation_mark_that_is_never_closed_swallows_nothing() {
    let reading = quiz("tip,answer\n\"A pet,cat\nA pest,rat\n\"A bird, grey\",dove\n");
    assert_eq!(words(&reading), ["cat", "rat", "dove"]);
    assert_eq!(
        words(&quiz("tip,answer\n\"A pet,cat\n\"A pest,rat\nA bird,dove")),
        ["cat", "rat", "dove"]
    );
}

#[test]
fn tips_of_one_word_and_tips_that_start_with_a_sign_are_tips() {
    for text in
        ["Fruit,,apple,\nPet,,cat,", "Fruit,apple,45\nPet,cat,50", "Fruit,XYZ,apple\nPet,XYZ,cat"]
    {
        assert!(quiz(text).is_quiz, "{text:?}");
        assert_eq!(words(&quiz(text)), ["apple", "cat"]);
    }
    let reading = quiz("tip,answer\n# of legs on a cat,four\n- is called,minus\nA pet,dog");
    let tips: Vec<_> = rows(&reading).into_iter().filter_map(|row| row.clue).collect();
    assert_eq!(tips, ["# of legs on a cat", "- is called", "A pet"]);
}

#[test]
fn a_comma_in_every_tip_is_not_taken_for_a_spare_column() {
    let reading = quiz("tip,answer\nBig, grey,elephant\nSmall, furry,cat");
    assert_eq!(lines(&reading.report.left_out), [2, 3]);
}

#[test]
fn questions_are_found_as_people_type_them() {
    for text in [
        "What purrs?\ncat\nWhat barks?\ndog",
        "Pets\n\n1. What purrs?\n- cat\n\n2. What barks?\n- dog",
        "Q: What purrs?\nA: cat\n\nQ: What barks?\nAnswer: dog",
        "What purrs? cat\nWhat barks? dog",
        "Q,A\nWhat purrs?,cat\nWhat barks?,dog",
        "Column1,Column2\nWhat purrs?,cat\nWhat barks?,dog",
    ] {
        let reading = quiz(text);
        let expected =
            [question("What purrs?", "", "cat", None), question("What barks?", "", "dog", None)];
        assert_eq!(rows(&reading), expected, "{text:?}");
        assert_eq!(reading.report.left_out, [], "{text:?}");
    }
}

#[test]
fn a_time_is_read_as_it_is_written() {
    let reading =
        quiz("tip,answer,time\nA,cat,0:10:00\nB,rat,0:11:00\nC,bat,0:00:45\nD,hen,1:30:00");
    let seconds: Vec<_> = rows(&reading).iter().filter_map(|row| row.seconds).collect();
    assert_eq!(seconds, [600, 660, 45]);
    assert_eq!(
        (lines(&reading.report.notes), lines(&reading.report.left_out)),
        (vec![2, 3], vec![5])
    );
}

#[test]
fn a_multiple_choice_question_gives_its_right_option() {
    for text in [
        "question,A,B,C,D,answer\nCapital of Peru?,Quito,Lima,Rome,Oslo,B\nRed planet?,Mars,Venus,Earth,Pluto,a",
        "Question,Option1,Option2,Correct Option\nCapital of Peru?,Quito,Lima,2\nRed planet?,Mars,Venus,1",
        "Question,Answer 1,Answer 2,Correct answer(s)\nCapital of Peru?,Quito,Lima,2\nRed planet?,Mars,Venus,1",
        "Question,Option1,Option2,Answer\nCapital of Peru?,Quito,Lima,B\nRed planet?,Mars,Venus,A",
        "answer,B,A,question\nB,Lima,Quito,Capital of Peru?\nA,Venus,Mars,Red planet?",
        "Question,Choice A,Choice B,Answer\nCapital of Peru?,Quito,Lima,Lima\nRed planet?,Mars,Venus,Mars",
        "Question,Wrong Answer 1,Correct Answer\nCapital of Peru?,Quito,Lima\nRed planet?,Venus,Mars",
    ] {
        let expected = [
            question("Capital of Peru?", "", "Lima", None),
            question("Red planet?", "", "Mars", None),
        ];
        assert_eq!(rows(&quiz(text)), expected, "{text:?}");
    }
    let reading = quiz("question,A,B,C,answer\nA pet?,cat,rat,bat,A\nA pest?,cat,rat,bat,E");
    assert_eq!((words(&reading), lines(&reading.report.left_out)), (vec!["cat"], vec![3]));
}
