//! Turn Up: Othello on a ZX Spectrum, after Adrian George's listing in Your Spectrum issue 9.
//!
//! Each screen is a file (`opening`, `play`, `menu`, `review`) that takes the person's actions and shows
//! itself through the parts in `view`. The game itself is the table's.

#![no_std]
#![no_main]

extern crate alloc;

mod art;
mod entry;
mod finale;
mod menu;
mod opening;
mod play;
mod remarks;
mod review;
mod turning;
mod view;

use coverdisk_rules::{Game, Side, othello::Othello};
use coverdisk_spectrum::{
    Action, Activity, Spectrum, Stroke, cartridge,
    sdk::{
        host::{self, option},
        video,
    },
};
use coverdisk_table::{Choices, Keeping, News, Player, Table};
use play::Play;
use view::{Display, pages::Page};

cartridge!(main, title: "Turn Up", machine: "ZX Spectrum", origin: "Your Spectrum issue 9, by Adrian George", hardware: 2);

const COMPUTER: Side = Side::First;
const PERSON: Side = Side::Second;
const LEVELS: u8 = 9;

fn main() {
    let mut zx = Spectrum::new();
    // Before the tape, so that a store that can't be used is found at start-up.
    let table = Table::open(Choices::against_computer(Game::Othello, PERSON), Keeping::Always);
    if !host::is_on(option::DEMO) {
        zx.load("TURN UP", art::title::draw);
    }
    let mut game = TurnUp {
        zx,
        table,
        screen: Screen::Play,
        is_opening: false,
        is_yes: true,
        play: Play::new(),
        display: Display::default(),
        is_stale: true,
    };
    if game.table.game().moves().is_empty()
        && game.table.game().setup().board.is_none()
        && !game.table.is_demo()
    {
        game.go_to_opening();
    } else {
        game.take_up("Back where we left off.");
    }
    loop {
        game.run_frame();
    }
}

/// What has the keyboard. A menu's cursor is the key of the item that it is on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Opening,
    Play,
    Menu { cursor: char },
    Reading { page: Page, menu_cursor: char },
    Review { cursor: char },
}

struct TurnUp {
    zx: Spectrum,
    table: Table<Othello>,
    screen: Screen,
    /// Whether who starts is still to be settled, so that the menu leads back to the opening screen.
    is_opening: bool,
    /// The answer that Enter would give.
    is_yes: bool,
    play: Play,
    display: Display,
    /// Whether anything has happened since the screen was drawn.
    is_stale: bool,
}

impl TurnUp {
    fn run_frame(&mut self) {
        self.take_actions();
        self.animate();
        if !self.play.is_animating() {
            if self.is_held() {
                self.table.take_record()
            } else {
                self.table.tick()
            }
            self.take_news();
        }
        if core::mem::take(&mut self.is_stale) {
            video::unseen(|| self.show());
        }
        let activity = match self.table.activity() {
            _ if self.play.is_animating() => Activity::Busy,
            _ if self.is_held() => Activity::Waiting,
            activity => activity,
        };
        self.zx.next_frame(activity);
    }

    /// BREAK stops the program, so the computer doesn't move behind a menu or a question.
    fn is_held(&self) -> bool {
        (self.screen != Screen::Play || self.play.is_asking()) && self.table.turn() == Some(Player::Computer)
    }

    /// Takes one action a frame, so that a click always lands on the screen that the last one left. What
    /// comes while the Spectrum is busy waits its turn, unless it is BREAK.
    fn take_actions(&mut self) {
        let is_thinking = self.table.turn() == Some(Player::Computer) && !self.is_held();
        if self.zx.peek().is_none() || self.play.is_animating() || is_thinking && !self.skip_to_break() {
            return;
        }
        let Some(action) = self.zx.action() else { return };
        let action = match action {
            Action::Key(Stroke::Char(letter)) => Action::Key(Stroke::Char(letter.to_ascii_lowercase())),
            other => other,
        };
        self.end_finale();
        match self.screen {
            Screen::Opening => self.act_in_opening(action),
            Screen::Play => self.act_in_play(action),
            Screen::Menu { cursor } => self.act_in_menu(action, cursor),
            Screen::Reading { menu_cursor, .. } => self.go_to(Screen::Menu { cursor: menu_cursor }),
            Screen::Review { cursor } => self.act_in_review(action, cursor),
        }
        self.is_stale = true;
        self.take_news();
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

    /// Takes the news up to a move, whose animation must end before what follows from it is shown.
    fn take_news(&mut self) {
        while !self.play.is_animating()
            && let Some(news) = self.table.news()
        {
            match news {
                News::Moved { before, mv, .. } => self.show_move(before, mv),
                News::Ended(outcome) => self.start_finale(outcome),
                News::Opened => self.take_up("Your game has loaded."),
                News::GameRestored => self.take_up("That game is back."),
                News::Hint(mv) => self.play.say(remarks::hint(mv)),
                News::Replaced if self.table.is_demo() => self.take_up(""),
                News::Thought if !self.count_dots() => continue,
                News::Replaced | News::Thought | News::Valued | News::Reviewed => {}
                News::ScoresReset | News::ScoresRestored => {}
            }
            self.is_stale = true;
        }
    }

    fn go_to(&mut self, screen: Screen) {
        let is_whole_page = |screen| matches!(screen, Screen::Opening | Screen::Reading { .. });
        if is_whole_page(self.screen) || is_whole_page(screen) {
            self.display = Display::default();
        }
        self.screen = screen;
    }

    fn show(&mut self) {
        match self.screen {
            Screen::Opening => self.show_opening(),
            Screen::Play => self.show_play(),
            Screen::Menu { cursor } => self.show_menu(cursor),
            Screen::Reading { page, .. } => self.display.show_page(&mut self.zx, page, self.table.scores()),
            Screen::Review { cursor } => self.show_review(cursor),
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
