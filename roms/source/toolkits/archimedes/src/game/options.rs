//! The options window. It works on a copy of the options, so that `Cancel` changes nothing.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use coverdisk_rules::{
    Game, RuleSet, Side,
    hex::{MAX_SIZE, MIN_SIZE},
};
use coverdisk_sdk::{Rect, Stroke};
use coverdisk_table::{Choices, Player};
use desktop::Field;

use super::{Action, Profile, Sheet};
use crate::{
    Furniture, Icon, Look, Template,
    art::tools,
    boxes,
    colour::DARK_GREY,
    text::{self, Align},
};

const WIDTH: i32 = 400;
const HEIGHT: i32 = 300;
const LEFT: i32 = 10;
const GROUP_HEIGHT: i32 = 48;

/// The names of the levels.
pub const LEVELS: [&str; 5] = ["1 (easy)", "2", "3", "4", "5 (hard)"];

/// One change that can be made in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Player(Side, Player),
    Level(u8),
    /// Makes the board this much larger. The field itself makes no change.
    Size(i8),
    Swap,
    Rules(RuleSet),
    Wait,
}

/// The options as the window shows them.
pub struct Draft {
    choices: Choices,
    size: Field,
}

impl Draft {
    pub fn new(choices: Choices) -> Draft {
        Draft { size: size_field(choices.setup.size), choices }
    }

    pub fn template() -> Template {
        Template::new("Game options", Furniture::Dialogue, boxes::centred(WIDTH, HEIGHT))
    }

    /// What has been chosen, or what is wrong with it.
    pub fn choices(&self) -> Result<Choices, String> {
        let size = self.size.text().trim().parse().ok().filter(|size| (MIN_SIZE..=MAX_SIZE).contains(size));
        let refusal = || {
            format!("The board's size must be from {MIN_SIZE} to {MAX_SIZE}, not \"{}\".", self.size.text())
        };
        let mut choices = self.choices.clone();
        choices.setup.size = size.ok_or_else(refusal)?;
        Ok(choices)
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Player(side, player) => self.choices.players[side.index()] = player,
            Setting::Level(level) => self.choices.level = level,
            Setting::Size(0) => self.size = Field::new(self.size.text(), 2),
            Setting::Size(step) => {
                let size = self.size.text().parse().unwrap_or(self.choices.setup.size);
                self.size = size_field(size.saturating_add_signed(step).clamp(MIN_SIZE, MAX_SIZE));
            }
            Setting::Swap => self.choices.setup.swap ^= true,
            Setting::Rules(rules) => self.choices.setup.rules = rules,
            Setting::Wait => self.choices.pace ^= true,
        }
    }

    /// Types in the size field, which takes only figures.
    pub fn key(&mut self, game: Game, stroke: Stroke) {
        if game == Game::Hex && !matches!(stroke, Stroke::Char(typed) if !typed.is_ascii_digit()) {
            self.size.key(stroke);
        }
    }

    pub fn icons(&self, game: Game, profile: &Profile) -> Vec<Icon<Action>> {
        let mut icons = Vec::new();
        let half = (WIDTH - 3 * LEFT) / 2;
        for (side, x) in Side::BOTH.into_iter().zip([LEFT, 2 * LEFT + half]) {
            let team = profile.team(side);
            let heading = format!("{} player", team.name);
            icons.push(Icon::new(Look::Sprite(team.emblem), "", Rect::new(x + 12, 32, 36, 36)));
            for (text, player, y) in [("Human", Player::Person, 28), ("Computer", Player::Computer, 52)] {
                let button = radio(
                    text,
                    self.choices.player(side) == player,
                    x + 62,
                    y,
                    Setting::Player(side, player),
                );
                icons.push(button.named(format!("{heading} {}", text.to_ascii_lowercase())));
            }
            icons.push(Icon::new(Look::Group, heading, Rect::new(x, 6, half, 76)));
        }
        icons.push(group("Level", 88));
        let mut x = 22;
        for (level, text) in (1..).zip(LEVELS) {
            let button = radio(text, self.choices.level == level, x, 108, Setting::Level(level));
            x = button.area.right() + 22;
            icons.push(button.named(format!("Level {text}")));
        }
        icons.extend(if game == Game::Hex { self.hex_rules(142) } else { self.tafl_rules(142) });
        let wait = Icon::new(
            Look::Switch(self.choices.pace),
            "Pause before each reply",
            Rect::new(22, 226, 210, 20),
        );
        icons.extend([
            Icon::new(
                Look::Text(Align::Left, DARK_GREY),
                "A change here starts a new game.",
                Rect::new(22, 188, 340, 18),
            ),
            wait.does(Action::Set(Setting::Wait)),
            Icon::button(
                "Cancel",
                Rect::new(WIDTH - 200, HEIGHT - 40, 88, 28),
                Action::Close(Sheet::Options),
            ),
            Icon::new(Look::DefaultButton, "OK", Rect::new(WIDTH - 98, HEIGHT - 40, 88, 28))
                .does(Action::ApplyOptions),
        ]);
        icons
    }

    fn hex_rules(&self, y: i32) -> Vec<Icon<Action>> {
        let bump = |art, name: &'static str, x, step| {
            Icon::new(Look::Sprite(art), "", Rect::new(x, y + 22, 18, 18))
                .named(name)
                .does(Action::Set(Setting::Size(step)))
        };
        let size = Icon::new(Look::Field(self.size.clone()), "Board size", Rect::new(146, y + 19, 36, 24));
        let swap =
            Icon::new(Look::Switch(self.choices.setup.swap), "Swap rule", Rect::new(264, y + 21, 98, 20));
        vec![
            tall_group("Board", y),
            Icon::text("Size (3 to 19)", Rect::new(24, y + 19, 116, 24), Align::Left).named(""),
            size.does(Action::Set(Setting::Size(0))),
            bump(tools::DOWN, "Smaller", 188, -1),
            bump(tools::UP, "Larger", 208, 1),
            swap.does(Action::Set(Setting::Swap)),
        ]
    }

    fn tafl_rules(&self, y: i32) -> Vec<Icon<Action>> {
        let choice =
            |text, x, rules| radio(text, self.choices.setup.rules == rules, x, y + 21, Setting::Rules(rules));
        vec![
            tall_group("Rules", y),
            choice("Magazine", 22, RuleSet::Magazine),
            choice("Ashton", 182, RuleSet::Ashton),
        ]
    }
}

fn size_field(size: u8) -> Field {
    Field::new(&size.to_string(), 2)
}

fn group(heading: &'static str, y: i32) -> Icon<Action> {
    Icon::new(Look::Group, heading, Rect::new(LEFT, y, WIDTH - 2 * LEFT, GROUP_HEIGHT))
}

fn tall_group(heading: &'static str, y: i32) -> Icon<Action> {
    Icon::new(Look::Group, heading, Rect::new(LEFT, y, WIDTH - 2 * LEFT, GROUP_HEIGHT + 24))
}

fn radio(text: &'static str, is_on: bool, x: i32, y: i32, setting: Setting) -> Icon<Action> {
    Icon::new(Look::Radio(is_on), text, Rect::new(x, y, 24 + text::width(text), 20))
        .does(Action::Set(setting))
}
