//! The options window. It works on a copy of the options, so that `Cancel` changes nothing.

use alloc::{format, string::String, vec::Vec};

use archimedes::{Furniture, Icon, Look, Template, boxes, colour::DARK_GREY, text::Align};
use coverdisk_flow::{Choices, EVEN_MATCH, Player};
use coverdisk_rules::Side;
use coverdisk_sdk::{Rect, Stroke};

use crate::{
    Action, Profile,
    action::{Setting, WindowId},
    items::LEVELS,
    rules_panel::{RulesPanel, radio},
};

const WIDTH: i32 = 400;
const HEIGHT: i32 = 300;
const LEFT: i32 = 10;
const GROUP_HEIGHT: i32 = 48;

pub fn template() -> Template {
    Template::new("Game options", Furniture::Dialogue, boxes::centred(WIDTH, HEIGHT))
}

/// The options as the window shows them.
pub struct Draft<R> {
    choices: Choices,
    rules: R,
}

impl<R: RulesPanel> Draft<R> {
    pub fn new(choices: Choices) -> Self {
        Draft { rules: R::new(choices.setup.clone()), choices }
    }

    /// What has been chosen, or what is wrong with it.
    pub fn choices(&self) -> Result<Choices, String> {
        Ok(Choices { setup: self.rules.setup()?, ..self.choices })
    }

    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Player(side, player) => self.choices.players[side.index()] = player,
            Setting::Level(level) => self.choices.level = level,
            Setting::Wait => self.choices.pace ^= true,
            Setting::Rules(control) => self.rules.press(control),
        }
    }

    pub fn key(&mut self, stroke: Stroke) {
        self.rules.key(stroke);
    }

    pub fn icons(&self, profile: &Profile) -> Vec<Icon<Action>> {
        let mut icons = Vec::new();
        let half = (WIDTH - 3 * LEFT) / 2;
        for (side, x) in Side::BOTH.into_iter().zip([LEFT, 2 * LEFT + half]) {
            let style = profile.side(side);
            let heading = format!("{} player", style.name);
            icons.push(Icon::new(Look::Sprite(style.emblem), "", Rect::new(x + 12, 32, 36, 36)));
            for (text, player, y) in [("Human", Player::Person, 28), ("Computer", Player::Computer, 52)] {
                let button = radio(
                    text,
                    self.choices.player(side) == player,
                    x + 62,
                    y,
                    Action::Set(Setting::Player(side, player)),
                );
                icons.push(button.named(format!("{heading} {}", text.to_ascii_lowercase())));
            }
            icons.push(Icon::new(Look::Group, heading, Rect::new(x, 6, half, 76)));
        }
        icons.push(group("Level", 88, GROUP_HEIGHT));
        let mut x = 22;
        for (level, text) in (1..).zip(LEVELS).chain([(EVEN_MATCH, "Even")]) {
            let button = radio(text, self.choices.level == level, x, 108, Action::Set(Setting::Level(level)));
            x = button.area.right() + 6;
            icons.push(button.named(format!("Level {text}")));
        }
        icons.push(group(R::HEADING, 142, GROUP_HEIGHT + 24));
        icons.extend(self.rules.icons(142));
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
                Action::Close(WindowId::Options),
            ),
            Icon::new(Look::DefaultButton, "OK", Rect::new(WIDTH - 98, HEIGHT - 40, 88, 28))
                .does(Action::ApplyOptions),
        ]);
        icons
    }
}

fn group(heading: &'static str, y: i32, height: i32) -> Icon<Action> {
    Icon::new(Look::Group, heading, Rect::new(LEFT, y, WIDTH - 2 * LEFT, height))
}
