//! Laying a cartridge's labels out as text. A screen of 32 lines won't shrink to 24, so it is arranged afresh:
//! the board at the left, its window's words beside it, messages below, and whatever is in front in boxes.

mod board;
mod words;

use board::Board;
use coverdisk_abi::{
    Point, Rect,
    label::{Role, flag},
};
use coverdisk_machine::{Label, Labels, Machine};
use crossterm::style::{ContentStyle, Stylize};
use words::{Row, natural_width, paragraphs, rows, span_of};

use super::grid::{Grid, Span};

const MESSAGE_ROWS: usize = 2;
/// The least width that is any use for words.
const NARROWEST: usize = 14;
/// The most that is easy to read across.
const WIDEST: usize = 64;

/// Where asking for a menu gets the game's own.
pub fn menu_place(machine: &Machine) -> Point {
    let board = machine.labels().all().iter().find(|label| label.role == Role::Board);
    board.map_or(machine.mode().screen(), |board| board.area).centre()
}

/// All that decides what the terminal shows.
#[derive(PartialEq)]
pub struct Page {
    /// None when the picture is showing, and only the footer is wanted.
    pub title: Option<String>,
    pub labels: Labels,
    pub screen: Rect,
    pub footer: String,
    pub scroll: usize,
}

/// A window or a menu, or the backdrop, and what is on it.
struct Panel<'a> {
    frame: Option<&'a Label>,
    labels: &'a [Label],
}

/// Where a window's box goes.
#[derive(Clone, Copy)]
enum Place {
    Middle,
    /// At the right, covering as little of the board as it can.
    Right,
    /// At the right, within the columns that the board leaves.
    Beside {
        left: usize,
        room: usize,
    },
}

impl Page {
    /// Also holds `scroll` to what there is to scroll.
    pub fn lay_out(&mut self, width: usize, height: usize) -> Grid {
        let mut grid = Grid::new(width, height);
        if let Some(title) = &self.title {
            self.draw_heading(&mut grid, title);
            self.scroll = self.draw_panels(&mut grid);
        }
        grid.put(0, height - 1, &Span::new(format!(" {:width$}", self.footer), ContentStyle::new().dim()));
        grid
    }

    fn draw_heading(&self, grid: &mut Grid, title: &str) {
        let bar = ContentStyle::new().reverse();
        grid.put(0, 0, &Span::new(format!(" {title:0$}", grid.width()), bar.bold()));
        let mut x = title.chars().count() + 4;
        for label in self.labels.all().iter().filter(|label| label.role == Role::MenuTitle) {
            let style = if label.has(flag::FOCUSED) { ContentStyle::new().bold() } else { bar };
            x = grid.put(
                x,
                0,
                &Span::new(format!(" {} ", label.text), style).standing_for(label.area.centre()),
            );
        }
    }

