//! Copying and pasting, and studying what is pasted.

use coverdisk_console::ClipboardCommand;

use super::*;

impl Game {
    /// Its line without the last move, so that it would be the computer's turn.
    fn shorter_line(&self) -> &'static str {
        self.line
            .rsplit_once(' ')
            .filter(|_| self.name != "fourinarow")
            .map_or("game=fourinarow 44176", |(line, _)| line)
    }
}

#[test]
fn a_pasted_game_is_copied_back_the_same_and_nobody_moves_until_play_on() {
    for game in GAMES {
        let (mut player, line) = (Player::with("menu", Game::options()), game.shorter_line());
        assert_eq!(player.run(&format!("paste {line}; idle; wait 100; copy")), format!("{line}\n"));
        player.sees("Play on");
        player.looks_like(&format!("{}-study", game.name));
        // Hneftafl starts between two people.
        if game.name != "hneftafl" {
            let copied = player.run(&format!(r#"{}; click "Play on"; idle; copy"#, game.more()));
            assert!(copied.starts_with(line) && copied.trim().len() > line.len(), "{copied}");
        }
    }
}

#[test]
fn a_resignation_is_copied_and_pasted_and_nobody_gloats() {
    for game in GAMES {
        let mut player = game.under_way();
        player.run(if game.name == "hex" { "key menu" } else { game.more() });
        let copied = player.run(r#"click "Resign"; idle; copy"#);
        let mut other = Player::with(game.name, Game::options());
        assert_eq!(other.run(&format!("paste {}; idle; copy", copied.replace('\n', r"\n"))), copied);
        other.sees("resign");
        assert!(!other.can_read("I win") && !other.can_read("not sorry"), "{}", other.text());
    }
}

#[test]
fn links_records_and_bare_moves_are_pasted() {
    let mut player = Player::with("hex", Options { size: Some(5), ..Game::options() });
    for (text, line) in [
        ("c3 b4", "game=hex size=5 swap=off c3 b4"),
        ("k11", "game=hex size=11 swap=off k11"),
        ("https://hexworld.org/board/#7c1,c3d4", "game=hex size=7 swap=off c3 d4"),
        ("\"(;GM[11]SZ[6];B[a1])\"", "game=hex size=6 swap=off a1"),
        ("4453", "game=fourinarow 4453"),
        ("F5D6C3", "game=turnup f5 d6 c3"),
    ] {
        player.runner.run_line(&format!("paste {text}"), &mut Vec::new()).unwrap();
        assert_eq!(player.run("idle; copy").trim(), line);
    }
}

#[test]
fn text_that_is_no_game_gets_one_message_and_changes_nothing() {
    for game in GAMES {
        let mut player = game.under_way();
        assert_eq!(player.run("paste See you at eight; idle; copy").trim(), game.line);
        let notices = player.runner.console.notices();
        assert!(
            matches!(&notices[..], [only] if only.starts_with("the pasted text is not a game")),
            "{notices:?}"
        );
    }
}

#[test]
fn the_menus_ask_the_front_end_to_copy_and_paste() {
    for game in GAMES {
        let mut player = game.under_way();
        for (item, command) in
            [("Copy game", ClipboardCommand::Copy), ("Paste game", ClipboardCommand::Paste)]
        {
            player.run(&format!(r#"{}; click "{item}"; idle"#, game.more()));
            assert_eq!(player.runner.console.take_clipboard_command(), Some(command));
        }
    }
}

#[test]
fn move_values_have_a_sign_and_a_script_s_ctrl_v_still_shows_them() {
    for game in GAMES {
        let mut player = game.under_way();
        let plain = player.run("type $$; idle; labels");
        assert_ne!(player.run("type $; idle; labels"), plain, "{}", game.name);
        if matches!(game.name, "hex" | "hneftafl") {
            assert_eq!(player.run("key ctrl+v; idle; labels"), plain);
        }
    }
}
