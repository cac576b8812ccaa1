//! What is on each page of the set-up screen.

use crate::{
    bindings::Bindable,
    command::{Action, Command, Feature},
    gamepad::Button,
    settings::{
        Settings,
        table::{self, Setting},
    },
    shortcut::Shortcut,
    slots::{SLOTS, Slot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Picture,
    General,
    Keys,
    Pad,
    Snapshots,
}

/// A place in the jobs of keys, or in those of the gamepad's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Key(usize),
    Pad(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Setting(&'static Setting),
    Job(Job),
    /// Puts the page's settings back as they came.
    Reset,
    Slot(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotButton {
    Save,
    Load,
    Delete,
}

impl SlotButton {
    pub const ALL: [SlotButton; 3] = [SlotButton::Save, SlotButton::Load, SlotButton::Delete];

    pub fn works_on(self, slot: &Slot) -> bool {
        match self {
            SlotButton::Save => true,
            SlotButton::Load => matches!(slot, Slot::Full(_)),
            SlotButton::Delete => *slot != Slot::Empty,
        }
    }
}

impl Page {
    pub const ALL: [Page; 5] = [Page::Picture, Page::General, Page::Keys, Page::Pad, Page::Snapshots];

    /// The page so many to the right, going round.
    pub fn turned(self, by: i32) -> Page {
        Page::ALL[(self as i32 + by).rem_euclid(Page::ALL.len() as i32) as usize]
    }

    pub(super) fn rows(self, lacks: &[Feature]) -> Vec<Row> {
        let settings = |table: &'static [Setting]| {
            table
                .iter()
                .filter(|setting| setting.needs.is_none_or(|it| !lacks.contains(&it)))
                .map(Row::Setting)
        };
        match self {
            Page::Picture => settings(table::PICTURE).chain([Row::Reset]).collect(),
            Page::General => settings(table::GENERAL).collect(),
            Page::Keys => jobs::<Shortcut>(lacks, Job::Key),
            Page::Pad => jobs::<Button>(lacks, Job::Pad),
            Page::Snapshots => (0..SLOTS).map(Row::Slot).collect(),
        }
    }

    /// What [`Row::Reset`] does.
    pub fn reset(self, settings: &mut Settings) {
        let usual = Settings::default();
        match self {
            Page::Picture => table::PICTURE.iter().for_each(|it| (it.set)(settings, (it.get)(&usual))),
            Page::Keys => settings.keys = usual.keys,
            Page::Pad => settings.gamepad = usual.gamepad,
            Page::General | Page::Snapshots => {}
        }
    }
}

fn jobs<T: Bindable>(lacks: &[Feature], job: fn(usize) -> Job) -> Vec<Row> {
    let works =
        |&n: &usize| T::command(T::JOBS[n].meaning).is_none_or(|command| command.works_without(lacks));
    (0..T::JOBS.len()).filter(works).map(|n| Row::Job(job(n))).chain([Row::Reset]).collect()
}

impl Job {
    /// What its key or button is called, if it has one.
    pub(super) fn binding(self, settings: &Settings) -> Option<String> {
        match self {
            Job::Key(job) => settings.keys.get(job).map(|key| key.to_string()),
            Job::Pad(job) => settings.gamepad.get(job).map(|button| button.to_string()),
        }
    }
}

impl Row {
    pub fn words(self) -> String {
        match self {
            Row::Setting(setting) => setting.words.into(),
            Row::Job(Job::Key(job)) => Shortcut::JOBS[job].words.into(),
            Row::Job(Job::Pad(job)) => Button::JOBS[job].words.into(),
            Row::Reset => "Back to the defaults".into(),
            Row::Slot(slot) => format!("Slot {}", slot + 1),
        }
    }

    pub fn is_enabled(self, settings: &Settings) -> bool {
        !matches!(self, Row::Setting(setting) if (setting.hindrance)(settings).is_some())
    }

    pub(super) fn help(self, settings: &Settings) -> String {
        let key_for = |action| settings.keys.control_for(Command::Act(action));
        match self {
            Row::Setting(setting) => (setting.hindrance)(settings).unwrap_or(setting.help).into(),
            Row::Job(Job::Key(_)) => {
                "Choose a line, then press its new key. Ctrl+/ always offers them all".into()
            }
            Row::Job(Job::Pad(_)) => {
                "Choose a line, then press its button. Start with Select always leads here".into()
            }
            Row::Reset => "Puts everything on this page back as it came".into(),
            Row::Slot(0)
                if let Some((save, load)) =
                    key_for(Action::SaveSnapshot).zip(key_for(Action::LoadSnapshot)) =>
            {
                format!("The quick slot: {save} saves it and {load} loads it")
            }
            Row::Slot(_) => "A snapshot is the whole machine. Each game has its own slots".into(),
        }
    }
}
