use super::{Document, lines, question, quiz};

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
        assert_eq!(reading.values().cloned().collect::<Vec<_>>(), expected, "{text:?}");
        assert_eq!(reading.report.left_out, [], "{text:?}");
        assert!(Document::from_text("quiz", text).unwrap().is_quiz(), "{text:?}");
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
        ("word,definition\nElephant,A grey giant", "", None),
        ("question,answer,minutes\nA grey giant,Elephant,1.5", "", Some(90)),
    ] {
        let expected = question("A grey giant", absent, "Elephant", seconds);
        assert_eq!(quiz(text).values().collect::<Vec<_>>(), [&expected], "{text:?}");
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
        ("Tip,BCD,,45", "no answer"),
        (",BCD,Elephant,45", "no tip"),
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
    assert_eq!(reading.values().map(|q| &q.answer).collect::<Vec<_>>(), ["cat", "rat", "dove"]);
}

#[test]
fn a_time_that_a_spreadsheet_took_for_hours_is_read_back_and_noted() {
    let reading =
        quiz("tip,answer,time\nA pet,cat,00:45:00\nA pest,rat,1:30:00\nA bird,dove,0:02:00");
    assert_eq!(reading.values().map(|q| q.seconds.unwrap()).collect::<Vec<_>>(), [45, 90, 120]);
    assert_eq!(lines(&reading.report.notes), [2, 3]);
}

#[test]
fn what_is_no_quiz_is_refused_with_the_cause() {
    let refusal =
        |text| Document::from_text("q.csv", text).unwrap().quiz().unwrap_err().to_string();
    assert!(refusal("cat\ndog").starts_with("q.csv: a quiz needs a tip and an answer"));
    assert!(refusal("tip,absent,seconds\nA pet,B,45").contains("needs a tip and an answer"));
    assert!(refusal("tip,answer,solution\nA pet,cat,dog").contains("line 1 has two columns"));
    assert!(refusal("tip,answer\n").contains("no words"));
}

#[test]
fn tips_of_one_word_and_tips_that_start_with_a_sign_are_tips() {
    for text in
        ["Fruit,,apple,\nPet,,cat,", "Fruit,apple,45\nPet,cat,50", "Fruit,XYZ,apple\nPet,XYZ,cat"]
    {
        assert!(Document::from_text("quiz", text).unwrap().is_quiz(), "{text:?}");
        assert_eq!(quiz(text).values().map(|q| &q.answer).collect::<Vec<_>>(), ["apple", "cat"]);
    }
    let reading = quiz("tip,answer\n# of legs on a cat,four\n- is called,minus\nA pet,dog");
    let tips: Vec<_> = reading.values().map(|q| &q.tip).collect();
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
        assert!(reading.values().eq(&expected), "{text:?}: {reading:?}");
        assert_eq!(reading.report.left_out, [], "{text:?}");
    }
}

#[test]
fn a_table_of_plain_words_is_no_quiz() {
    for text in [
        "Monday,Tuesday",
        "cat,dog,hen",
        "Spellings: because, friend, people",
        "Monday,Tuesday\napple,pear\ncat,dog",
        "apple,pear,plum\ncat,dog,owl",
        "1. cat\t3. owl\n2. dog\t4. hen",
    ] {
        let refusal = super::Document::from_text("list.csv", text).unwrap().quiz().unwrap_err();
        assert!(matches!(refusal.cause, crate::reading::Cause::NotAQuiz), "{text:?}");
    }
}