    /// Gives how far the frontmost panel is scrolled.
    fn draw_panels(&self, grid: &mut Grid) -> usize {
        let panels: Vec<Panel> =
            self.labels.all().chunk_by(|_, next| !next.is_panel()).map(Panel::new).collect();
        let main = panels.iter().position(|panel| panel.labels.iter().any(|label| label.role == Role::Board));
        let is_scenery = |panel: &Panel| {
            panel
                .frame
                .is_none_or(|frame| frame.role == Role::Window && frame.area.width >= self.screen.width)
        };
        let board = main.and_then(|main| {
            Board::new(
                panels[main].labels,
                grid.width() - NARROWEST.min(grid.width()),
                grid.height().saturating_sub(2 + MESSAGE_ROWS),
            )
        });
        let left = board.as_ref().map_or(2, |board| board.draw(grid, 1, 1) + 2);
        let room = grid.width().saturating_sub(left + 1).max(1);
        let room = if board.is_some() { room } else { room.min(WIDEST) };

        let is_clear_of_board = |panel: &Panel| {
            board
                .as_ref()
                .zip(panel.frame)
                .is_some_and(|(board, frame)| frame.area.intersection(board.area()).is_empty())
        };
        let (mut beside, mut below, mut in_front) = (Vec::new(), Vec::new(), Vec::new());
        for (number, panel) in panels.iter().enumerate().rev() {
            if Some(number) == main {
                let Some(board) = &board else { continue };
                let (own_beside, own_below) = panel.round_board(board, room, grid);
                beside.splice(0..0, own_beside);
                below = own_below;
            } else if is_scenery(panel) {
                beside.extend(rows(panel.scenery(board.is_some()), room));
            } else if main.is_none_or(|main| number > main) {
                in_front.insert(0, panel);
            } else {
                // A window behind the board is only a title, to be clicked to the front, and any list in sight.
                let is_shown = |role| role == Role::Title || role == Role::Link && is_clear_of_board(panel);
                let shown = panel.labels.iter().filter(|label| is_shown(label.role));
                beside.extend(rows(shown.collect(), room));
            }
        }
        let board_bottom = board.as_ref().map_or(0, |board| 1 + board.height());
        let messages_top = grid
            .height()
            .saturating_sub(1 + below.len().max(MESSAGE_ROWS))
            .min(board_bottom.max(1 + beside.len()) + 1);
        let side_height =
            if board.is_some() { messages_top.saturating_sub(2) } else { grid.height().saturating_sub(3) };
        let mut scroll = draw_rows(
            grid,
            (left, 2),
            &beside,
            side_height,
            if in_front.is_empty() { self.scroll } else { 0 },
        );
        draw_rows(grid, (1, messages_top), &below, below.len(), 0);

        let mut menu_right = None;
        for panel in in_front {
            // What left the board uncovered on the machine's screen keeps off it here too.
            let place = match board {
                None => Place::Middle,
                Some(_) if is_clear_of_board(panel) && room >= 2 * NARROWEST => Place::Beside { left, room },
                Some(_) => Place::Right,
            };
            scroll = panel.draw_box(grid, place, &mut menu_right, self);
        }
        scroll
    }
}

impl<'a> Panel<'a> {
    fn new(labels: &'a [Label]) -> Self {
        match labels.split_first() {
            Some((frame, labels)) if frame.is_panel() => Panel { frame: Some(frame), labels },
            _ => Panel { frame: None, labels },
        }
    }

    /// The words of the board's own window: those that go beside it in `room` columns, and those that go below it.
    fn round_board(&self, board: &Board, room: usize, grid: &Grid) -> (Vec<Row>, Vec<Row>) {
        let (mut on_board, mut below, mut beside) = (Vec::new(), Vec::new(), Vec::new());
        for label in self.labels {
            match label.role {
                Role::Message | Role::Field => below.push(label),
                _ if label.area.y >= board.area().bottom() => below.push(label),
                // What is written on the board makes one line, from left to right.
                Role::Text if board.area().contains(label.area.centre()) => {
                    on_board.push(Label::new(Role::Text, &label.text, Rect::new(label.area.x, 0, 0, 0)))
                }
                _ => beside.push(label),
            }
        }
        let width = grid.width().saturating_sub(2).max(1);
        let (values, news) = (rows(on_board.iter().collect(), width), rows(below.clone(), width));
        // Long news, such as the coach's, must hide none of the board.
        let spare = grid.height().saturating_sub(2 + board.height()).max(MESSAGE_ROWS);
        let gap = || vec![Row::new()];
        let (moved, news) = if values.len() + news.len() > spare && room >= 2 * NARROWEST {
            ([rows(below, room), gap()].concat(), Vec::new())
        } else {
            (Vec::new(), news)
        };
        let parts = [rows(beside, room), gap(), moved, rows(vec![&board.caption()], room), gap()];
        (parts.concat(), [values, news].concat())
    }

