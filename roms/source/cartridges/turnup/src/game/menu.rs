//! The BREAK menu, which holds everything that the original didn't have.

use alloc::{format, vec, vec::Vec};

use coverdisk_flow::{
    Command, DisplaySwitch, EVEN_MATCH, MenuItem,
    Player::{self, Computer, Person},
    Switch,
};
use coverdisk_rules::Game;
use coverdisk_spectrum::{Action, Stroke};

use super::{Screen, TurnUp};
use crate::view::{
    list::{Item, List, Reply},
    pages::Page,
    panel,
    prompt::Prompt,
};

const CARRY_ON: char = 'c';
const FRIEND: char = 'f';
const QUIT: char = 'q';
const MORE: char = 'm';
const NEXT_PAGE: char = 'x';
const BACK: char = 'b';
const LEVELS: u8 = Game::Othello.top_level();
/// Who may play black and white, and what the person then has, in the order that the item steps through them.
const PLAYERS: [([Player; 2], &str); 4] = [
    ([Computer, Person], "white"),
    ([Person, Computer], "black"),
    ([Person, Person], "both"),
    ([Computer, Computer], "none"),
];

/// Which menu is open, and the key of the item that Enter would choose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MenuCursor {
    menu: Menu,
    key: char,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Menu {
    Break,
    More,
    /// The rest of `More`, from `Analyse` on.
    SecondPage,
}

/// What an item does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    CarryOn,
    Run(Command),
    NextLevel,
    NextPlayers,
    Read(Page),
    Open(MenuCursor),
}

/// An item, what it does, and the line at the bottom of the screen while the cursor is on it.
struct Line {
    item: Item,
    choice: Choice,
    purpose: &'static str,
}

impl Line {
    fn new(key: char, text: &str, choice: Choice, purpose: &'static str) -> Line {
        Line { item: Item::new(0, key, text), choice, purpose }
    }
}

impl TurnUp {
    pub(super) fn open_menu(&mut self) {
        self.go_to(Screen::Menu(MenuCursor { menu: Menu::Break, key: CARRY_ON }));
    }

    pub(super) fn act_in_menu(&mut self, action: Action, cursor: MenuCursor) {
        let lines = self.lines(cursor);
        let line_for = |key| lines.iter().find(|line| line.item.key == key);
        let is_on = |choice| line_for(cursor.key).is_some_and(|line| line.choice == choice);
        let (is_on_level, is_on_players) = (is_on(Choice::NextLevel), is_on(Choice::NextPlayers));
        let is_on_switch = line_for(cursor.key).is_some_and(|line| line.item.switch.is_some());
        let key = match (list(&lines, cursor).reply(action), action) {
            // Up from the top leads to Quit and not to the last item, since scripts count on that.
            (Reply::Moved(FRIEND), _) if cursor.menu == Menu::Break && cursor.key == CARRY_ON => {
                return self.screen = Screen::Menu(MenuCursor { key: QUIT, ..cursor });
            }
            (Reply::Moved(key), _) => return self.screen = Screen::Menu(MenuCursor { key, ..cursor }),
            (Reply::Chosen(key), _) => key,
            (Reply::Closed, _) => return self.choose(Choice::CarryOn, cursor),
            (_, Action::Click { column, .. }) if column < panel::AREA.column => {
                return self.choose(Choice::CarryOn, cursor);
            }
            (_, Action::Key(Stroke::Left)) if is_on_level => return self.step_level(LEVELS - 1),
            (_, Action::Key(Stroke::Left)) if is_on_players => return self.step_players(PLAYERS.len() - 1),
            (_, Action::Key(Stroke::Left | Stroke::Right))
                if is_on_level || is_on_players || is_on_switch =>
            {
                cursor.key
            }
            _ => return,
        };
        if let Some(line) = line_for(key) {
            self.choose(line.choice, MenuCursor { key, ..cursor });
        }
    }

    pub(super) fn show_menu(&mut self, cursor: MenuCursor) {
        let (board, lines) = (self.board(), self.lines(cursor));
        let purpose = lines.iter().find(|line| line.item.key == cursor.key).unwrap_or(&lines[0]).purpose;
        self.display.show_board(&mut self.zx, board, None);
        self.display.show_list(&mut self.zx, list(&lines, cursor));
        self.display.show_talk(&mut self.zx, self.play.news.clone(), Prompt::Report(purpose), None);
    }

    /// The open menu's lines, with a blank row between each group and the next if there is room.
    fn lines(&self, cursor: MenuCursor) -> Vec<Line> {
        let groups = match cursor.menu {
            Menu::Break => self.main_groups(),
            Menu::More => self.more_groups(),
            Menu::SecondPage => self.second_page_groups(),
        };
        // The fullest menu starts right under its title, to keep off the frame at the bottom.
        let is_full = groups.iter().map(Vec::len).sum::<usize>() as i32 >= panel::AREA.rows - 2;
        let (mut lines, mut row) = (Vec::new(), panel::AREA.row + if is_full { 1 } else { 2 });
        let rows = groups.iter().map(|group| group.len() as i32 + 1).sum::<i32>();
        let gap = i32::from(row + rows <= panel::AREA.rows);
        for group in groups {
            for mut line in group {
                (line.item.row, row) = (row, row + 1);
                lines.push(line);
            }
            row += gap;
        }
        lines
    }

