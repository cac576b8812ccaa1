//! What the rows of the set-up screen do: changing a setting, giving a job a key or a button, and the slots.

use super::Shell;
use crate::{
    Notice,
    bindings::{Bindable, Bindings},
    gamepad::Button,
    overlay::setup::{Job, Question, Row, SetupView, SlotButton},
    settings::{
        Settings,
        table::{Kind, Setting},
    },
    shortcut::Shortcut,
    slots::Slot,
    typing::Press,
};

impl Shell {
    /// Enter, or a click, on the chosen row.
    pub(super) fn activate(&mut self, view: &SetupView, row: usize) {
        let is_sure = view.setup.question == Some(Question::Sure);
        match view.rows[row] {
            Row::Setting(setting) if matches!(setting.kind, Kind::Percentage { .. }) => {}
            Row::Setting(setting) => self.set(setting, setting.stepped(&view.settings, true)),
            row @ Row::Job(job) => {
                let noun = if matches!(job, Job::Key(_)) { "key" } else { "gamepad's button" };
                self.say(format!("Press the {noun} for \"{}\"", row.words()), Some(Question::Binding));
            }
            Row::Reset if !is_sure => {
                self.say("Choose it again to undo your changes on this page", Some(Question::Sure))
            }
            Row::Reset => {
                self.runtime.choose(|settings| view.setup.page.reset(settings));
                self.say("This page is back as it came", None);
            }
            Row::Slot(slot) => self.use_slot(slot, view.slot(slot), view.setup.button, is_sure),
        }
    }

    pub(super) fn set(&mut self, setting: &Setting, value: u8) {
        if (setting.hindrance)(self.runtime.settings()).is_none() {
            self.runtime.choose(|settings| (setting.set)(settings, value));
        }
    }

    fn use_slot(&mut self, number: usize, slot: &Slot, button: SlotButton, is_sure: bool) {
        let outcome = match button {
            _ if !button.works_on(slot) => return,
            SlotButton::Load => {
                let loaded = self.runtime.load_snapshot(number);
                self.runtime.tell(loaded.into());
                return self.close_setup();
            }
            _ if *slot != Slot::Empty && !is_sure => {
                let verb = if button == SlotButton::Save { "replace" } else { "delete" };
                return self.say(
                    format!("Choose it again to {verb} the snapshot in slot {}", number + 1),
                    Some(Question::Sure),
                );
            }
            SlotButton::Save => self.runtime.save_snapshot(number),
            SlotButton::Delete => Notice::from(self.runtime.delete_snapshot(number)).text().into(),
        };
        let slot = self.runtime.slot(number);
        self.change_setup(|setup| setup.slots[number] = slot);
        self.say(outcome, None);
    }

    fn say(&mut self, message: impl Into<String>, question: Option<Question>) {
        self.change_setup(|setup| (setup.message, setup.question) = (Some(message.into()), question));
    }

    /// Says whether there was one.
    pub(super) fn drop_question(&mut self) -> bool {
        let Some(open) = &mut self.setup else { return false };
        open.setup.message = None;
        open.setup.question.take().is_some()
    }

    fn job_in_question(&self) -> Option<Job> {
        let view = self.setup_view().filter(|view| view.setup.question == Some(Question::Binding))?;
        if let Row::Job(job) = view.chosen_row()? { Some(job) } else { None }
    }

    /// Whether the next key answers the set-up screen, whatever it usually does.
    pub fn is_asking_for_a_key(&self) -> bool {
        self.job_in_question().is_some()
    }

    pub(super) fn answer_with_key(&mut self, press: &Press) {
        match (self.job_in_question(), press.key.as_str()) {
            (_, "Escape") => _ = self.drop_question(),
            (Some(Job::Key(job)), "Backspace") => self.bind::<Shortcut>(job, None, |it| &mut it.keys),
            (Some(Job::Pad(job)), "Backspace") => self.bind::<Button>(job, None, |it| &mut it.gamepad),
            (Some(Job::Key(job)), _) if !press.is_a_modifier() => match press.shortcut() {
                Ok(key) => self.bind(job, Some(key), |it| &mut it.keys),
                Err(cause) => self.say(cause, Some(Question::Binding)),
            },
            _ => {}
        }
    }

    pub(super) fn answer_with_button(&mut self, button: Button) {
        match self.job_in_question() {
            Some(Job::Pad(job)) => self.bind(job, Some(button), |it| &mut it.gamepad),
            _ if button == Button::B => _ = self.drop_question(),
            _ => {}
        }
    }

    fn bind<T: Bindable>(
        &mut self,
        job: usize,
        control: Option<T>,
        place: fn(&mut Settings) -> &mut Bindings<T>,
    ) {
        let mut bindings = *place(&mut self.runtime.settings().clone());
        let other = bindings.assign(job, control);
        self.runtime.choose(|settings| *place(settings) = bindings);
        let news = |job: usize| match bindings.get(job) {
            Some(control) => format!("\"{}\" is now on {control}", T::JOBS[job].words),
            None => format!("\"{}\" now has no {}", T::JOBS[job].words, T::NOUN),
        };
        match other.zip(control) {
            Some((other, control)) => self.say(format!("{control} was in use, so {}", news(other)), None),
            None => self.say(news(job), None),
        }
    }
}
