//! What the set-up screen says to a screen reader.

use coverdisk_abi::label::{Role, flag};
use coverdisk_machine::Label;

use super::{Part, Row, SetupView};
use crate::{overlay::parts::label, settings::table::Kind};

impl SetupView {
    pub(in crate::overlay) fn labels(&self) -> Vec<Label> {
        let window = label(Role::Window, "Set-up", self.frame.panel, &[(flag::FOCUSED, true)]);
        let parts = self.frame.parts(&self.rows).into_iter().filter_map(|part| self.label_of(part));
        [window]
            .into_iter()
            .chain(parts)
            .chain([label(Role::Message, self.help(), self.frame.help, &[])])
            .collect()
    }

    fn label_of(&self, part: Part) -> Option<Label> {
        let (setup, area) = (&self.setup, self.frame.area_of(part));
        let of_row = |n: usize, role, text: String, is_checked| {
            let is_enabled = self.rows[n].is_enabled(&self.settings);
            let is_focused = setup.chosen == Some(n) && role != Role::Gadget;
            label(
                role,
                text,
                area,
                &[(flag::FOCUSED, is_focused), (flag::DISABLED, !is_enabled), (flag::CHECKED, is_checked)],
            )
        };
        Some(match part {
            Part::Tab(page) => {
                let flags = [
                    (flag::CHECKED, page == setup.page),
                    (flag::FOCUSED, page == setup.page && setup.chosen.is_none()),
                ];
                label(Role::Radio, format!("{page:?}"), area, &flags)
            }
            Part::Close => label(Role::Button, "Close", area, &[]),
            Part::Scroll(by) => {
                label(Role::Gadget, if by < 0 { "Scroll up" } else { "Scroll down" }, area, &[])
            }
            Part::Step(n, is_up) => of_row(
                n,
                Role::Gadget,
                format!("{}, {}", self.rows[n].words(), if is_up { "up" } else { "down" }),
                false,
            ),
            Part::Track(n) => {
                let Row::Setting(setting) = self.rows[n] else { return None };
                Label {
                    detail: (setting.get)(&self.settings).to_string(),
                    ..of_row(n, Role::Slider, setting.words.into(), false)
                }
            }
            Part::Button(n, button) => {
                let is_focused = (setup.chosen, setup.button) == (Some(n), button);
                let flags = [(flag::FOCUSED, is_focused), (flag::DISABLED, !button.works_on(self.slot(n)))];
                label(
                    Role::Button,
                    format!("{button:?} slot {}: {}", n + 1, self.slot(n).words()),
                    area,
                    &flags,
                )
            }
            Part::Row(n) => {
                let words = self.rows[n].words();
                let value = match self.rows[n] {
                    Row::Setting(setting) => match setting.kind {
                        Kind::Choice(names) => names[usize::from((setting.get)(&self.settings))].into(),
                        Kind::Percentage { .. } => return None,
                        Kind::Switch | Kind::Inverted => {
                            return Some(of_row(n, Role::Switch, words, setting.is_on(&self.settings)));
                        }
                    },
                    Row::Job(job) => job.binding(&self.settings).unwrap_or_else(|| "none".into()),
                    Row::Reset => return Some(of_row(n, Role::Button, words, false)),
                    Row::Slot(_) => return None,
                };
                of_row(n, Role::Button, format!("{words}: {value}"), false)
            }
        })
    }
}