    fn main_groups(&self) -> Vec<Vec<Line>> {
        let command = |command| self.line(self.flow.item(command));
        let level = match self.flow.choices().level {
            EVEN_MATCH => "Level even".into(),
            level => format!("Level {level:4}"),
        };
        let more = Choice::Open(MenuCursor { menu: Menu::More, key: BACK });
        vec![
            vec![
                Line::new(CARRY_ON, "Carry on", Choice::CarryOn, "L BREAK into program, 1984:1"),
                command(Command::Undo),
                command(Command::Redo),
                command(Command::Hint),
                command(Command::Toggle(Switch::Values)),
                command(Command::Review),
            ],
            vec![
                command(Command::NewGame),
                Line::new('l', &level, Choice::NextLevel, "1 is gentle and 9 is not"),
                command(Command::Toggle(Switch::Pace)),
                Line::new(MORE, "More", more, "What I've learnt since 1984"),
                Line::new('s', "Scores", Choice::Read(Page::Scores), "Your record at each level"),
                command(Command::Help),
                Line::new('k', "Keys", Choice::Read(Page::Controls), "How to work it"),
                command(Command::Quit),
                command(Command::Coach),
                command(Command::Friend),
            ],
        ]
    }

    fn more_groups(&self) -> Vec<Vec<Line>> {
        let back = Choice::Open(MenuCursor { menu: Menu::Break, key: MORE });
        let next = Choice::Open(MenuCursor { menu: Menu::SecondPage, key: BACK });
        let players = format!("You {:>6}", PLAYERS[self.players_index()].1);
        let switch = |key, text, switch, is_on, purpose| {
            let mut line = Line::new(key, text, Choice::Run(Command::toggle(switch)), purpose);
            line.item.switch = Some(self.flow.shows(switch) == is_on);
            line
        };
        vec![
            vec![Line::new(BACK, "Back", back, "To the first menu")],
            vec![
                Line::new('y', &players, Choice::NextPlayers, "Which counters are yours"),
                switch('d', "Dots", DisplaySwitch::Dots, true, "Mark where you may go"),
                switch('o', "Go on?", DisplaySwitch::SkipsQuestion, false, "Whether I ask before a move"),
            ],
            self.flow.more_items().take_while(is_on_first_page).map(|item| self.line(item)).collect(),
            vec![
                Line::new('k', "Shortcuts", Choice::Read(Page::Shortcuts), "Keys that need no menu"),
                Line::new(NEXT_PAGE, "Next page", next, "Analysis, clocks and setting up"),
            ],
        ]
    }

    fn second_page_groups(&self) -> Vec<Vec<Line>> {
        let back = Choice::Open(MenuCursor { menu: Menu::More, key: NEXT_PAGE });
        vec![
            vec![Line::new(BACK, "Back", back, "To the page before")],
            self.flow.more_items().skip_while(is_on_first_page).map(|item| self.line(item)).collect(),
        ]
    }

    fn line(&self, item: MenuItem) -> Line {
        let key = if let Some(Stroke::Char(key)) = item.shortcut { key } else { ' ' };
        let mut line = Line::new(key, item.text, Choice::Run(item.command), item.purpose);
        (line.item.is_enabled, line.item.switch) = (self.can_run(item.command), item.is_on);
        line
    }

    /// A switch leaves the menu open, to show which way it now is, as do the clocks. The rules lead back to it.
    fn choose(&mut self, choice: Choice, cursor: MenuCursor) {
        self.screen = Screen::Menu(cursor);
        match choice {
            Choice::CarryOn => self.go_to(self.behind_menus()),
            Choice::Run(command) => {
                if self.flow.item(command).is_on.is_none()
                    && !matches!(command, Command::Help | Command::NextTimeControl)
                {
                    self.go_to(self.behind_menus());
                }
                self.run(command);
            }
            Choice::NextLevel => self.step_level(1),
            Choice::NextPlayers => self.step_players(1),
            Choice::Read(page) => self.go_to(Screen::Reading(page, Some(cursor))),
            Choice::Open(cursor) => self.screen = Screen::Menu(cursor),
        }
    }

    fn players_index(&self) -> usize {
        PLAYERS.iter().position(|(players, _)| *players == self.flow.choices().players).unwrap_or(0)
    }

    fn step_players(&mut self, steps: usize) {
        self.run(Command::SetPlayers(PLAYERS[(self.players_index() + steps) % PLAYERS.len()].0));
    }

    /// Level 1 follows level 9, and follows Even match too.
    fn step_level(&mut self, steps: u8) {
        self.flow.run(Command::Level((self.flow.choices().level + LEVELS - 1 + steps) % LEVELS + 1));
    }
}

fn is_on_first_page(item: &MenuItem) -> bool {
    item.command != Command::Analyse
}

fn list(lines: &[Line], cursor: MenuCursor) -> List {
    let items = lines.iter().map(|line| line.item.clone()).collect();
    List::new(if cursor.menu == Menu::Break { "BREAK" } else { "More" }, Vec::new(), items, cursor.key)
}
