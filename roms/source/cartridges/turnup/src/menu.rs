//! The BREAK menu, which holds everything that the original didn't have.

use alloc::{format, vec::Vec};

use coverdisk_spectrum::{Action, Colour, Stroke, sdk::host};
use coverdisk_table::Player;

use crate::{
    LEVELS, Screen, TurnUp,
    play::Question,
    view::{
        list::{Item, List, Reply},
        pages::Page,
        prompt::Prompt,
    },
};

const CARRY_ON: char = 'c';
const UNDO: char = 'u';
const REDO: char = 'r';
const HINT: char = 'h';
const VALUES: char = 'v';
const REVIEW: char = 'a';
const NEW_GAME: char = 'n';
const LEVEL: char = 'l';
const WAIT: char = 'w';
const SCORES: char = 's';
const RULES: char = 'i';
const KEYS: char = 'k';
const QUIT: char = 'q';

impl TurnUp {
    pub(crate) fn open_menu(&mut self) {
        self.go_to(Screen::Menu { cursor: CARRY_ON });
    }

    pub(crate) fn act_in_menu(&mut self, action: Action, cursor: char) {
        match (self.menu(cursor).reply(action), action) {
            (Reply::Moved(cursor), _) => self.screen = Screen::Menu { cursor },
            (Reply::Chosen(key), _) => self.choose(key),
            (Reply::Closed, _) | (_, Action::Click { column: ..18, .. }) => self.choose(CARRY_ON),
            (_, Action::Key(Stroke::Left)) if cursor == LEVEL => self.step_level(LEVELS - 1),
            (_, Action::Key(Stroke::Left | Stroke::Right)) if matches!(cursor, LEVEL | VALUES | WAIT) => {
                self.choose(cursor)
            }
            _ => {}
        }
    }

    pub(crate) fn show_menu(&mut self, cursor: char) {
        let (board, menu) = (self.board(), self.menu(cursor));
        let is_for_game = cursor == UNDO && self.table.would_undo_game();
        let purpose = if is_for_game { "Bring back the last game" } else { purpose(cursor) };
        self.display.show_board(&mut self.zx, board, None);
        self.display.show_list(&mut self.zx, menu);
        self.display.show_talk(&mut self.zx, self.play.news.clone(), Prompt::Report(purpose));
    }

    fn menu(&self, cursor: char) -> List {
        let (table, choices) = (&self.table, self.table.choices());
        let is_playing = !self.is_opening;
        let level = format!("Level {:4}", choices.level);
        let items = [
            Item::new(2, CARRY_ON, "Carry on"),
            Item::new(3, UNDO, "Undo").enabled(table.can_undo()),
            Item::new(4, REDO, "Redo").enabled(table.can_redo()),
            Item::new(5, HINT, "Hint").enabled(is_playing && table.turn() == Some(Player::Person)),
            Item::new(6, VALUES, "Values").switch(choices.values),
            Item::new(7, REVIEW, "Review").enabled(!table.game().moves().is_empty()),
            Item::new(9, NEW_GAME, "New game"),
            Item::new(10, LEVEL, &level),
            Item::new(11, WAIT, "Wait").switch(choices.pace),
            Item::new(13, SCORES, "Scores"),
            Item::new(14, RULES, "Rules"),
            Item::new(15, KEYS, "Keys"),
            Item::new(16, QUIT, "Quit"),
        ];
        List::new("BREAK", Vec::new(), items.into(), cursor)
    }

    fn choose(&mut self, key: char) {
        let reading = |page| Screen::Reading { page, menu_cursor: key };
        self.screen = Screen::Menu { cursor: key };
        match key {
            UNDO if self.table.undo() => self.take_up("Taken back. I saw nothing."),
            REDO if self.table.redo() => self.take_up("Played again."),
            HINT if self.table.ask_hint() => {
                self.take_up(&self.play.news.event.clone());
                self.play.say((Colour::Blue, "Let me see...".into()));
            }
            VALUES => self.table.choose(|choices| choices.values = !choices.values),
            REVIEW if self.table.start_review() => self.go_to(Screen::Review { cursor: '1' }),
            NEW_GAME if self.table.turn().is_some() && !self.table.game().moves().is_empty() => {
                self.take_up("");
                self.play.ask(Question::GiveUp);
                self.is_yes = false;
            }
            NEW_GAME => self.go_to_opening(),
            LEVEL => self.step_level(1),
            WAIT => self.table.choose(|choices| choices.pace = !choices.pace),
            SCORES => self.go_to(reading(Page::Scores)),
            RULES => self.go_to(reading(Page::Rules)),
            KEYS => self.go_to(reading(Page::Controls)),
            QUIT => host::quit(),
            _ => self.go_to(if self.is_opening { Screen::Opening } else { Screen::Play }),
        }
    }

    /// Level 1 follows level 9.
    fn step_level(&mut self, steps: u8) {
        self.table.choose(|choices| choices.level = (choices.level - 1 + steps) % LEVELS + 1);
    }
}

/// The line at the bottom of the screen while the cursor is on an item.
fn purpose(key: char) -> &'static str {
    match key {
        UNDO => "Take back your last move",
        REDO => "Play what was taken back",
        HINT => "Ask me what I would do",
        VALUES => "Show what each move is worth",
        REVIEW => "See where it all went wrong",
        NEW_GAME => "Clear the board",
        LEVEL => "1 is gentle and 9 is not",
        WAIT => "Whether I take my time",
        SCORES => "Your record at each level",
        RULES => "How the game is played",
        KEYS => "How to work it",
        QUIT => "Save, and go back to the disk",
        _ => "L BREAK into program, 1984:1",
    }
}
