//! Everything that the person can ask of a game, in all four cartridges.
//!
//! A new variant of [`Command`] needs only this file: a row of [`MORE`], and an arm of [`GameFlow::run`].
//! It needs one in [`GameFlow::can_run`] only if it is sometimes greyed.

use alloc::{boxed::Box, format};

use coverdisk_abi::library::Action;
use coverdisk_rules::{Move, Position};

use crate::{
    Browse, Command, DisplaySwitch, FlowEvent, GameFlow, Manner, Player, Switch,
    flow::coach::{Contents, retry},
    menus::Listing,
};

impl Command {
    /// Whether the coach's page stays open when it is run.
    const fn keeps_page(self) -> bool {
        matches!(
            self,
            Command::Page(_)
                | Command::Play(_)
                | Command::ScrollList(_)
                | Command::Browse(Browse::Close)
                | Command::Toggle(Switch::Display(_))
        )
    }

    /// Whether it makes sense while the board shows a position of the coach's.
    const fn suits_lent_board(self) -> bool {
        self.keeps_page()
            || matches!(
                self,
                Command::Coach | Command::NewGame | Command::Library | Command::Help | Command::Quit
            )
    }
}

/// The `More` menu, which every cartridge makes from these rows.
#[rustfmt::skip]
pub(crate) const MORE: &[Listing] = &[
    Listing::more(Command::PlayOn, "Play on", ("Play on", 'p'), "Stop studying, and play me"),
    Listing::more(Command::Resign, "Resign", ("Resign", 'g'), "Give this game up"),
    Listing::more(Command::toggle(DisplaySwitch::MoveList), "Move list", ("List", 'l'), "List the moves by the board").sign('*'),
    Listing::more(Command::LookBack, "Look back", ("Look back", 'e'), "See the board a move earlier").sign(','),
    Listing::more(Command::toggle(DisplaySwitch::Numbers), "Move numbers", ("Order", 'n'), "Show the order of the moves").sign('%'),
    Listing::more(Command::toggle(DisplaySwitch::Turned), "Turn the board", ("Rotate", 't'), "See it from the other side").sign('@'),
    Listing::more(Command::Library, "My games", ("My games", 'm'), "Every game that you have played").sign('&'),
    Listing::more(Command::Copy, "Copy game", ("Copy game", 'c'), "Put it on the clipboard"),
    Listing::more(Command::Paste, "Paste game", ("Paste game", 'v'), "Open the one on the clipboard"),
    Listing::more(Command::Analyse, "Analyse", ("Try", 'a'), "Analyse: try moves on a copy").sign('^'),
    Listing::more(Command::NextLine, "Next variation", ("Next line", 'j'), "Another line that you tried").sign('/'),
    Listing::more(Command::NextTimeControl, "Change clocks", ("Clocks", 'w'), "Off, or 1, 3, 5 or 15 minutes").sign(':'),
    Listing::more(Command::EvenOpening, "Even opening", ("Even start", 'r'), "A new game, six moves in"),
    Listing::more(Command::SetUp, "Set up a position", ("Set up", 's'), "Put counters where you like").sign('_'),
    Listing::more(Command::ClearBoard, "Clear the board", ("Clear", 'z'), "Take every counter off"),
    Listing::more(Command::ChangeMover, "Other side to move", ("Other side", 'u'), "Give the other side the move"),
];

