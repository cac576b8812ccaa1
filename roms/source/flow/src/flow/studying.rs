//! Studying an opened game. Both sides are the person's, so nobody plays on or gloats, until they choose `Play on`.

use alloc::format;

use coverdisk_abi::syscall::option;
use coverdisk_rules::Position;

use super::{FlowEvent, GameFlow};
use crate::{Manner, Player, current::CurrentGame, game_text::GameText};

/// The note of who played each side before the study began.
const STUDY: &str = "study";
const PEOPLE: [Player; 2] = [Player::Person; 2];

impl<P: Position> GameFlow<P> {
    /// Takes up whatever the person has opened.
    pub(super) fn take_opened(&mut self) {
        let Some(line) = self.host.take_record() else { return };
        self.leave_coach();
        match self.host.option(option::OPENED).as_deref() {
            None => self.play_on_from(line),
            Some("list") => self.list_opened_file(),
            Some(purpose) => {
                self.study(&line);
                if purpose == "review" {
                    self.start_review();
                }
            }
        }
    }

    fn study(&mut self, line: &str) {
        let resigned = || Some((GameText::parse(line.strip_suffix(" resign")?)?, true));
        let Some((text, is_resigned)) = GameText::parse(line).map(|text| (text, false)).or_else(resigned)
        else {
            return;
        };
        self.begin_study(text, is_resigned);
        if self.outcome().is_none() {
            self.say(match self.manner() {
                Manner::Spectrum => "I'll just watch, until you\nchoose Play on under More.",
                _ => "Opened for study. Play on is on the More menu.",
            });
        }
    }

    pub(super) fn begin_study(&mut self, text: GameText<P>, is_resigned: bool) {
        self.library.is_open = false;
        self.end_review();
        self.displace();
        let usual = core::mem::replace(&mut self.choices.players, PEOPLE);
        self.saved.notes.push((STUDY.into(), format!("{} {}", usual[0].number(), usual[1].number())));
        self.begin(CurrentGame::studied(text, is_resigned, &self.choices), FlowEvent::Opened);
    }

    /// Whether the computer and the clocks are standing back from an opened game. Undo may have led to another.
    pub(crate) fn is_studying(&self) -> bool {
        let is_opened = self.note(STUDY).is_some() && self.saved.game.state.is_counted;
        is_opened && self.choices.players == PEOPLE && !self.is_analysing()
    }

    /// Gives the sides back to those who had them, unless the person has chosen others since.
    pub(super) fn end_study(&mut self) {
        if let Some((first, second)) = self.note(STUDY).and_then(|note| note.split_once(' '))
            && self.is_studying()
        {
            self.choices.players = [first, second].map(|word| Player::from_number(word.parse().unwrap_or(0)));
        }
        self.forget_study();
    }

    pub(super) fn forget_study(&mut self) {
        self.saved.notes.retain(|(name, _)| name != STUDY);
    }
}
