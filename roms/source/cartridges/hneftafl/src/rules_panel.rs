//! The choice of rule set, in the options window.

use alloc::{string::String, vec::Vec};

use archimedes::Icon;
use archimedes_game::{
    Action,
    rules_panel::{RulesPanel, control, radio},
};
use coverdisk_rules::{RuleSet, Setup};

/// Each with its name, and the left side of its button.
const RULE_SETS: [(RuleSet, &str, i32); 2] =
    [(RuleSet::Magazine, "Magazine", 22), (RuleSet::Ashton, "Ashton", 182)];

pub struct RuleSets(Setup);

impl RulesPanel for RuleSets {
    const HEADING: &str = "Rules";

    fn new(setup: Setup) -> Self {
        RuleSets(setup)
    }

    fn icons(&self, y: i32) -> Vec<Icon<Action>> {
        let button =
            |(number, (rules, name, x))| radio(name, self.0.rules == rules, x, y + 21, control(number));
        (0..).zip(RULE_SETS).map(button).collect()
    }

    fn press(&mut self, control: u8) {
        (self.0.rules, ..) = RULE_SETS[usize::from(control)];
    }

    fn setup(&self) -> Result<Setup, String> {
        Ok(self.0.clone())
    }
}