/// The commands that each cartridge places for itself, where and as its original had them.
#[rustfmt::skip]
pub(crate) const PLACED: &[Listing] = &[
    //                                                 Spectrum           Archimedes                          Amiga
    Listing::placed(Command::NewGame,                [("New game", 'n'), ("Start new game", 'n'),            ("New", 'n')],                  "Clear the board").sign('+'),
    Listing::placed(Command::Undo,                   [("Undo", 'u'),     ("Undo", 'z'),                      ("Take back", 'z')],            "Take back your last move").sign('<'),
    Listing::placed(Command::Redo,                   [("Redo", 'r'),     ("Redo", 'y'),                      ("Redo move", 'f')],            "Play what was taken back").sign('>'),
    Listing::placed(Command::Hint,                   [("Hint", 'h'),     ("Hint", 'h'),                      ("Hint", 'i')],                 "Ask me what I would do").sign('!'),
    Listing::placed(Command::Review,                 [("Review", 'a'),   ("Review game", 'r'),               ("Review game", 'w')],          "See where it all went wrong").sign('='),
    Listing::placed(Command::Coach,                  [("Coach", 'o'),    ("Coach", ' '),                     ("Coach", ' ')],                "Lessons, puzzles and progress").sign('#'),
    Listing::placed(Command::Friend,                 [("Friend", 'f'),   ("Play a friend", ' '),             ("Play a friend", ' ')],        "Play a friend, by modem").sign('~'),
    Listing::placed(Command::Why,                    [("Show me", 'w'),  ("Show me", ' '),                   ("Show me", ' ')],              "Step through the reason").sign('('),
    Listing::placed(Command::Retry,                  [("Retry my mistakes", ' '); 3],                                                        "Find the better moves").sign(')'),
    Listing::placed(Command::Rematch,                [("Rematch", ' '); 3],                                                                  "The same players again"),
    Listing::placed(Command::EvenMatch,              [("Too hard? Try Even match", ' '), ("Too hard? Try Even match", ' '), ("Try Even match", ' ')], "I play as well as you do"),
    Listing::placed(Command::Toggle(Switch::Values), [("Values", 'v'),   ("Show move values", ' '),          ("Value of every move", 'l')],  "Show what each move is worth").sign('$'),
    Listing::placed(Command::Toggle(Switch::Pace),   [("Wait", 'w'),     ("Pause before each reply", ' '),   ("Amiga takes its time", ' ')], "Whether I take my time"),
    Listing::placed(Command::RestoreScores,          [("Restore", ' '),  ("Restore scores", ' '),            ("Restore scores", ' ')],       "Bring back what was reset"),
    Listing::placed(Command::Help,                   [("Rules", 'i'),    ("Help", 'i'),                      ("Help", 'h')],                 "How the game is played").sign('?'),
    Listing::placed(Command::Quit,                   [("Quit", 'q'),     ("Quit", ' '),                      ("Quit", 'q')],                 "Save, and go back to the disk"),
];

impl<P: Position> GameFlow<P> {
    /// Does what was asked, if it can be done now.
    pub fn run(&mut self, command: Command) {
        if !self.can_run(command) {
            return;
        }
        if !command.keeps_page() {
            self.leave_coach();
        }
        if self.run_with_friend(command) {
            return;
        }
        if matches!(command, Command::Hint | Command::Review | Command::Analyse) && self.outcome().is_none() {
            self.forgo_rating();
        }
        let cursor = self.shown().moves().len();
        match command {
            Command::NewGame => self.next_game(),
            Command::Rematch => self.rematch(),
            Command::Undo if self.is_editing() => self.undo_edit(),
            Command::EvenMatch => self.start_even_match(),
            Command::EvenOpening => self.start_even_opening(),
            Command::Starter(side) => {
                self.force_starter(side);
                self.say(format!("{} will start the next game.", self.side_title(side)));
            }
            Command::Play(code) => P::Move::from_code(code).into_iter().for_each(|mv| _ = self.play(mv)),
            Command::Undo if self.would_undelete() => self.browse(Browse::Undelete),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => {
                self.ask_hint();
                self.say(match self.manner() {
                    Manner::Spectrum => "Let me see...",
                    _ => "Looking for a good move...",
                });
            }
            Command::Resign => self.resign(),
            Command::Help => self.emit(FlowEvent::HelpOpened),
            Command::Quit => self.quit(),

            Command::Library => self.open_library(),
            Command::Browse(browse) => self.browse(browse),
            Command::Copy => self.use_clipboard(Action::Copy),
            Command::Paste => self.use_clipboard(Action::Paste),

            Command::SetPlayer(side, player) => self.choose(|choices| choices.players[side.index()] = player),
            Command::TogglePlayer(side) => self.run(Command::SetPlayer(side, !self.choices().player(side))),
            Command::SetPlayers(players) => self.choose(|choices| choices.players = players),
            Command::SwapPlayers => self.choose(|choices| choices.players.reverse()),
            Command::Level(level) => self.choose(|choices| choices.level = level),
            Command::LevelAfterThinking(level) => self.set_level(level),
            Command::NextTimeControl => self.next_time_control(),
            Command::Set(switch, is_on) => self.set_switch(switch, is_on),
            Command::Toggle(switch) => self.set_switch(switch, !self.choices().is_on(switch)),
            Command::KeepChoices => {
                self.keep_choices();
                self.say("The options are saved.");
            }
            Command::ResetScores => {
                if self.reset_scores() {
                    self.say(match self.manner() {
                        Manner::Amiga => "The tally is reset. Take back undoes that.",
                        _ => "The scores are reset. Undo brings them back.",
                    });
                }
            }
            Command::RestoreScores => self.restore_scores(),

            Command::LookBack => self.look_at(cursor - 1),
            Command::LookAt(cursor) => self.look_at(cursor),
            Command::ScrollList(rows) => self.scroll_list(rows),

            Command::Review => self.start_review(),
            Command::Seek(cursor) => self.seek(cursor),
            Command::Step(moves) => self.seek(cursor.saturating_add_signed(moves)),
            Command::PreviousListed => self.seek_listed(false),
            Command::NextListed => self.seek_listed(true),
            Command::PlayOn => self.play_on(),
            Command::EndReview => self.end_review(),

            Command::Friend => self.open_modem_page(),

            Command::Coach => self.open_article(Box::new(Contents)),
            Command::Why => self.show_why(),
            Command::Retry => self.open_article(retry(self)),
            Command::Page(command) => self.use_page(command),

            Command::Analyse if self.is_analysing() => self.end_analysis(),
            Command::Analyse => self.start_analysis(),
            Command::NextLine => self.next_line(),

            Command::SetUp if self.is_editing() => self.finish_editing(),
            Command::SetUp => self.start_editing(),
            Command::ClearBoard => self.clear_board(),
            Command::ChangeMover => self.change_mover(),
        }
    }

