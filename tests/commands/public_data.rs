//! The public collections of games and positions, as they stand.

use std::fs;

use crate::{first_words, run};

const DATA: &str = "../shared/data";

fn text(file: &str) -> String {
    fs::read_to_string(format!("{DATA}/{file}")).expect("the public data is there")
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_games_end_as_recorded() {
    let tafl = text("tafl/ashton-games.txt");
    assert_eq!(first_words(&run("replay - --rules ashton", &tafl).output()), first_words(&tafl));
    // Replaying checks each line's score.
    let othello = run("replay -", &text("othello/games.txt")).output();
    assert_eq!((othello.lines().count(), othello.matches("draw").count()), (200, 4));
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_sgf_files_all_open() {
    let mut results = Vec::new();
    for entry in fs::read_dir(format!("{DATA}/hex/sgf")).unwrap() {
        let path = entry.unwrap().path();
        let result = run("replay -", &fs::read_to_string(&path).unwrap()).output();
        results.push(format!("{} {}", path.file_stem().unwrap().display(), first_words(&result)[0]));
    }
    for known in ["littlegolem-resign blue", "littlegolem-swap red", "olympiad2009-multiline-resign red"] {
        assert!(results.iter().any(|result| result == known), "{known} is not in {results:?}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_lines_are_solved_as_they_stand() {
    for (game, file, column) in
        [("fourinarow", "four/end-easy.txt", 1), ("turnup", "othello/ffo-1-19.txt", 2)]
    {
        let problems = text(file);
        let values: Vec<_> = problems.lines().map(|line| line.split(' ').nth(column).unwrap()).collect();
        assert_eq!(first_words(&run(&format!("solve {game} -"), &problems).output()), values);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn public_data_records_of_other_programs_are_read_or_refused_for_their_rules() {
    for row in text("records/expected.tsv").lines().filter(|row| !row.starts_with('#')) {
        let [file, flags, result, moves, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let ended =
            run(format!("replay {DATA}/records/{file} {}", flags.trim_end_matches('-')).trim_end(), "");
        if file.starts_with("otg-other-rules") {
            ended.assert_failed(1, "rules that have no camps");
            continue;
        }
        let output = ended.output();
        assert_eq!(first_words(&output), [result], "{file}");
        assert!(
            moves == "any" || output.replace('(', " ").contains(&format!(" {moves} moves")),
            "{file}: {output}"
        );
    }
}
