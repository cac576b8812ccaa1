//! Brief notices, at the bottom of the window, where they hide no title, menu bar or board.

use coverdisk_abi::Rect;
use web_time::{Duration, Instant};

use crate::{
    Notice,
    canvas::{Align, BLACK, Canvas, Font, GREY, LINE, RED, WHITE, YELLOW},
};

const MOST: usize = 3;
/// Standard error has the whole of a problem that is longer.
const MOST_LINES: usize = 6;
const MARGIN: i32 = 6;
const RAINBOW: i32 = 30;

/// The notices that are up, each with the time at which it comes down.
#[derive(Default)]
pub struct NoticeBoard(Vec<(Notice, Instant)>);

impl NoticeBoard {
    /// News replaces older news, but a problem stays until there has been time to read it.
    pub fn post(&mut self, notice: Notice, now: Instant) {
        self.0.retain(|(old, _)| matches!(old, Notice::Problem(_)) && *old != notice);
        self.0.drain(..self.0.len().saturating_sub(MOST - 1));
        let glance = Duration::from_millis(if matches!(notice, Notice::News(_)) { 1200 } else { 2500 });
        let reading = Duration::from_millis(35) * notice.text().len().min(300) as u32;
        self.0.push((notice, now + glance + reading));
    }

    pub fn showing(&mut self, now: Instant) -> Vec<Notice> {
        self.0.retain(|&(_, until)| now < until);
        self.0.iter().map(|(notice, _)| notice.clone()).collect()
    }
}

/// The latest stands on the line `bottom`, and the others above it.
pub(super) fn paint(notices: &[Notice], mut bottom: i32, canvas: &mut Canvas) {
    for notice in notices.iter().rev() {
        let lines = Font::Plain.wrap(notice.text(), canvas.width - 3 * MARGIN - RAINBOW, MOST_LINES);
        let width =
            lines.iter().map(|line| Font::Plain.width_of(line)).max().unwrap_or(0) + 2 * MARGIN + RAINBOW;
        let height = lines.len() as i32 * LINE + 7;
        let plate = Rect::new((canvas.width - width) / 2, bottom - height - 1, width, height);
        let (edge, ink) = if matches!(notice, Notice::Problem(_)) { (RED, YELLOW) } else { (GREY, WHITE) };
        canvas.plate(plate, edge, BLACK);
        canvas.rainbow(Rect::new(plate.x, plate.y + 1, plate.width - 3, 16), 4);
        for (n, line) in (0..).zip(&lines) {
            canvas.words(
                Rect::new(plate.x + MARGIN, plate.y + 3 + n * LINE, width, LINE),
                Align::Left,
                line,
                ink,
            );
        }
        bottom = plate.y;
    }
}

pub(super) fn paint_badge(word: &str, canvas: &mut Canvas) {
    let plate = Rect::new(MARGIN, MARGIN, Font::Plain.width_of(word) + 24, 18);
    canvas.plate(plate, GREY, BLACK);
    canvas.fill_rounded(Rect::new(plate.x + MARGIN, plate.y + 5, 7, 7), RED);
    canvas.words(plate.inset(MARGIN, 0), Align::Right, word, WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn news_does_not_push_a_problem_off() {
        let (mut board, now) = (NoticeBoard::default(), Instant::now());
        let notices =
            [Notice::Problem("full".into()), Notice::News("one".into()), Notice::News("two".into())];
        notices.iter().for_each(|notice| board.post(notice.clone(), now));
        assert_eq!(board.showing(now), [notices[0].clone(), notices[2].clone()]);
        assert_eq!(board.showing(now + Duration::from_secs(20)), []);
    }
}
