//! Brief notices, at the top of the window.

use coverdisk_abi::{Point, Rect};
use web_time::{Duration, Instant};

use crate::{
    Notice,
    canvas::{BLACK, Canvas, GREY, LETTER, RED, WHITE, YELLOW, width_of},
};

const MOST: usize = 3;
const MOST_LINES: usize = 6;
const LINE: i32 = 11;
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

pub fn paint(notices: &[Notice], canvas: &mut Canvas) {
    let columns = ((canvas.width - 4 * MARGIN - RAINBOW) / LETTER).clamp(1, 64) as usize;
    let mut top = MARGIN;
    for notice in notices {
        let lines = wrap(notice.text(), columns);
        let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0) + 2 * MARGIN + RAINBOW;
        let plate = Rect::new((canvas.width - width) / 2, top, width, lines.len() as i32 * LINE + 7);
        let (edge, ink) = if matches!(notice, Notice::Problem(_)) { (RED, YELLOW) } else { (GREY, WHITE) };
        canvas.plate(plate, edge, BLACK);
        canvas.rainbow(Rect::new(plate.x, plate.y + 1, plate.width - 3, 16), 4);
        for (n, line) in (0..).zip(&lines) {
            canvas.text(plate.origin() + Point::new(MARGIN, 5 + n * LINE), line, ink);
        }
        top = plate.bottom() + 2;
    }
}

pub fn paint_badge(word: &str, canvas: &mut Canvas) {
    let width = width_of(word) + 24;
    let plate = Rect::new(canvas.width - width - MARGIN, MARGIN, width, 18);
    canvas.plate(plate, GREY, BLACK);
    canvas.fill_rounded(Rect::new(plate.x + MARGIN, plate.y + 5, 7, 7), RED);
    canvas.text(plate.origin() + Point::new(18, 5), word, WHITE);
}

/// Breaks lines between words, or where a long path has to be cut. Standard error has the whole of a
/// problem that is too long for the window.
fn wrap(text: &str, columns: usize) -> Vec<String> {
    let characters: Vec<char> = text.chars().map(|it| if it.is_control() { ' ' } else { it }).collect();
    let (mut rest, mut lines) = (&characters[..], Vec::new());
    while !rest.is_empty() && lines.len() < MOST_LINES {
        let at_a_gap = || rest[..columns].iter().rposition(|it| matches!(it, ' ' | '/' | '\\'));
        let length =
            if rest.len() <= columns { rest.len() } else { at_a_gap().map_or(columns, |gap| gap + 1) };
        lines.push(String::from_iter(&rest[..length]).trim_end().into());
        rest = &rest[length..];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_in_paths() {
        assert_eq!(
            wrap("Saved /home/somebody/abcdefghijklm.png", 12),
            ["Saved /home/", "somebody/", "abcdefghijkl", "m.png"]
        );
    }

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
