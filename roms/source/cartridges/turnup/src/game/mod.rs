//! The program. Each screen is a file that takes the person's actions and shows itself through the parts in
//! `view`. The game itself is the flow's.

mod browsing;
mod calling;
mod coaching;
mod finale;
mod menu;
mod opening;
mod play;
mod play_input;
mod play_screen;
mod review;

use coverdisk_flow::{Browse, Command, DisplaySwitch, FlowEvent, GameFlow, PageCommand, Pause, Player};
use coverdisk_rules::{Side, othello::Othello};
use coverdisk_spectrum::{Action, Activity, Colour, Spectrum, Stroke, sdk::video};

use self::{
    browsing::Naming,
    menu::MenuCursor,
    play::{Play, Question},
};
use crate::{
    remarks,
    view::{Display, pages::Page, panel},
};

/// What has the keyboard. The review's cursor is the key of the item that it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Opening,
    Play,
    Menu(MenuCursor),
    /// A page, and the place in the menus that it leads back to, if it was chosen there.
    Reading(Page, Option<MenuCursor>),
    Review {
        cursor: char,
    },
    /// The library, and what Enter would do there.
    Catalogue(Browse),
}

pub struct TurnUp {
    zx: Spectrum,
    flow: GameFlow<Othello>,
    screen: Screen,
    /// Whether who starts is still to be settled, so that the menu leads back to the opening screen.
    is_opening: bool,
    /// The answer that Enter would give.
    is_yes: bool,
    /// Whether the last move was the computer's, against the players that there are now.
    has_answered: bool,
    play: Play,
    naming: Option<Naming>,
    /// While a page of the coach's is open, whether it stands beside the board.
    page_is_panel: Option<bool>,
    display: Display,
    /// Whether anything has happened since the screen was drawn.
    is_stale: bool,
}

impl TurnUp {
    /// Starts at the opening screen, unless there is a game to go on with.
    pub fn new(zx: Spectrum, flow: GameFlow<Othello>) -> Self {
        let is_new = flow.game().moves().is_empty() && flow.game().setup().board.is_none() && !flow.is_demo();
        let mut game = TurnUp {
            zx,
            flow,
            screen: Screen::Play,
            is_opening: false,
            is_yes: true,
            has_answered: false,
            play: Play::new(),
            naming: None,
            page_is_panel: None,
            display: Display::default(),
            is_stale: true,
        };
        if is_new && !game.flow.is_called() {
            game.go_to_opening();
        } else {
            game.resume("Back where we left off.");
        }
        game
    }

    pub fn run_frame(&mut self) {
        self.take_actions();
        self.take_wheel();
        self.animate();
        // When the Spectrum plays itself, only a wait between its moves gives the keys a turn.
        let must_listen = !self.has_person() && self.zx.peek().is_some();
        if !self.play.is_animating() && !must_listen {
            self.flow.tick(self.pause());
            self.take_events();
        }
        if core::mem::take(&mut self.is_stale) {
            self.follow_library();
            video::unseen(|| self.show());
        }
        let is_busy = self.play.is_animating() || self.flow.is_busy(self.pause());
        self.zx.next_frame(if is_busy { Activity::Busy } else { Activity::Waiting });
    }

    /// BREAK stops the program, so the computer doesn't move behind a menu or a question.
    fn pause(&self) -> Pause {
        if self.screen != Screen::Play || self.play.is_asking() { Pause::Computer } else { Pause::Nothing }
    }

    fn has_person(&self) -> bool {
        self.flow.choices().players.contains(&Player::Person)
    }

    /// The side that the Spectrum calls "you". With two people or none, it names the colours instead.
    fn person(&self) -> Option<Side> {
        self.flow.choices().lone_person()
    }