    /// What is worth reading on the backdrop or a bar. A desktop's icons would crowd a board, so there they show only
    /// while the keyboard is on one; and the heading has a menu bar's names, which need no advice on finding them.
    fn scenery(&self, has_board: bool) -> Vec<&'a Label> {
        let shows_icons = !has_board || self.labels.iter().any(|label| label.has(flag::FOCUSED));
        let is_menu_bar = self.labels.iter().any(|label| label.role == Role::MenuTitle);
        let is_shown = |label: &&Label| match label.role {
            Role::Icon => shows_icons,
            Role::Text => !is_menu_bar,
            _ => true,
        };
        self.labels.iter().filter(is_shown).collect()
    }

    /// A window goes in its `place`. A menu goes where it is, and a submenu beside its menu.
    fn draw_box(&self, grid: &mut Grid, place: Place, menu_right: &mut Option<usize>, page: &Page) -> usize {
        let Some(frame) = self.frame else { return 0 };
        let is_name = |label: &&Label| label.role == Role::Title && label.text == frame.text;
        let contents: Vec<_> = self.labels.iter().filter(|label| !is_name(label)).collect();
        let widest = if let Place::Beside { room, .. } = place { room } else { grid.width() };
        let inside =
            natural_width(&contents).max(frame.text.chars().count() + 6).min(widest.saturating_sub(4)).max(1);
        let tallest = grid.height().saturating_sub(4);
        let spaced = Some(paragraphs(contents.clone(), inside)).filter(|rows| rows.len() <= tallest);
        let rows = spaced.unwrap_or_else(|| rows(contents, inside));
        let height = rows.len().min(tallest);
        let (furthest_x, furthest_y) =
            (grid.width().saturating_sub(inside + 4), grid.height().saturating_sub(height + 3));
        let scaled = |pixels: i32, all: i32, cells: usize| pixels.max(0) as usize * cells / all as usize;
        let y = scaled(frame.area.y, page.screen.height, grid.height()).min(furthest_y).max(1);
        let mut x = furthest_x;
        if frame.role == Role::Menu {
            x = x.min(menu_right.unwrap_or(scaled(frame.area.x, page.screen.width, grid.width())));
            *menu_right = Some(x + inside + 4);
        } else if let Place::Middle = place {
            x /= 2;
        } else if let Place::Beside { left, .. } = place {
            // The words that it covers would leave their first letters showing.
            let blank = Span::plain(" ".repeat(x.saturating_sub(left)));
            (y..y + height + 2).for_each(|y| _ = grid.put(left, y, &blank));
        }

        // The top edge of a panel is never a control, so the mouse can rest there.
        let edge = |text: String| {
            Span::plain(text).standing_for(Point::new(frame.area.centre().x, frame.area.y + 1))
        };
        grid.put(x, y, &edge(format!("┌{}┐", "─".repeat(inside + 2))));
        (1..=height).for_each(|row| _ = grid.put(x, y + row, &edge(format!("│{}│", " ".repeat(inside + 2)))));
        grid.put(x, y + height + 1, &edge(format!("└{}┘", "─".repeat(inside + 2))));
        if !frame.text.is_empty() {
            grid.put(
                x + 1,
                y,
                &Span { style: ContentStyle::new().bold(), ..edge(format!(" {} ", frame.text)) },
            );
        }
        if let Some(close) =
            self.labels.iter().find(|label| label.role == Role::Gadget && label.text.starts_with("Close"))
        {
            grid.put(x + inside, y, &Span { text: "[x]".into(), ..span_of(close) });
        }
        draw_rows(grid, (x + 2, y + 1), &rows, height, page.scroll)
    }
}

/// Draws `height` of `rows` from `scroll` on, or from wherever shows the keyboard's cursor. Gives where that was.
fn draw_rows(grid: &mut Grid, (x, y): (usize, usize), rows: &[Row], height: usize, scroll: usize) -> usize {
    let hidden = rows.len().saturating_sub(height);
    let focus = rows.iter().position(|row| row.iter().any(words::is_focused));
    let first =
        focus.filter(|_| scroll == 0).map_or(scroll, |focus| (focus + 2).saturating_sub(height)).min(hidden);
    for (row, y) in rows.iter().skip(first).take(height).zip(y..) {
        grid.put_all(x, y, row);
    }
    if first < hidden {
        grid.put(x, y + height, &Span::new(" Shift+↓: more ", ContentStyle::new().dim()));
    }
    scroll.min(hidden)
}
