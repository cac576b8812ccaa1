//! Bringing the board and the pages up to date with the modem's report.

use alloc::boxed::Box;
use core::mem;

use coverdisk_abi::FRAMES_PER_SECOND;
use coverdisk_rules::{Move, Outcome, Position};

use crate::{
    FlowEvent, GameFlow, Player, Tone,
    current::CurrentGame,
    flow::friend::{Call, Cause, Dialling, LinkPage, NoCarrier, Offer, OfferPanel, Report, Stage},
    game_text::GameText,
    page::MODEM,
};

/// The most text of moves that are shown one by one. The board jumps over more.
const LONGEST_CATCH_UP: usize = 16;

impl<P: Position> GameFlow<P> {
    /// Nothing holds this back, since the friend and the clocks don't wait.
    pub(in crate::flow) fn follow_modem(&mut self) {
        self.modem.commanded.get_mut().take_if(|&mut frame| self.host.frame() > frame);
        let report = self.host.read_modem(&mut self.modem.stamp).map(|text| Report::parse(&text));
        let before = report.map(|report| mem::replace(&mut self.modem.report, report));
        if before.is_some() {
            self.modem.is_behind = self.call().is_some_and(|call| call.line.is_some());
        }
        if self.modem.is_behind {
            self.catch_up();
        }
        before.into_iter().for_each(|before| self.hear(before));
        if self.modem.link_due.take_if(|&mut due| self.host.frame() >= due).is_some() {
            self.open_article(Box::new(LinkPage));
        }
    }

    fn hear(&mut self, before: Report) {
        let problem =
            self.modem_report().problem.clone().filter(|_| before.problem != self.modem_report().problem);
        match (&before.call, self.call()) {
            (Some(before), Some(call)) if before.number == call.number => self.hear_change(before),
            (_, Some(_)) => self.hear_new_call(),
            (Some(_), None) => {
                self.forget_call();
                self.leave_coach();
            }
            (None, None) => {}
        }
        self.with_article(|article, flow| article.reported(flow));
        // A page that is waiting for the modem's answer shows any problem itself.
        match problem.filter(|_| !self.is_waiting_on_page()) {
            Some((_, problem)) if self.has_friend() => self.say(problem),
            Some((_, problem)) => self.open_article(Box::new(NoCarrier(problem))),
            None => {}
        }
    }

    fn hear_new_call(&mut self) {
        let Some(&Call { stage, is_quiet, is_unsent, ref line, .. }) = self.call() else { return };
        if line.is_none() {
            self.leave_coach();
            self.end_analysis();
            self.forget_call();
            self.replaced(FlowEvent::Opened);
        }
        match stage {
            Stage::Post if is_unsent && !is_quiet => self.open_article(Box::new(LinkPage)),
            Stage::Post => {}
            _ if is_quiet => {}
            _ => {
                self.open_article(Box::new(Dialling::from_frame(self.host.frame())));
                self.emit(FlowEvent::Sounded(Tone::Dialling));
            }
        }
    }

    fn hear_change(&mut self, before: &Call) {
        let Some(call) = self.call().filter(|_| before.line.is_some()) else { return };
        let is_link_due = call.stage == Stage::Post && call.is_unsent && !before.is_unsent;
        let offered = call.offered().filter(|_| before.offered() != call.offered());
        let (has_ticked, news) = (before.clock != call.clock, self.news_since(before));
        let is_rung = offered.is_some() || before.said != call.said || before.is_unsent && !call.is_unsent;
        let has_changed = before.players != call.players
            || before.offer != call.offer
            || before.is_unsent != call.is_unsent;

        self.modem.link_due =
            self.modem.link_due.or(is_link_due.then(|| self.host.frame() + FRAMES_PER_SECOND));
        self.events.extend(has_ticked.then_some(FlowEvent::ClockChanged));
        self.events.extend(has_changed.then_some(FlowEvent::FriendChanged));
        self.events.extend(is_rung.then_some(FlowEvent::Sounded(Tone::Ring)));
        // The link's page closes first, or that would wipe the news.
        self.with_article(|article, flow| article.reported(flow));
        match offered {
            Some(Offer::Draw | Offer::TakeBack) => self.open_article(Box::new(OfferPanel)),
            _ => news.into_iter().for_each(|news| self.say(news)),
        }
    }