    /// Whether a command would do anything. It is cheap enough to ask while drawing a menu.
    pub fn can_run(&self, command: Command) -> bool {
        match command {
            _ if self.has_lent_board() && !command.suits_lent_board() => false,
            _ if let Some(is_allowed) = self.allows_with_friend(command) => is_allowed,
            Command::Page(_) => self.sheet().is_some(),
            Command::Why => self.why().is_some(),
            Command::EndReview => self.review().is_some(),
            Command::Coach | Command::Friend => !self.is_editing(),
            Command::Resign | Command::KeepChoices | Command::NextTimeControl if self.is_analysing() => false,
            Command::Undo if self.is_editing() => self.can_undo_edit(),
            Command::Hint | Command::Analyse | Command::NextLine | Command::PlayOn if self.is_editing() => {
                false
            }
            Command::TogglePlayer(_) | Command::SetPlayer(..) | Command::SetPlayers(_)
                if self.is_editing() =>
            {
                false
            }
            Command::ClearBoard | Command::ChangeMover => self.is_editing(),
            Command::NextLine => self.has_variations(),
            Command::Play(_) | Command::Hint | Command::Resign => self.turn() == Some(Player::Person),
            Command::Undo => self.can_undo() || self.would_undelete(),
            Command::Browse(browse) => self.library().is_some_and(|library| library.can(browse)),
            Command::Redo => self.can_redo(),
            Command::RestoreScores => self.can_restore_scores(),
            Command::ScrollList(rows) => self.can_scroll_list(rows),
            Command::LookBack => !self.shown().moves().is_empty(),
            Command::Review | Command::Retry => !self.game().moves().is_empty(),
            _ => true,
        }
    }

    /// Whether a command is ticked, if it is the kind that can be.
    pub(crate) fn is_on(&self, command: Command) -> Option<bool> {
        let choices = self.choices();
        Some(match command {
            Command::Analyse => self.is_analysing() && !self.is_editing(),
            Command::SetUp => self.is_editing(),
            Command::Starter(side) => self.forced_starter() == Some(side),
            Command::SetPlayer(side, player) => choices.player(side) == player,
            Command::Level(level) | Command::LevelAfterThinking(level) => choices.level == level,
            Command::Set(switch, is_on) => choices.is_on(switch) == is_on,
            Command::Toggle(switch) => choices.is_on(switch),
            _ => return None,
        })
    }
}