    /// Takes one action a frame, so that a click always lands on the screen that the last one left. What
    /// comes while the Spectrum is busy waits its turn, unless it is BREAK or a shortcut.
    fn take_actions(&mut self) {
        let is_thinking =
            self.flow.turn() == Some(Player::Computer) && self.pause() == Pause::Nothing && self.has_person();
        let Some(next) = self.zx.peek() else { return };
        let is_shortcut = self.shortcut(next).is_some_and(|command| self.can_run(command));
        if self.play.is_animating() || is_thinking && !is_shortcut && !self.skip_to_break() {
            return;
        }
        let Some(action) = self.zx.action() else { return };
        let action = match action {
            Action::Key(Stroke::Char(letter)) if self.naming.is_none() => {
                Action::Key(Stroke::Char(letter.to_ascii_lowercase()))
            }
            other => other,
        };
        self.end_finale();
        match self.screen {
            _ if let Some(magazine) = self.magazine() => self.act_in_magazine(action, &magazine),
            Screen::Reading(_, cursor) => self.go_to(cursor.map_or(self.behind_menus(), Screen::Menu)),
            _ if self.naming.is_some() => self.act_in_naming(action),
            _ if let Some(command) = self.shortcut(action) => self.run(command),
            Screen::Catalogue(cursor) => self.act_in_catalogue(action, cursor),
            Screen::Opening => self.act_in_opening(action),
            Screen::Play => {
                if !self.act_on_advice(action) {
                    self.act_in_play(action)
                }
            }
            Screen::Menu(cursor) => self.act_in_menu(action, cursor),
            Screen::Review { cursor } => self.act_in_review(action, cursor),
        }
        self.is_stale = true;
        self.take_events();
    }

    fn take_wheel(&mut self) {
        let is_list_shown = self.screen == Screen::Play && self.flow.shows(DisplaySwitch::MoveList);
        let notches = self.zx.take_wheel();
        if notches != 0 && matches!(self.screen, Screen::Catalogue(_)) && self.naming.is_none() {
            return self.flow.run(Command::Browse(Browse::Move(notches as isize)));
        }
        let command = self.flow.wheel_command(notches, is_list_shown && self.flow.review().is_none());
        if let Some(command) = command.filter(|_| matches!(self.screen, Screen::Play | Screen::Review { .. }))
        {
            self.run(command);
        }
    }

    fn shortcut(&self, action: Action) -> Option<Command> {
        let Action::Key(stroke) = action else { return None };
        let badge = Side::BOTH.into_iter().find(|side| panel::BADGES[side.index()] == stroke);
        badge.map(Command::TogglePlayer).or(self.flow.shortcut_command(stroke))
    }

    /// Says whether BREAK is next. It throws away keys that came before it, but never a move that was entered.
    fn skip_to_break(&mut self) -> bool {
        let is_break = |action| matches!(action, Action::Key(Stroke::Escape | Stroke::Menu));
        let is_stray = |&action: &Action| matches!(action, Action::Key(key) if key != Stroke::Enter && !is_break(action));
        let strays = self.zx.typed_ahead().take_while(is_stray).count();
        let is_waiting = self.zx.typed_ahead().nth(strays).is_some_and(is_break);
        if is_waiting {
            (0..strays).for_each(|_| _ = self.zx.action());
        }
        is_waiting
    }

    /// Whether a command would do anything on the screens that are in use.
    fn can_run(&self, command: Command) -> bool {
        self.flow.can_run(command) && !(self.is_opening && matches!(command, Command::Hint | Command::Resign))
    }

    /// Runs one of the flow's commands, and goes to the screen that shows what it did.
    fn run(&mut self, command: Command) {
        if !self.can_run(command) {
            return;
        }
        if command == Command::Undo && self.flow.would_undelete() {
            return self.flow.run(command);
        }
        if self.flow.asks_friend(command) {
            self.go_to(self.behind_menus());
            return self.flow.run(command);
        }
        if command == Command::NewGame {
            self.flow.run(PageCommand::Leave.into());
            self.take_events();
            return self.ask_for_new_game();
        }
        let was_looking_back = self.flow.is_looking_back();
        self.flow.run(command);
        match command {
            Command::Undo if self.flow.is_editing() => {}
            Command::SetUp => {
                self.resume(if self.flow.is_editing() { "Choose a square to change it." } else { "" })
            }
            Command::Undo => self.resume("Taken back. I saw nothing."),
            Command::Rematch => self.resume("Here we go again."),
            Command::EvenMatch => self.resume("I'll play as well as you do."),
            Command::Redo => self.resume("Played again."),
            Command::Analyse if self.flow.is_analysing() => self.resume("Try any move. ^ goes back."),
            Command::Analyse => self.resume("Back to the game."),
            Command::NextLine | Command::EvenOpening => self.resume(""),
            Command::PlayOn => self.resume("Playing on from here."),
            Command::EndReview | Command::Resign => self.resume(""),
            Command::TogglePlayer(_) | Command::SetPlayers(_) => self.change_hands(),
            Command::Hint => self.resume(&self.play.news.event.clone()),
            _ if let Some(message) = self.flow.looking_back_message() => {
                self.end_finale();
                self.play.reset(&message.replace(". ", ".\n"));
            }
            _ if was_looking_back && self.flow.review().is_none() => self.resume(""),
            _ => {}
        }
    }