    /// Takes one step towards the report's game.
    fn catch_up(&mut self) {
        let Some(call) = self.call() else { return };
        let (game, end, line) = ((call.number, call.round), call.end, call.line.clone().unwrap_or_default());
        if self.modem.on_board != Some(game) {
            self.take_up(game, &line);
        } else if !self.modem.has_ended && self.saved.game.text.line() != line {
            self.end_review();
            let is_shown =
                self.next_move_in(&line).is_some_and(|mv| self.show_move(mv, Player::Friend).is_ok());
            if is_shown && self.saved.game.text.line() != line {
                return;
            } else if !is_shown {
                self.jump_to(&line);
            }
        }
        self.modem.is_behind = false;
        if let Some((outcome, cause)) = end.filter(|_| self.is_playing_friend()) {
            self.finish(outcome, cause);
        }
    }

    /// The next move, if `line` goes on a little way from the board.
    fn next_move_in(&self, line: &str) -> Option<P::Move> {
        let rest =
            line.strip_prefix(self.saved.game.text.line()).filter(|rest| rest.len() <= LONGEST_CATCH_UP)?;
        let word = rest.strip_prefix(P::Move::SEPARATOR)?.split_whitespace().next()?;
        P::Move::split_first(word).0.parse().ok()
    }

    fn jump_to(&mut self, line: &str) {
        let Some(text) = GameText::parse(line) else { return self.hang_up() };
        let is_back = text.moves().len() < self.game().moves().len();
        self.saved.game.text = text;
        self.replaced(FlowEvent::Opened);
        if is_back {
            self.say(["The move is taken back. ", &self.turn_message()].concat());
        }
    }

    /// Puts the call's game on the board. Any other game that was there can be brought back by undo.
    fn take_up(&mut self, game: (u32, u32), line: &str) {
        let Some(text) = GameText::parse(line) else { return self.hang_up() };
        // The dialling stays on the screen, and displacing a game must not hang up.
        let kept = self.is_waiting_on_page().then(|| mem::take(&mut self.magazine));
        let call = self.modem.report.call.take();
        self.leave_coach();
        self.end_analysis();
        let is_resumed = self.is_studying() && line.starts_with(self.saved.game.text.line());
        if is_resumed {
            self.saved.game = CurrentGame::studied(text, false, &self.choices);
            self.replaced(FlowEvent::Opened);
        } else {
            self.begin_study(text, false);
        }
        self.modem.report.call = call;
        self.magazine = kept.unwrap_or_default();
        (self.modem.on_board, self.modem.has_ended, self.modem.link_due) = (Some(game), false, None);
        self.modem.is_behind = false;
        self.greeting().into_iter().for_each(|greeting| self.say(greeting));
    }

    /// Whether a page is open that waits for the modem, as the dialling does.
    fn is_waiting_on_page(&self) -> bool {
        self.is_coach_busy() && self.sheet().is_some_and(|sheet| sheet.section == MODEM)
    }

    fn finish(&mut self, outcome: Outcome, cause: Cause) {
        self.modem.has_ended = true;
        let is_conceded = matches!(cause, Cause::Resignation | Cause::Time);
        self.saved.game.state.is_resigned =
            is_conceded && outcome == Outcome::Win(!self.position().to_move());
        if !self.is_waiting_on_page() {
            self.leave_coach();
        }
        self.replaced(if cause == Cause::Play { FlowEvent::FriendChanged } else { FlowEvent::Opened });
        self.library.follow_filing(&*self.host);
        self.emit(FlowEvent::Ended);
    }
}