    fn ask_for_new_game(&mut self) {
        if self.flow.ending().is_some() || self.flow.game().moves().is_empty() {
            return self.go_to_opening();
        }
        self.run(Command::EndReview);
        self.play.ask(Question::GiveUp);
        self.is_yes = false;
    }

    /// Takes the flow's events up to a move, whose animation must end before what follows from it is shown.
    fn take_events(&mut self) {
        while !self.play.is_animating()
            && let Some(event) = self.flow.next_event()
        {
            match event {
                FlowEvent::Moved { before, mv, by } => self.show_move(before, mv, by),
                // Only the clock ends a game unasked, so that may happen on any screen.
                FlowEvent::Ended if self.flow.is_out_of_time() => {
                    self.resume("");
                    self.start_finale();
                }
                FlowEvent::Ended => self.start_finale(),
                FlowEvent::Opened if self.flow.has_friend() => self.resume(""),
                FlowEvent::Sounded(tone) => self.sound(tone),
                FlowEvent::FriendChanged => {}
                FlowEvent::Opened => self.resume("Your game has loaded."),
                FlowEvent::GameRestored => self.resume("That game is back."),
                FlowEvent::Hint(mv) => self.play.say(remarks::hint(mv)),
                FlowEvent::Message(message) => self.play.say((Colour::Blue, message.into())),
                FlowEvent::HelpOpened => {
                    let menu = if let Screen::Menu(cursor) = self.screen { Some(cursor) } else { None };
                    self.go_to(Screen::Reading(Page::Rules, menu));
                }
                FlowEvent::LibraryOpened => self.go_to(Screen::Catalogue(Browse::Open)),
                FlowEvent::LibraryChanged | FlowEvent::Explained => {}
                FlowEvent::PageChanged => self.follow_page(),
                FlowEvent::ReviewOpened => self.go_to(Screen::Review { cursor: '1' }),
                // The coach has refused to review the game.
                FlowEvent::Replaced if self.is_review_lost() => self.resume(""),
                FlowEvent::Replaced if self.flow.is_demo() => self.resume(""),
                FlowEvent::Thought if !self.count_dots() => continue,
                FlowEvent::Replaced | FlowEvent::ChoicesChanged | FlowEvent::DisplayChanged => {}
                FlowEvent::ClockChanged | FlowEvent::Thought | FlowEvent::Valued | FlowEvent::Reviewed => {}
            }
            self.is_stale = true;
        }
    }

    /// The screen that a menu or a page leads back to.
    fn behind_menus(&self) -> Screen {
        match self.flow.review() {
            Some(_) if !self.flow.is_looking_back() => Screen::Review { cursor: '1' },
            _ if self.is_opening => Screen::Opening,
            _ => Screen::Play,
        }
    }

    fn go_to(&mut self, screen: Screen) {
        let is_whole_page =
            |screen| matches!(screen, Screen::Opening | Screen::Reading(..) | Screen::Catalogue(_));
        if is_whole_page(self.screen) || is_whole_page(screen) {
            self.display = Display::default();
        }
        self.screen = screen;
    }

    fn show(&mut self) {
        match self.screen {
            _ if let Some(magazine) = self.magazine() => self.show_magazine(magazine),
            Screen::Opening => self.show_opening(),
            Screen::Play => self.show_play(),
            Screen::Menu(cursor) => self.show_menu(cursor),
            Screen::Reading(page, _) => self.display.show_page(&mut self.zx, page, &self.flow),
            Screen::Review { cursor } => self.show_review(cursor),
            Screen::Catalogue(cursor) => self.show_catalogue(cursor),
        }
    }

    /// The answer to a question, if `action` gives one. Left and Right move between Yes and No.
    fn answer(&mut self, action: Action) -> Option<bool> {
        let answer = match action {
            Action::Key(Stroke::Char('y')) => true,
            Action::Key(Stroke::Char('n')) => false,
            Action::Key(Stroke::Enter) => self.is_yes,
            Action::Key(Stroke::Left | Stroke::Right | Stroke::Tab) => {
                self.is_yes = !self.is_yes;
                return None;
            }
            _ => return None,
        };
        self.is_yes = true;
        Some(answer)
    }
}
